<?xml version="1.0" encoding="UTF-8"?>
<refentry id="clmad" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>clmad</refname>
    <refpurpose>Multiply without carries, and add without carries</refpurpose>
    <refclass>PTX integer arithmetic</refclass>
    <x:entry name="clmad" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Multiplies <code>a</code> and <code>b</code> as polynomials whose coefficients are bits, and combines one half
      of the 128-bit product with <code>c</code> by exclusive or. Checksums such as CRC and GHASH are built from
      this.</para>
  </refsect1>
  <x:glossary>
    <x:modifier name=".lo" brief="the low 64 bits of the product"/>
    <x:modifier name=".hi" brief="the high 64 bits of the product"/>
    <x:operand name="a b">The factors.</x:operand>
    <x:operand name="c">The value to combine with the product.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx" x:flags="sm_80 9.3">
.reg .b64 %rd&lt;5&gt;;

clmad.lo.u64 %rd3, %rd1, %rd2, 0;
clmad.hi.u64 %rd4, %rd1, %rd2, 0;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:mad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:xor</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Integer Arithmetic Instructions</ulink></para>
  </refsect1>
</refentry>
