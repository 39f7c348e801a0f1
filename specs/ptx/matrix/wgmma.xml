<?xml version="1.0" encoding="UTF-8"?>
<refentry id="wgmma" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>wgmma</refname>
    <refpurpose>Multiply matrices asynchronously across four warps</refpurpose>
    <refclass>PTX matrices</refclass>
    <x:entry name="wgmma" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Starts <code>D = A * B + D</code> on a warpgroup of 128 threads, with B, and optionally A, read from shared
      memory through 64-bit descriptors. The accumulator registers are in use until <code>wgmma.wait_group</code> says
      otherwise, and touching them earlier is undefined. It exists on <code>sm_90a</code> alone, and on no later
      GPU.</para>
    <para>The order is <code>wgmma.fence</code>, one or more <code>wgmma.mma_async</code>,
      <code>wgmma.commit_group</code>, and the wait. Shared memory that ordinary stores filled also needs
      <code>fence.proxy.async</code> first.</para>
  </refsect1>
  <x:forms>
    <x:form name="wgmma.mma_async.sync.aligned.m64n128k16.f32.f16.f16">Multiply halves from shared memory, and sum them
      as floats</x:form>
    <x:form name="wgmma.mma_async.sync.aligned.m64n128k32.f32.e4m3.e4m3">The same for 8-bit floats</x:form>
    <x:form name="wgmma.fence.sync.aligned">Order register accesses before the multiplications</x:form>
    <x:form name="wgmma.commit_group.sync.aligned">Close a group of multiplications</x:form>
    <x:form name="wgmma.wait_group.sync.aligned">Wait until at most <code>N</code> groups are pending</x:form>
    <x:group forms="!.sp float" brief="Floating point">A is in shared memory, behind <code>descA</code>, or in the
      registers <code>a</code>.</x:group>
    <x:group forms="!.sp .mma_async" brief="Integers and bits"/>
    <x:group forms="float" brief="Sparse A, floating point"/>
    <x:group forms=".sp" brief="Sparse A, integers"/>
    <x:group forms="!.mma_async" brief="Ordering and waiting"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".mma_async" brief="start a multiplication"/>
    <x:modifier name=".fence" brief="order earlier register accesses before the multiplications"/>
    <x:modifier name=".commit_group" brief="close a group of pending multiplications"/>
    <x:modifier name=".wait_group" brief="wait until at most N groups are pending"/>
    <x:modifier name=".aligned" brief="every thread of the warpgroup runs this very instruction"/>
    <x:roles name="D; A; B"/>
    <x:operand name="d">This thread's part of the accumulator, in braces.</x:operand>
    <x:operand name="N">How many of the newest groups may remain pending.</x:operand>
    <x:operand name="a">This thread's part of A, in braces.</x:operand>
    <x:operand name="scaleD">If false, the product replaces D instead of being added to it.</x:operand>
    <x:operand name="signA signB">-1 negates that matrix.</x:operand>
    <x:operand name="transA transB">1 transposes that matrix in shared memory.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx" x:flags="sm_90a">
.reg .pred %p&lt;2&gt;;
.reg .b64 %rd&lt;3&gt;;
.reg .f32 %f&lt;5&gt;;

// %rd1 and %rd2 describe A and B. With %p1 false the old D is ignored.
wgmma.fence.sync.aligned;
wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%f1, %f2, %f3, %f4}, %rd1, %rd2, %p1, 1, 1, 0, 0;
wgmma.commit_group.sync.aligned;
wgmma.wait_group.sync.aligned 0;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:mma</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:tcgen05</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:fence</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:setmaxnreg</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Asynchronous Warpgroup Level Matrix Multiply-Accumulate Instructions</ulink></para>
  </refsect1>
</refentry>
