<?xml version="1.0" encoding="UTF-8"?>
<refentry id="min" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>min</refname>
    <refpurpose>Take the smaller of two values, or the smallest of three</refpurpose>
    <refclass>PTX arithmetic</refclass>
    <x:entry name="min" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Gives the smaller operand. A floating-point NaN is treated as missing: the other operand is returned, so a
      reduction with <code>min</code> hides bad data unless it has <code>.NaN</code>.</para>
    <para>-0 counts as less than +0. For integers the type's sign decides the order: all bits set is the smallest of -1
      and 0 as <code>.s32</code>, and the largest value as <code>.u32</code>.</para>
    <para><code>.xorsign.abs</code> gives the smaller magnitude with the sign of <code>a * b</code>. Only
      <code>.f32</code> takes a third operand, and then it cannot have <code>.xorsign</code>.</para>
  </refsect1>
  <x:forms>
    <x:form name="min.s32">The smaller integer</x:form>
    <x:form name="min.f32">The smaller float, ignoring a NaN</x:form>
    <x:form name="min.NaN.f32">The smaller float, or NaN if either is</x:form>
    <x:form name="min.f16x2">Two pairs of halves at once</x:form>
    <x:group forms="float" brief="Floating point"/>
    <x:group forms="integer" brief="Integers"/>
  </x:forms>
  <x:glossary>
    <x:note forms="float !.NaN" brief="No .NaN">A NaN operand is ignored. The result is NaN only if all operands
      are.</x:note>
  </x:glossary>
  <x:facts>
    <x:accuracy forms="float" is="exact"/>
    <x:special forms=".NaN" arguments="nan; any" result="nan"/>
    <x:special forms=".NaN" arguments="any; nan" result="nan"/>
    <x:special forms="float !.NaN|.abs" arguments="nan; any" result="b"/>
    <x:special forms="float !.NaN|.abs" arguments="any; nan" result="a"/>
    <x:special forms="float !.abs" arguments="+0; -0" result="-0"/>
    <x:special forms="float !.abs" arguments="-0; +0" result="-0"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .f32 %f&lt;4&gt;;

// Caps %f1 at 1 twice: NaN gives 1 in %f2, and NaN in %f3.
min.f32 %f2, %f1, 0f3F800000;
min.NaN.f32 %f3, %f1, 0f3F800000;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:max</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:redux</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fmin</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Integer, Floating Point and Half Precision Instructions</ulink></para>
  </refsect1>
</refentry>
