<?xml version="1.0" encoding="UTF-8"?>
<refentry id="max" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>max</refname>
    <refpurpose>Take the larger of two values, or the largest of three</refpurpose>
    <refclass>PTX arithmetic</refclass>
    <x:entry name="max" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Gives the larger operand. With a floating-point NaN it returns the other operand, so <code>max(x, 0)</code>
      turns NaN into 0, where <code>x &lt; 0 ? 0 : x</code> would keep it. Add <code>.NaN</code> to propagate it.</para>
    <para>+0 counts as greater than -0. <code>.xorsign.abs</code> gives the larger magnitude with the sign of
      <code>a * b</code>. The three-operand <code>.f32</code> form may have <code>.abs</code> alone, which finds the
      largest magnitude in one step.</para>
  </refsect1>
  <x:forms>
    <x:form name="max.s32">The larger integer</x:form>
    <x:form name="max.f32">The larger float, ignoring a NaN</x:form>
    <x:form name="max.NaN.f32">The larger float, or NaN if either is</x:form>
    <x:form name="max.f16x2">Two pairs of halves at once</x:form>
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
    <x:special forms="float !.abs" arguments="+0; -0" result="+0"/>
    <x:special forms="float !.abs" arguments="-0; +0" result="+0"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;4&gt;;

// Clamps an index to [0, 255].
max.s32 %r2, %r1, 0;
min.s32 %r3, %r2, 255;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:min</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:redux</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fmax</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Integer, Floating Point and Half Precision Instructions</ulink></para>
  </refsect1>
</refentry>
