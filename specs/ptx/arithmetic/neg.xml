<?xml version="1.0" encoding="UTF-8"?>
<refentry id="neg" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>neg</refname>
    <refpurpose>Change the sign</refpurpose>
    <refclass>PTX arithmetic</refclass>
    <x:entry name="neg" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Gives <code>-a</code> for a signed integer or a floating-point number. It differs from <code>0 - a</code> at
      zero: <code>neg</code> turns +0 into -0. There are no unsigned forms, but <code>neg.s32</code> accepts a
      <code>.u32</code> register.</para>
    <para>The most negative integer stays as it is. A NaN gives an unspecified NaN, so use
      <link linkend="ptx:xor"><code>xor</code></link> on the sign bit where the payload matters.</para>
  </refsect1>
  <x:forms>
    <x:form name="neg.s32">An integer</x:form>
    <x:form name="neg.f32">A float</x:form>
    <x:form name="neg.f16x2">Two halves at once</x:form>
  </x:forms>
  <x:facts>
    <x:accuracy forms="float" is="exact"/>
    <x:special forms="float" arguments="+0" result="-0"/>
    <x:special forms="float" arguments="nan" result="nan"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;4&gt;;

// Isolates the lowest set bit of %r1.
neg.s32 %r2, %r1;
and.b32 %r3, %r1, %r2;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:abs</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:not</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:sub</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Integer, Floating Point and Half Precision Instructions</ulink></para>
  </refsect1>
</refentry>
