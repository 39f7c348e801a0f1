<?xml version="1.0" encoding="UTF-8"?>
<refentry id="setp" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>setp</refname>
    <refpurpose>Compare two values and set a predicate</refpurpose>
    <refclass>PTX comparison</refclass>
    <x:entry name="setp" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Compares <code>a</code> with <code>b</code> and writes the answer to a predicate, for a guard or for
      <link linkend="ptx:selp"><code>selp</code></link>. The six plain floating-point comparisons are all false for NaN,
      <code>.ne</code> too. So C's <code>!=</code> is <code>.neu</code>, and the opposite of <code>.lt</code> is
      <code>.geu</code>, not <code>.ge</code>.</para>
    <para>The type says whether integers are signed, and bit types have only <code>.eq</code> and <code>.ne</code>. A
      second predicate after <code>|</code> gets the negated comparison; each is then combined with <code>c</code>, if
      there is one. With a packed type the two predicates are instead the answers for the low and the high half.</para>
  </refsect1>
  <x:forms>
    <x:form name="setp.lt.s32">Whether one signed integer is less than another</x:form>
    <x:form name="setp.eq.b32">Whether two words have the same bits</x:form>
    <x:form name="setp.gt.f32">Whether one float is greater; false for NaN</x:form>
    <x:form name="setp.neu.f32">Whether two floats differ, as C's <code>!=</code> does</x:form>
    <x:form name="setp.lt.and.u32">A comparison, and an earlier predicate too</x:form>
    <x:group forms="float" brief="Floating point"/>
    <x:group forms="!float" brief="Integers and bits"/>
  </x:forms>
  <x:glossary>
    <x:operand name="p" forms=".f16x2|.bf16x2">Written <code>p|q</code>: the answers for the low and for the high
      half.</x:operand>
    <x:operand name="p">Receives the answer. In <code>p|q</code>, <code>q</code> receives that of the negated
      comparison.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .pred %p&lt;3&gt;;
.reg .f32 %f&lt;2&gt;;

// Is %f1 within [0, 1)? NaN is not.
setp.ge.f32 %p1, %f1, 0f00000000;
setp.lt.and.f32 %p2, %f1, 0f3F800000, %p1;
@!%p2 mov.f32 %f1, 0f00000000;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:set</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:selp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:testp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:bra</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:predication</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Comparison and Selection Instructions</ulink></para>
  </refsect1>
</refentry>
