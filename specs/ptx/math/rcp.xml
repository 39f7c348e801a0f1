<?xml version="1.0" encoding="UTF-8"?>
<refentry id="rcp" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>rcp</refname>
    <refpurpose>Take the reciprocal, exactly or approximately</refpurpose>
    <refclass>PTX math</refclass>
    <x:entry name="rcp" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Computes <code>1 / a</code>, correctly rounded with a rounding mode and within 1 ulp as
      <code>rcp.approx.f32</code>. The double form <code>rcp.approx.ftz.f64</code> is far coarser than its type
      suggests: it reads only the upper 32 bits of <code>a</code> and writes zeros to the lower 32 of the result, so it
      is good for about 20 bits, as a start for Newton's method.</para>
    <para>Multiplying by a correctly rounded reciprocal rounds twice, and is not a correctly rounded
      <link linkend="ptx:div"><code>div</code></link>. ptxas accepts <code>.ftz</code> with a rounding mode on
      <code>.f64</code>, which the manual does not list.</para>
  </refsect1>
  <x:forms>
    <x:form name="rcp.rn.f32">Correctly rounded</x:form>
    <x:form name="rcp.approx.ftz.f32">Fast and approximate</x:form>
    <x:form name="rcp.rn.f64">Doubles, correctly rounded</x:form>
  </x:forms>
  <x:glossary>
    <x:modifier name=".approx" forms=".f64" brief="approximate to about 20 bits">Approximate from the upper 32 bits of
      <code>a</code> alone. The lower 32 bits of the result are zero.</x:modifier>
    <x:modifier name=".ftz" forms=".f64 !.approx" brief="undocumented on this form">The manual does not list it here.
      For <code>.rn</code>, ptxas makes the same code as without it.</x:modifier>
  </x:glossary>
  <x:facts>
    <x:accuracy forms=".rn|.rz|.rm|.rp" is="correctly-rounded"/>
    <x:accuracy forms=".approx .f32" ulp="1"/>
    <x:accuracy forms=".approx .f64" is="implementation-defined">At most 20 fraction bits.</x:accuracy>
    <x:special arguments="+0" result="+inf"/>
    <x:special arguments="-0" result="-inf"/>
    <x:special arguments="+inf" result="+0"/>
    <x:special arguments="-inf" result="-0"/>
    <x:special arguments="nan" result="nan"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .f64 %fd&lt;6&gt;;

// One Newton step on the 20-bit estimate: r + r * (1 - x * r).
rcp.approx.ftz.f64 %fd2, %fd1;
neg.f64 %fd3, %fd1;
fma.rn.f64 %fd4, %fd3, %fd2, 1.0;
fma.rn.f64 %fd5, %fd2, %fd4, %fd2;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:div</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:rsqrt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:__frcp_rn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>native_recip</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Floating Point Instructions</ulink></para>
  </refsect1>
</refentry>
