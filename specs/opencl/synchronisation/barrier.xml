<?xml version="1.0" encoding="UTF-8"?>
<refentry id="barrier" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>barrier</refname>
    <refpurpose>Wait for the whole work-group, and make its writes visible</refpurpose>
    <refclass>Synchronisation</refclass>
    <x:entry name="barrier">Wait for the whole work-group, and make its writes visible</x:entry>
    <x:entry name="work_group_barrier">Wait for the whole work-group, with a choice of memory scope</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      void barrier(cl_mem_fence_flags flags);
      void work_group_barrier(cl_mem_fence_flags flags);
      void work_group_barrier(cl_mem_fence_flags flags, memory_scope scope);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>flags</term>
        <listitem><para>The memory whose accesses are ordered: <constant>CLK_LOCAL_MEM_FENCE</constant>,
          <constant>CLK_GLOBAL_MEM_FENCE</constant>, <constant>CLK_IMAGE_MEM_FENCE</constant>, several joined by
          <code>|</code>, or 0. All work-items pass the same value.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>scope</term>
        <listitem><para>How far accesses to global memory become visible; <constant>memory_scope_work_group</constant>
          if left out. Local memory ignores it, and images allow no other. All work-items pass the same
          value.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Holds each work-item until all in its work-group have arrived; each then sees what the others wrote to the
      memory named in <parameter>flags</parameter>. Every work-item must reach the same call the same number of times.
      An early <code>return</code>, or a branch or loop that only some take, can hang the kernel or corrupt its
      results.</para>
    <para>The usual slip is <code>if (id &gt;= count) return;</code> above a barrier. Let the spare work-items run on
      with a neutral value, and guard their loads and stores instead.</para>
    <para>A loop that reuses a local buffer needs two barriers: one between writing and reading, and one before the next
      round overwrites what a slower work-item is still reading. Do not drop them for the last few steps of a reduction;
      work-items are not promised to run in lockstep.</para>
    <para>No barrier waits for other work-groups, whatever its <parameter>scope</parameter>. To synchronise those, end
      the kernel and enqueue another.</para>
    <para><function>work_group_barrier</function> with one argument is another name for
      <function>barrier</function>.</para>
  </refsect1>
  <x:facts>
    <x:equivalent ptx="bar.sync" cuda="__syncthreads">
      They take no flags, and always order both shared and global memory within the block.
    </x:equivalent>
    <x:precondition function="work_group_barrier" holds="scope != memory_scope_work_item">
      a scope wider than <constant>memory_scope_work_item</constant>
    </x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// One sum for each work-group, whose size is a power of two. Spare work-items add 0 and reach every barrier.
kernel void sum(global const float *in, uint count, local float *partial, global float *sums) {
  size_t i = get_global_id(0), lane = get_local_id(0);
  partial[lane] = i &lt; count ? in[i] : 0.0f;
  for (size_t stride = get_local_size(0) / 2; stride > 0; stride /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lane &lt; stride)
      partial[lane] += partial[lane + stride];
  }
  if (lane == 0)
    sums[get_group_id(0)] = partial[0];
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>cl_mem_fence_flags</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_work_item_fence</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>work_group_reduce_add</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#synchronization-functions">OpenCL C: Synchronization Functions</ulink></para>
  </refsect1>
</refentry>
