<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_work_group_barrier_arrive" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_work_group_barrier_arrive</refname>
    <refpurpose>A barrier in two halves, with work in between</refpurpose>
    <refclass>Intel</refclass>
    <x:entry name="intel_work_group_barrier_arrive">
      Announce that this work-item has reached a barrier, and run on
    </x:entry>
    <x:entry name="intel_work_group_barrier_wait">Wait until every work-item has arrived</x:entry>
    <x:entry name="cl_intel_split_work_group_barrier" kind="extension">
      Barriers split into an arrival and a wait
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_split_work_group_barrier">
      void intel_work_group_barrier_<replaceable>step</replaceable>(cl_mem_fence_flags flags);
    </synopsis>
    <x:where name="step" is="arrive wait"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_split_work_group_barrier" x:since="CL2.0">
      void intel_work_group_barrier_<replaceable>step</replaceable>(cl_mem_fence_flags flags, memory_scope scope);
    </synopsis>
    <x:where name="step" is="arrive wait"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>flags</term>
        <listitem><para>The memories to order, as for <function>barrier</function>.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>scope</term>
        <listitem><para>To whom the writes become visible. The default is the work-group.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Splits <function>barrier</function> in two, so that a work-item can do unrelated work while the others catch
      up. The calls must alternate, beginning with an arrival, and every work-item must make each one. Only writes made
      before the arrival are visible after the wait.</para>
    <para>If the two calls differ in <parameter>flags</parameter> or <parameter>scope</parameter>, only what both cover
      is ordered.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
kernel void mirror(global float *x, global const float *gain, local float *shared) {
  size_t i = get_local_id(0);
  shared[i] = x[get_global_id(0)];
  intel_work_group_barrier_arrive(CLK_LOCAL_MEM_FENCE);
  float factor = exp(gain[get_global_id(0)]);
  intel_work_group_barrier_wait(CLK_LOCAL_MEM_FENCE);
  x[get_global_id(0)] = factor * shared[get_local_size(0) - 1 - i];
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>work_group_barrier</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_split_work_group_barrier.html">cl_intel_split_work_group_barrier</ulink></para>
  </refsect1>
</refentry>
