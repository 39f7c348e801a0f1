<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sured" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>sured</refname>
    <refpurpose>Update an element of a surface atomically</refpurpose>
    <refclass>PTX textures and surfaces</refclass>
    <x:entry name="sured" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Combines an integer with an element of a surface, and returns nothing. In <code>sured.b</code>, x counts bytes
      and the type gives the sign. In <code>sured.p</code>, x counts elements and the surface's format gives the sign.
      There are no floating-point forms, and no <code>.xor</code>.</para>
  </refsect1>
  <x:glossary>
    <x:modifier name=".b" brief="x counts bytes"/>
    <x:modifier name=".p" brief="x counts elements"/>
    <x:operand name="c">The value to combine with.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;5&gt;;
.reg .b64 %rd&lt;2&gt;;

shl.b32 %r3, %r1, 2;
sured.b.add.2d.u32.trap [%rd1, {%r3, %r2}], %r4;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:sust</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:red</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Texture and Surface Instructions</ulink></para>
  </refsect1>
</refentry>
