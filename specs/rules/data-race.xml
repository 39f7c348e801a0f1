<?xml version="1.0" encoding="UTF-8"?>
<refentry id="data-race" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>data-race</refname>
    <refpurpose>Two work-items use one place in memory, and nothing orders them</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Work-items run in no fixed order. If one writes what another reads or writes, a barrier must come between the
      two, or both must be atomic. Code without that often works on one GPU, where the two happen to share a warp, and
      fails on the next.</para>
    <para>The message gives a witness: two work-items, an element, and any size or argument that it takes for granted. A
      fence such as <code>mem_fence</code> is no barrier, since it does not wait for anyone. Between work-groups, only
      atomic operations help.</para>
    <para>Work-items that all write the same value have no race. Code that relies on lock step and declares its memory
      <code>volatile</code> gets a hint.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
kernel void reverse(global float *data) {
  local float tile[64];
  size_t i = get_local_id(0);
  tile[i] = data[get_global_id(0)];
  data[get_global_id(0)] = tile[63 - i];
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl">
kernel void reverse(global float *data) {
  local float tile[64];
  size_t i = get_local_id(0);
  tile[i] = data[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[get_global_id(0)] = tile[63 - i];
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>Unsafe, because all work-items must reach it: change a fence between the two accesses to
      <code>barrier</code>.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>Where the kernel only ever runs on a device whose sub-groups keep in lock step, or where either value will
      do.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_add</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:bar</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#synchronization-functions">OpenCL C: Synchronization Functions</ulink></para>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/index.html#memory-consistency-model">PTX ISA: Memory Consistency Model</ulink></para>
  </refsect1>
</refentry>
