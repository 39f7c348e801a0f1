<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sust" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>sust</refname>
    <refpurpose>Store to a surface</refpurpose>
    <refclass>PTX textures and surfaces</refclass>
    <x:entry name="sust" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Writes to a surface. The two forms count x differently: <code>sust.b</code> stores raw bits at a byte offset,
      and <code>sust.p</code> converts 32-bit components to the surface's format and counts elements. Components that
      <code>sust.p</code> does not supply are not kept, but become unpredictable.</para>
  </refsect1>
  <x:glossary>
    <x:modifier name=".b" brief="raw bits, with x in bytes"/>
    <x:modifier name=".p" brief="convert to the surface's format, with x in elements"/>
    <x:operand name="c">The data, in braces.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;5&gt;;
.reg .b64 %rd&lt;2&gt;;

shl.b32 %r3, %r1, 2;
sust.b.2d.b32.trap [%rd1, {%r3, %r2}], {%r4};
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:suld</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:sured</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>write_imagef</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Texture and Surface Instructions</ulink></para>
  </refsect1>
</refentry>
