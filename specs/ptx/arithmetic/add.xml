<?xml version="1.0" encoding="UTF-8"?>
<refentry id="add" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>add</refname>
    <refpurpose>Add two integers or floating-point numbers</refpurpose>
    <refclass>PTX arithmetic</refclass>
    <x:entry name="add" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Computes <code>a + b</code>. For floating point, <code>add.f32</code> and <code>add.rn.f32</code> are not the
      same: both round to nearest even, but ptxas may fuse the bare form with a bare
      <link linkend="ptx:mul"><code>mul</code></link> before it into one
      <link linkend="ptx:fma"><code>fma</code></link>. Code that measures a rounding error, such as a compensated sum,
      needs the <code>.rn</code>.</para>
    <para>Integers wrap around, whatever their sign. Only <code>.s32</code> can saturate, and <code>.cc</code> writes
      the carry for <link linkend="ptx:addc"><code>addc</code></link>. On floating point <code>.sat</code> has another
      meaning: it clamps to [0, 1].</para>
    <para>The 16-bit formats round only to nearest. The forms with two types widen a half or a bfloat16 <code>a</code>
      exactly and add it to a float.</para>
  </refsect1>
  <x:forms>
    <x:form name="add.s32">Integers, wrapping around</x:form>
    <x:form name="add.f32">Floats, which ptxas may fuse with a multiplication</x:form>
    <x:form name="add.rn.f32">Floats, rounded to nearest and never fused</x:form>
    <x:form name="add.rz.f64">Doubles, rounded toward zero</x:form>
    <x:form name="add.f16x2">Two pairs of halves at once</x:form>
    <x:form name="add.cc.u32">The low word of a longer sum, with a carry for <code>addc</code></x:form>
    <x:group forms="float !from=float" brief="Floating point"/>
    <x:group forms="integer" brief="Integers"/>
    <x:group forms="to=.f32" brief="Mixed precision"/>
    <x:group forms="!.e4m3x4" brief="Pairs of mixed precision"/>
    <x:group forms=".e4m3x4" brief="Packed 8-bit floats"/>
  </x:forms>
  <x:glossary>
    <x:roles name="result and c; a"/>
  </x:glossary>
  <x:facts>
    <x:accuracy forms="float" is="correctly-rounded"/>
    <x:special forms="float" arguments="+inf; -inf" result="nan"/>
    <x:special forms="float" arguments="-inf; +inf" result="nan"/>
    <x:special forms="float" arguments="-0; -0" result="-0"/>
    <x:special forms="float .rm" arguments="+0; -0" result="-0"/>
    <x:special forms="float !.rm" arguments="+0; -0" result="+0"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .f32 %f&lt;5&gt;;

// Encloses the exact sum of %f1 and %f2 in an interval.
add.rm.f32 %f3, %f1, %f2;
add.rp.f32 %f4, %f1, %f2;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:sub</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:addc</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:fma</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:rounding</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:__fadd_rn</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Integer, Floating Point and Half Precision Instructions</ulink></para>
  </refsect1>
</refentry>
