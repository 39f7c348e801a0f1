<?xml version="1.0" encoding="UTF-8"?>
<refentry id="cp" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>cp</refname>
    <refpurpose>Copy memory asynchronously</refpurpose>
    <refclass>PTX data movement and conversion</refclass>
    <x:entry name="cp" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Starts a copy and goes on without waiting. Until the copy is known to be complete, its destination must not be
      read nor its source changed, and a barrier alone does not complete it. Each thread waits for its own copies, and
      then a barrier shows them to the rest of the block.</para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Form</entry><entry>Copies</entry><entry>Completes through</entry></row>
        </thead>
        <tbody>
          <row><entry><code>cp.async</code></entry><entry>4, 8 or 16 aligned bytes, from global to shared
            memory</entry><entry><code>cp.async.commit_group</code> and <code>cp.async.wait_group</code></entry></row>
          <row><entry><code>cp.async.bulk</code></entry><entry>A multiple of 16 bytes, aligned to 16</entry><entry>An
            <link linkend="ptx:mbarrier"><code>mbarrier</code></link> into shared memory, a bulk group into global
            memory</entry></row>
          <row><entry><code>cp.async.bulk.tensor</code></entry><entry>A tile that a tensor map
            describes</entry><entry>The same</entry></row>
          <row><entry><code>cp.reduce.async.bulk</code></entry><entry>The same, combined with what is at the
            destination</entry><entry>The same</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>The destination comes first, among the state spaces as among the operands. The number in
      <code>wait_group</code> is how many of the newest groups may still be pending, so 0 waits for all. Bulk copies use
      another path to memory than ordinary accesses: put <code>fence.proxy.async</code> between writing shared memory
      and copying it out.</para>
  </refsect1>
  <x:forms>
    <x:form name="cp.async.cg.shared.global">Start to copy 16 bytes from global to shared memory</x:form>
    <x:form name="cp.async.commit_group">Close a group of such copies</x:form>
    <x:form name="cp.async.wait_group">Wait until at most <code>N</code> groups are pending</x:form>
    <x:form name="cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes">Copy a range of bytes into shared
      memory, and signal an mbarrier</x:form>
    <x:form name="cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes">Load a tile through a
      tensor map (TMA)</x:form>
    <x:form name="cp.async.bulk.tensor.2d.global.shared::cta.bulk_group">Store a tile through a tensor map</x:form>
    <x:group forms=".ca|.cg" brief="Small copies from global to shared memory"/>
    <x:group forms="!.bulk !.mbarrier" brief="Waiting for small copies"/>
    <x:group forms="!.bulk" brief="Signalling an mbarrier after small copies"/>
    <x:group forms="!.tensor|.reduce|.prefetch .mbarrier* .global" brief="Bulk copies from global to shared memory"/>
    <x:group forms="!.tensor|.reduce|.prefetch .mbarrier*" brief="Bulk copies within a cluster"/>
    <x:group forms="!.tensor|.reduce|.prefetch .bulk_group" brief="Bulk copies to global memory"/>
    <x:group forms=".commit_group|.wait_group" brief="Waiting for bulk copies"/>
    <x:group forms="!.tensor .reduce .mbarrier*" brief="Bulk reductions into shared memory"/>
    <x:group forms="!.tensor .reduce" brief="Bulk reductions into global memory"/>
    <x:group forms="!.tensor" brief="Prefetching a range"/>
    <x:group forms=".mbarrier*" brief="Loading a tile of a tensor"/>
    <x:group forms="!.reduce|.prefetch" brief="Storing a tile"/>
    <x:group forms=".reduce" brief="Reducing into a tile"/>
    <x:group forms=".prefetch" brief="Prefetching a tile"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".bulk" brief="a large copy, issued by one thread"/>
    <x:modifier name=".reduce" brief="combine with the destination, element by element"/>
    <x:modifier name=".tensor" brief="copy a tile through a tensor map"/>
    <x:modifier name=".prefetch" brief="only bring the source into L2"/>
    <x:modifier name=".commit_group" brief="close a group of the thread's pending copies"/>
    <x:modifier name=".wait_group" brief="wait until at most N groups are pending"/>
    <x:modifier name=".wait_all" brief="wait for all of the thread's cp.async copies"/>
    <x:modifier name=".read" brief="wait only until the sources have been read"/>
    <x:modifier name=".mbarrier .arrive" brief="arrive on an mbarrier once earlier copies are done"/>
    <x:modifier name=".noinc" brief="count as one of the mbarrier's expected arrivals"/>
    <x:operand name="dst">The address to copy to.</x:operand>
    <x:operand name="src">The address to copy from.</x:operand>
    <x:operand name="size">The number of bytes.</x:operand>
    <x:operand name="N">How many of the newest groups may remain pending.</x:operand>
    <x:operand name="addr">The address of the mbarrier.</x:operand>
    <x:modifier name=".ignore_oob" brief="let up to 15 bytes at each end lie outside the allocation"/>
    <x:operand name="src_size">How many bytes to read, the rest being zeros.</x:operand>
    <x:operand name="ignore_src">If true, nothing is read, and all bytes are zeros.</x:operand>
    <x:operand name="ignoreLeft ignoreRight">How many bytes at the start, or the end, may lie outside the
      allocation.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;2&gt;;
.reg .b64 %rd&lt;2&gt;;

// %r1 is a shared address, and %rd1 a global one.
cp.async.cg.shared.global [%r1], [%rd1], 16;
cp.async.commit_group;
cp.async.wait_group 0;
bar.sync 0;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:mbarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:fence</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:tensormap</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:cvta</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>async_work_group_copy</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Data Movement and Conversion Instructions</ulink></para>
  </refsect1>
</refentry>
