<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sub_group_barrier" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>sub_group_barrier</refname>
    <refpurpose>Wait for the rest of the sub-group, and order its memory accesses</refpurpose>
    <refclass>Sub-groups</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      void sub_group_barrier(cl_mem_fence_flags flags);
      void sub_group_barrier(cl_mem_fence_flags flags, memory_scope scope);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>flags</term>
        <listitem><para>The memory to order: 0, or any of <constant>CLK_LOCAL_MEM_FENCE</constant>,
          <constant>CLK_GLOBAL_MEM_FENCE</constant> and <constant>CLK_IMAGE_MEM_FENCE</constant> joined by
          <code>|</code>.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>scope</term>
        <listitem><para>How widely the accesses become visible. The default is
          <code>memory_scope_sub_group</code>.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Holds each work-item until its whole sub-group has arrived, and orders accesses to the memory that
      <parameter>flags</parameter> names. If one work-item of a sub-group reaches it, all must, on the same iteration of
      any loop. Other sub-groups are not held, and may skip it.</para>
    <para>Work-items of a sub-group are not promised to run in lockstep. Passing data between lanes through
      <code>local</code> memory needs this barrier after the writes, and another before the same memory is written
      again. <function>sub_group_shuffle</function> needs neither.</para>
    <para>A wider <parameter>scope</parameter> does not make it wait for more work-items. To exchange data between
      sub-groups, use <function>work_group_barrier</function>.</para>
  </refsect1>
  <x:facts>
    <x:equivalent ptx="bar.warp.sync" cuda="__syncwarp">
      It takes a mask of the lanes that meet, so part of a warp can synchronise. It has no flags or
      scope.</x:equivalent>
    <x:precondition holds="scope != memory_scope_work_item">
      a scope wider than <constant>memory_scope_work_item</constant>
    </x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// Reverses each sub-group's run of values. scratch holds one float for each work-item.
kernel void reverse_runs(global float *data, local float *scratch) {
  uint lane = get_sub_group_local_id();
  uint start = get_sub_group_id() * get_max_sub_group_size();
  size_t i = get_group_id(0) * get_enqueued_local_size(0) + start + lane;
  scratch[start + lane] = data[i];
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  data[i] = scratch[start + get_sub_group_size() - 1 - lane];
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>work_group_barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_shuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_work_item_fence</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#table-synchronization-functions">OpenCL C: Sub-Group Synchronization Functions</ulink></para>
  </refsect1>
</refentry>
