<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fence" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>fence</refname>
    <refpurpose>Order the thread's memory accesses</refpurpose>
    <refclass>PTX synchronization</refclass>
    <x:entry name="fence" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Keeps the thread's accesses before it ahead of those after it, as seen within the scope. It makes no thread
      wait, and one fence alone synchronizes nothing: the writer needs one before it sets a flag, and the reader another
      after it sees the flag, with a relaxed or atomic access to the flag on both sides.</para>
    <para><code>.acq_rel</code>, the default, is enough for that. <code>.sc</code> is needed where a store must be
      ordered before a later load, as in Dekker's lock.</para>
    <para><code>fence.proxy</code> is a separate matter. Bulk copies, tensor cores and tensor maps reach memory by other
      paths than loads and stores, and only a proxy fence orders accesses across two paths.</para>
  </refsect1>
  <x:forms>
    <x:form name="fence.acq_rel.gpu">Order this thread's accesses for the whole GPU</x:form>
    <x:form name="fence.sc.sys">The strongest fence, which reaches the host and other GPUs</x:form>
    <x:form name="fence.proxy.async">Between ordinary accesses and bulk copies</x:form>
    <x:group forms="!.proxy|.sync_restrict*|.mbarrier_init" brief="Ordinary accesses"/>
    <x:group forms="!.proxy" brief="Only some accesses"/>
    <x:group forms=".async" brief="Between ordinary accesses and asynchronous copies"/>
    <x:group forms=".async::generic" brief="The same, in one direction"/>
    <x:group forms=".tensormap::generic" brief="For a tensor map"/>
    <x:group forms="!.generic::fabric" brief="Between aliases"/>
    <x:group forms=".proxy" brief="For the fabric"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".sc" brief="sequentially consistent">Also take a place in one total order with all other
      <code>.sc</code> fences of the scope. It is the slowest kind.</x:modifier>
    <x:modifier name=".acq_rel" brief="both acquire and release (the default)"/>
    <x:modifier name=".acquire" brief="keep later accesses after earlier reads"/>
    <x:modifier name=".release" brief="keep earlier accesses before later writes"/>
    <x:modifier name=".async" brief="between ordinary accesses and asynchronous copies"/>
    <x:modifier name=".async::generic" brief="from ordinary accesses to asynchronous ones"/>
    <x:modifier name=".mbarrier_init" brief="order only earlier mbarrier.init instructions"/>
    <x:modifier name=".sync_restrict::shared::cta" brief="order only accesses to the block's shared memory"/>
    <x:modifier name=".sync_restrict::shared::cluster" brief="order only accesses to the cluster's shared memory"/>
    <x:operand name="addr">The generic address of the tensor map.</x:operand>
    <x:operand name="size">Must be 128.</x:operand>
    <x:modifier name=".generic::fabric .fabric::generic .fabric::fabric" brief="order accesses through the second proxy
      before those through the first"/>
    <x:modifier name=".sync_restrict::shared::cluster::read" brief="order only reads of the cluster's shared memory"/>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b64 %rd&lt;3&gt;;
.reg .f32 %f&lt;2&gt;;

st.global.f32 [%rd1], %f1;
fence.acq_rel.gpu;
st.relaxed.gpu.global.u32 [%rd2], 1;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:membar</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:memory-order</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:atom</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_work_item_fence</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Parallel Synchronization and Communication Instructions</ulink></para>
  </refsect1>
</refentry>
