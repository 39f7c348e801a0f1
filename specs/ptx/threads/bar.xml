<?xml version="1.0" encoding="UTF-8"?>
<refentry id="bar" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>bar</refname>
    <refpurpose>Wait for the other threads of the block or warp</refpurpose>
    <refclass>PTX synchronization</refclass>
    <x:entry name="bar" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para><code>bar.sync 0</code> is <code>__syncthreads()</code>: it waits for the whole block, and makes the memory
      accesses before it visible to all of its threads. Every thread must reach this same instruction, so it cannot
      stand under a condition that differs within the block. <link linkend="ptx:barrier"><code>barrier</code></link>
      without <code>.aligned</code> lifts that rule.</para>
    <para>A block has 16 barriers. With a thread count, given in whole warps of 32, only that many take part.
      <code>.arrive</code> signals without waiting, and <code>.red</code> also combines a predicate from every thread.
      <code>bar.warp.sync</code> is <code>__syncwarp()</code>.</para>
  </refsect1>
  <x:forms>
    <x:form name="bar.sync">Wait for the block, as <code>__syncthreads</code> does</x:form>
    <x:form name="bar.arrive">Arrive, without waiting</x:form>
    <x:form name="bar.red.popc.u32">Wait, and count the threads whose predicate is true</x:form>
    <x:form name="bar.warp.sync">Wait for some lanes of the warp, as <code>__syncwarp</code> does</x:form>
    <x:group forms="!.red|.warp|.arrive" brief="Waiting"/>
    <x:group forms=".arrive" brief="Arriving"/>
    <x:group forms=".red" brief="Waiting, with a reduction"/>
    <x:group forms=".warp" brief="Within a warp"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".sync" forms=".warp" brief="wait for the lanes in membermask"/>
    <x:modifier name=".sync" brief="arrive, and wait for the others"/>
    <x:modifier name=".cta" brief="among the block's threads (the default)"/>
    <x:modifier name=".warp" brief="among lanes of one warp"/>
    <x:modifier name=".arrive" brief="arrive without waiting"/>
    <x:modifier name=".red" brief="wait, and combine a predicate from all threads"/>
    <x:modifier name=".popc" brief="count the threads whose predicate is true"/>
    <x:modifier name=".and" brief="true if the predicate is true in all threads"/>
    <x:modifier name=".or" brief="true if the predicate is true in any thread"/>
    <x:operand name="a">The barrier's number, from 0 to 15.</x:operand>
    <x:operand name="b">How many threads take part, a multiple of 32. Without it, the whole block does.</x:operand>
    <x:operand name="c">This thread's predicate.</x:operand>
    <x:operand name="d p">Receives the combined value, the same in every thread.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;3&gt;;
.reg .f32 %f&lt;3&gt;;

st.shared.f32 [%r1], %f1;
bar.sync 0;
ld.shared.f32 %f2, [%r2];
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:mbarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:fence</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Parallel Synchronization and Communication Instructions</ulink></para>
  </refsect1>
</refentry>
