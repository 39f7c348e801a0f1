<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sqrt" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>sqrt</refname>
    <refpurpose>Take the square root, exactly or approximately</refpurpose>
    <refclass>PTX math</refclass>
    <x:entry name="sqrt" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Computes the square root of <code>a</code>. One of <code>.approx</code> and a rounding mode is required, and
      only <code>.f32</code> has <code>.approx</code>. A negative number gives NaN, but -0 gives -0, and so does a
      negative subnormal under <code>.ftz</code>.</para>
    <para>nvcc uses <code>sqrt.rn.f32</code> for <code>sqrtf</code>, and the approximation with
      <code>-prec-sqrt=false</code> or <code>--use_fast_math</code>.</para>
  </refsect1>
  <x:forms>
    <x:form name="sqrt.rn.f32">Correctly rounded</x:form>
    <x:form name="sqrt.approx.ftz.f32">Fast and approximate</x:form>
    <x:form name="sqrt.rn.f64">Doubles, correctly rounded</x:form>
  </x:forms>
  <x:facts>
    <x:accuracy forms=".rn|.rz|.rm|.rp" is="correctly-rounded"/>
    <x:accuracy forms=".approx" relative="2^-23" over="(0, +inf)"/>
    <x:domain arguments="[0, +inf]"/>
    <x:special arguments="+0" result="+0"/>
    <x:special arguments="-0" result="-0"/>
    <x:special arguments="+inf" result="+inf"/>
    <x:special forms=".rn|.rz|.rm|.rp" arguments="[-inf, 0) | nan" result="nan"/>
    <x:special forms=".approx" arguments="[-inf, -0x1p-126] | nan" result="nan"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .f32 %f&lt;6&gt;;

// The length of the vector (%f1, %f2).
mul.rn.f32 %f3, %f1, %f1;
fma.rn.f32 %f4, %f2, %f2, %f3;
sqrt.rn.f32 %f5, %f4;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:rsqrt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:__fsqrt_rn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sqrt</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Floating Point Instructions</ulink></para>
  </refsect1>
</refentry>
