<?xml version="1.0" encoding="UTF-8"?>
<refentry id="abs" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>abs</refname>
    <refpurpose>Take the absolute value</refpurpose>
    <refclass>PTX arithmetic</refclass>
    <x:entry name="abs" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Gives the magnitude of a signed integer or a floating-point number. The most negative integer has no positive
      twin and comes back unchanged, so read the result as unsigned.</para>
    <para>It is arithmetic, not a bit operation: except for <code>.f64</code>, a NaN comes out as an unspecified NaN. To
      keep the payload, clear the sign bit with <link linkend="ptx:and"><code>and</code></link>.</para>
  </refsect1>
  <x:forms>
    <x:form name="abs.s32">An integer</x:form>
    <x:form name="abs.f32">A float</x:form>
    <x:form name="abs.f16x2">Two halves at once</x:form>
  </x:forms>
  <x:facts>
    <x:accuracy forms="float" is="exact"/>
    <x:special forms="float" arguments="-0" result="+0"/>
    <x:special forms="float" arguments="nan" result="nan"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .pred %p&lt;2&gt;;
.reg .f32 %f&lt;3&gt;;

// Is %f1 within 0.5 of zero?
abs.f32 %f2, %f1;
setp.le.f32 %p1, %f2, 0f3F000000;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:neg</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:copysign</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:sad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fabs</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Integer, Floating Point and Half Precision Instructions</ulink></para>
  </refsect1>
</refentry>
