<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sub" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>sub</refname>
    <refpurpose>Subtract one integer or floating-point number from another</refpurpose>
    <refclass>PTX arithmetic</refclass>
    <x:entry name="sub" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Computes <code>a - b</code>. A floating-point <code>sub</code> with no rounding modifier may be fused with the
      bare <link linkend="ptx:mul"><code>mul</code></link> that feeds it, so <code>x*y - x*y</code> need not be 0. With
      <code>.rn</code> it is left alone.</para>
    <para>Equal values give +0, except under <code>.rm</code>, where they give -0. Integers wrap around;
      <code>sub.sat.s32</code> clamps, and <code>sub.cc</code> writes the borrow for
      <link linkend="ptx:subc"><code>subc</code></link>. Unlike <link linkend="ptx:add"><code>add</code></link>, it has
      no form for packed 16-bit integers.</para>
  </refsect1>
  <x:forms>
    <x:form name="sub.s32">Integers, wrapping around</x:form>
    <x:form name="sub.f32">Floats, which ptxas may fuse with a multiplication</x:form>
    <x:form name="sub.rn.f32">Floats, rounded to nearest and never fused</x:form>
    <x:form name="sub.cc.u32">The low word of a longer difference, with a borrow for <code>subc</code></x:form>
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
    <x:special forms="float" arguments="+inf; +inf" result="nan"/>
    <x:special forms="float" arguments="-inf; -inf" result="nan"/>
    <x:special forms="float .rm" arguments="+0; +0" result="-0"/>
    <x:special forms="float !.rm" arguments="+0; +0" result="+0"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .f32 %f&lt;6&gt;;

// The rounding error of %f1 + %f2, if %f1 has the larger magnitude.
add.rn.f32 %f3, %f1, %f2;
sub.rn.f32 %f4, %f3, %f1;
sub.rn.f32 %f5, %f2, %f4;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:add</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:subc</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:neg</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:rounding</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:__fsub_rn</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Integer, Floating Point and Half Precision Instructions</ulink></para>
  </refsect1>
</refentry>
