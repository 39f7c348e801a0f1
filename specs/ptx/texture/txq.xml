<?xml version="1.0" encoding="UTF-8"?>
<refentry id="txq" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>txq</refname>
    <refpurpose>Ask for a property of a texture or sampler</refpurpose>
    <refclass>PTX textures and surfaces</refclass>
    <x:entry name="txq" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Reads one attribute as a 32-bit integer. Sizes are in texels, of the base level unless <code>.level</code>
      names another. The counts of layers, levels and samples are 0, not 1, for a texture that has no such thing.</para>
  </refsect1>
  <x:glossary>
    <x:modifier name=".level" brief="ask about the mipmap level that an operand gives"/>
    <x:modifier name=".normalized_coords" brief="1 if coordinates run from 0 to 1"/>
    <x:modifier name=".force_unnormalized_coords" brief="1 if the sampler overrides normalized coordinates"/>
    <x:modifier name=".num_mipmap_levels" brief="the number of mipmap levels"/>
    <x:modifier name=".num_samples" brief="the samples in each texel"/>
    <x:modifier name=".filter_mode" brief="0 for nearest, 1 for linear"/>
    <x:modifier name=".addr_mode_0 .addr_mode_1 .addr_mode_2"
      brief="what happens outside the texture in that dimension"/>
    <x:operand name="a">The texture or sampler.</x:operand>
    <x:operand name="lod">The mipmap level.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;3&gt;;
.reg .b64 %rd&lt;2&gt;;

txq.width.b32 %r1, [%rd1];
txq.height.b32 %r2, [%rd1];
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:tex</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:suq</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_image_width</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Texture and Surface Instructions</ulink></para>
  </refsect1>
</refentry>
