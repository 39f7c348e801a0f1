<?xml version="1.0" encoding="UTF-8"?>
<refentry id="tex" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>tex</refname>
    <refpurpose>Sample a texture</refpurpose>
    <refclass>PTX textures and surfaces</refclass>
    <x:entry name="tex" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Reads a texture at the given coordinates, with the addressing and filtering of its sampler. The result is
      always four components, or two packed pairs, however few the texture has. The first type is that of the components
      and the second that of the coordinates.</para>
    <para>Three coordinates are written as four, the last ignored, and in an array the layer comes first. With
      floating-point coordinates the centre of texel <code>i</code> is at <code>i + 0.5</code>. Writes made during the
      same kernel may not be seen.</para>
  </refsect1>
  <x:forms>
    <x:form name="tex.2d.v4.f32.f32">Sample a 2D texture</x:form>
    <x:form name="tex.1d.v4.s32.s32">Fetch an element by its index</x:form>
    <x:form name="tex.level.2d.v4.f32.f32">Sample at a level of detail</x:form>
  </x:forms>
  <x:glossary>
    <x:modifier name=".base" brief="sample mipmap level 0"/>
    <x:modifier name=".level" brief="sample the level of detail that an operand gives"/>
    <x:modifier name=".grad" brief="work out the level of detail from two gradients"/>
    <x:modifier name=".v2 .v4" brief="the registers of the result"/>
    <x:roles name="components; coordinates"/>
    <x:operand name="d">The components, in braces. A predicate after <code>|</code> says whether the texel was
      resident.</x:operand>
    <x:operand name="lod">The level of detail.</x:operand>
    <x:operand name="dPdx dPdy">How the coordinates change along the screen's x, or y.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b64 %rd&lt;2&gt;;
.reg .f32 %f&lt;7&gt;;

// %rd1 holds a texture object.
tex.2d.v4.f32.f32 {%f3, %f4, %f5, %f6}, [%rd1, {%f1, %f2}];
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:tld4</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:txq</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:suld</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>read_imagef</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Texture and Surface Instructions</ulink></para>
  </refsect1>
</refentry>
