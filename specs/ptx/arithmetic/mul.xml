<?xml version="1.0" encoding="UTF-8"?>
<refentry id="mul" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>mul</refname>
    <refpurpose>Multiply two integers or floating-point numbers</refpurpose>
    <refclass>PTX arithmetic</refclass>
    <x:entry name="mul" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Computes <code>a * b</code>. An integer product is twice as wide as its factors, so the instruction must say
      which part it keeps: <code>.lo</code>, <code>.hi</code>, or all of it with <code>.wide</code>. A floating-point
      <code>mul</code> with no rounding modifier may be fused with the <link linkend="ptx:add"><code>add</code></link>
      or <link linkend="ptx:sub"><code>sub</code></link> that uses it, and is then never rounded by itself.</para>
    <para>The type is that of the factors: <code>mul.wide.s32</code> writes a 64-bit register. There is no
      <code>.wide</code> for 64-bit factors; use <code>.lo</code> and <code>.hi</code> together.</para>
  </refsect1>
  <x:forms>
    <x:form name="mul.lo.s32">The low half of the product, as C's <code>*</code> gives</x:form>
    <x:form name="mul.hi.u32">The high half of the product</x:form>
    <x:form name="mul.wide.u32">The whole 64-bit product, as for an address</x:form>
    <x:form name="mul.f32">Floats, which ptxas may fuse with an addition</x:form>
    <x:form name="mul.rn.f32">Floats, rounded to nearest and never fused</x:form>
    <x:group forms="float !from=float" brief="Floating point"/>
    <x:group forms="integer" brief="Integers"/>
    <x:group forms="!.e4m3x4" brief="Pairs of mixed precision"/>
    <x:group forms=".e4m3x4" brief="Packed 8-bit floats"/>
  </x:forms>
  <x:facts>
    <x:accuracy forms="float" is="correctly-rounded"/>
    <x:special forms="float" arguments="+0 | -0; +inf | -inf" result="nan"/>
    <x:special forms="float" arguments="+inf | -inf; +0 | -0" result="nan"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;2&gt;;
.reg .b64 %rd&lt;2&gt;;
.reg .f32 %f&lt;4&gt;;

// The byte offset of float number %r1, which cannot overflow.
mul.wide.s32 %rd1, %r1, 4;
// A product that is rounded here, whatever uses it.
mul.rn.f32 %f3, %f1, %f2;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:mad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:fma</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:mul24</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:rounding</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:__fmul_rn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mul_hi</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Integer, Floating Point and Half Precision Instructions</ulink></para>
  </refsect1>
</refentry>
