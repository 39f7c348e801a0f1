<?xml version="1.0" encoding="UTF-8"?>
<refentry id="red" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>red</refname>
    <refpurpose>Update memory atomically, with no result</refpurpose>
    <refclass>PTX synchronization</refclass>
    <x:entry name="red" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Combines a location with <code>b</code> atomically, as <link linkend="ptx:atom"><code>atom</code></link> does,
      but returns nothing, so the thread need not wait. Having no result it cannot acquire, and has no
      <code>.exch</code> or <code>.cas</code>. It does not reduce across threads' registers; that is
      <link linkend="ptx:redux"><code>redux</code></link>.</para>
    <para><code>red.add.f32</code> flushes subnormals in global memory and keeps them in shared memory.
      <code>red.async</code> updates another block's shared memory and reports to an
      <link linkend="ptx:mbarrier"><code>mbarrier</code></link> there.</para>
  </refsect1>
  <x:forms>
    <x:form name="red.global.add.u32">Add to a counter</x:form>
    <x:form name="red.global.add.f32">Add to a float</x:form>
    <x:form name="red.shared.max.s32">Keep the maximum in shared memory</x:form>
    <x:form name="red.release.gpu.global.add.u32">Count an arrival, and publish this thread's earlier writes</x:form>
    <x:group forms="!.noftz|.v2|.async" brief="Arithmetic and logic"/>
    <x:group forms="!.v2|.async" brief="Addition that keeps subnormals">Every form on 16-bit floats needs
      <code>.noftz</code>.</x:group>
    <x:group forms=".v2" brief="Vectors of floats, in global memory"/>
    <x:group forms=".mbarrier*" brief="Asynchronous, in another block of the cluster"/>
    <x:group forms=".async" brief="Asynchronous, in global memory"/>
  </x:forms>
  <x:glossary>
    <x:operand name="b" forms=".inc|.dec">The largest value of the counter.</x:operand>
    <x:operand name="b">The value to combine with.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;2&gt;;
.reg .b64 %rd&lt;3&gt;;

// Counts one hit in bin %r1 of a histogram.
mad.wide.u32 %rd2, %r1, 4, %rd1;
red.global.add.u32 [%rd2], 1;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:atom</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:redux</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:memory-order</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Parallel Synchronization and Communication Instructions</ulink></para>
  </refsect1>
</refentry>
