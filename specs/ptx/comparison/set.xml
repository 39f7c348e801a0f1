<?xml version="1.0" encoding="UTF-8"?>
<refentry id="set" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>set</refname>
    <refpurpose>Compare two values and write the answer as a number</refpurpose>
    <refclass>PTX comparison</refclass>
    <x:entry name="set" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Compares <code>a</code> with <code>b</code> and writes the answer to an ordinary register. True is all bits
      set for an integer result, not 1, and 1.0 for a floating-point result. False is 0. The first type is the result's
      and the second the operands'.</para>
    <para>With packed operands each half gets its own answer, 0xffff or 1.0. The comparisons, and how they treat NaN,
      are those of <link linkend="ptx:setp"><code>setp</code></link>.</para>
  </refsect1>
  <x:forms>
    <x:form name="set.lt.u32.s32">All ones if one integer is less than another, or else 0</x:form>
    <x:form name="set.gt.f32.f32">1.0 if one float is greater than another, or else 0</x:form>
    <x:group forms="from=float" brief="Comparing floating point"/>
    <x:group forms=".u8x4|.s8x4" brief="Comparing packed integers"/>
    <x:group forms="!from=float" brief="Comparing integers and bits"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".eq" forms="!from=float" brief="equal"/>
    <x:modifier name=".ne" forms="!from=float" brief="not equal"/>
    <x:modifier name=".lt" forms="!from=float" brief="less than"/>
    <x:modifier name=".le" forms="!from=float" brief="less than or equal"/>
    <x:modifier name=".gt" forms="!from=float" brief="greater than"/>
    <x:modifier name=".ge" forms="!from=float" brief="greater than or equal"/>
    <x:roles name="result; operands"/>
    <x:note forms="to=integer" brief="Result">All bits set if true, and 0 if false.</x:note>
    <x:note forms="to=float" brief="Result">1.0 if true, and 0.0 if false.</x:note>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;2&gt;;
.reg .f32 %f&lt;4&gt;;

// A step function with no branch, and a mask for the same test.
set.ge.f32.f32 %f3, %f1, %f2;
set.ge.u32.f32 %r1, %f1, %f2;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:setp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:selp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:slct</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Comparison and Selection Instructions</ulink></para>
  </refsect1>
</refentry>
