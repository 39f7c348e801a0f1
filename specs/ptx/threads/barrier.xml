<?xml version="1.0" encoding="UTF-8"?>
<refentry id="barrier" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>barrier</refname>
    <refpurpose>Wait for the other threads of the block or cluster</refpurpose>
    <refclass>PTX synchronization</refclass>
    <x:entry name="barrier" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Does what <link linkend="ptx:bar"><code>bar</code></link> does, but from <code>sm_70</code> on lets threads
      reach the barrier at different instructions, as in the two arms of a branch. <code>.aligned</code> gives up that
      freedom, and is then the same as <code>bar</code>. Threads still must all arrive, or exit.</para>
    <para><code>barrier.cluster</code> spans the blocks of a cluster and always comes in two steps. <code>.wait</code>
      shows the thread what all others did before their <code>.arrive</code>; accesses between the two steps are not
      ordered. Arriving twice without waiting is an error that nothing reports.</para>
  </refsect1>
  <x:forms>
    <x:form name="barrier.sync">Wait for the block, even if a warp has diverged</x:form>
    <x:form name="barrier.cluster.arrive">Arrive at the cluster's barrier</x:form>
    <x:form name="barrier.cluster.wait">Wait for the cluster</x:form>
    <x:group forms="!.red|.cluster|.arrive" brief="Waiting"/>
    <x:group forms=".arrive !.cluster" brief="Arriving"/>
    <x:group forms=".red" brief="Waiting, with a reduction"/>
    <x:group forms=".cluster" brief="Within a cluster"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".sync" brief="arrive, and wait for the others"/>
    <x:modifier name=".cta" brief="among the block's threads (the default)"/>
    <x:modifier name=".cluster" brief="among all threads of the cluster"/>
    <x:modifier name=".arrive" brief="arrive without waiting"/>
    <x:modifier name=".wait" brief="wait until all have arrived"/>
    <x:modifier name=".red" brief="wait, and combine a predicate from all threads"/>
    <x:modifier name=".popc" brief="count the threads whose predicate is true"/>
    <x:modifier name=".and" brief="true if the predicate is true in all threads"/>
    <x:modifier name=".or" brief="true if the predicate is true in any thread"/>
    <x:modifier name=".relaxed" brief="do not publish earlier memory accesses"/>
    <x:modifier name=".release" brief="publish earlier memory accesses (the default)"/>
    <x:modifier name=".acquire" brief="see what the others published (the default)"/>
    <x:modifier name=".aligned" forms="!.cluster" brief="every thread of the block runs this very instruction"/>
    <x:operand name="a">The barrier's number, from 0 to 15.</x:operand>
    <x:operand name="b">How many threads take part, a multiple of 32. Without it, the whole block does.</x:operand>
    <x:operand name="c">This thread's predicate.</x:operand>
    <x:operand name="d p">Receives the combined value, the same in every thread.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .f32 %f&lt;3&gt;;

barrier.cluster.arrive;
add.rn.f32 %f1, %f1, %f2;  // work that needs no other block
barrier.cluster.wait;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:bar</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:mbarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:mapa</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Parallel Synchronization and Communication Instructions</ulink></para>
  </refsect1>
</refentry>
