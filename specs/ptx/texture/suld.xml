<?xml version="1.0" encoding="UTF-8"?>
<refentry id="suld" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>suld</refname>
    <refpurpose>Load from a surface</refpurpose>
    <refclass>PTX textures and surfaces</refclass>
    <x:entry name="suld" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Reads raw bits from a surface, with no filtering and no conversion of format. The x coordinate counts bytes
      while the others count rows and layers, so multiply it by the size of an element. It must be a multiple of the
      access's size.</para>
  </refsect1>
  <x:glossary>
    <x:modifier name=".b" brief="raw bits, with x in bytes"/>
    <x:modifier name=".p" brief="formatted, with x in elements"/>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;5&gt;;
.reg .b64 %rd&lt;2&gt;;

// The 32-bit element at column %r1 of row %r2.
shl.b32 %r3, %r1, 2;
suld.b.2d.b32.zero {%r4}, [%rd1, {%r3, %r2}];
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:sust</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:sured</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:suq</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:tex</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Texture and Surface Instructions</ulink></para>
  </refsect1>
</refentry>
