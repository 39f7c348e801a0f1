<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomic_work_item_fence" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>atomic_work_item_fence</refname>
    <refpurpose>Order one work-item's memory accesses, with a given order and scope</refpurpose>
    <refclass>Synchronisation</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      void atomic_work_item_fence(cl_mem_fence_flags flags, memory_order order, memory_scope scope);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>flags</term>
        <listitem><para><constant>CLK_LOCAL_MEM_FENCE</constant> or <constant>CLK_GLOBAL_MEM_FENCE</constant> for
          buffers, <constant>CLK_IMAGE_MEM_FENCE</constant> for images, or several joined by <code>|</code>. Anything
          else, 0 included, is undefined.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>order</term>
        <listitem><para>The kind of fence. With <constant>memory_order_relaxed</constant> the call does
          nothing.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>scope</term>
        <listitem><para>The work-items for which the order holds.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>The counterpart of C11's <code>atomic_thread_fence</code>. It makes no one wait, and synchronises only through
      an atomic object: a release fence goes before the write of a flag, and an acquire fence after the read that sees
      it. Both scopes must take in both work-items.</para>
    <para>In OpenCL C 3.0 a fence may use acquire and release orders even without
      <code>__opencl_c_atomic_order_acq_rel</code>. Fences round relaxed atomics are thus the portable way to hand over
      data within a work-group.</para>
    <para>It is also how a work-item gets to read back its own write to a <code>read_write</code> image. Between the
      two, call it with <constant>CLK_IMAGE_MEM_FENCE</constant>, <constant>memory_order_acq_rel</constant> and
      <constant>memory_scope_work_item</constant>, the only order and scope valid for images. To see another work-item's
      write, use <function>work_group_barrier</function>.</para>
  </refsect1>
  <x:facts>
    <x:equivalent ptx="fence.acq_rel.gpu" cuda="__threadfence">
      For device scope. Work-group scope is <code>.cta</code> or <code>__threadfence_block</code>, all devices is
      <code>.sys</code> or <code>__threadfence_system</code>, and sequential consistency is <code>fence.sc</code>.
    </x:equivalent>
    <x:precondition holds="(flags &amp; 7) != 0">
      at least one kind of memory in <parameter>flags</parameter>
    </x:precondition>
    <x:precondition holds="scope != memory_scope_work_item || flags == CLK_IMAGE_MEM_FENCE">
      a scope wider than <constant>memory_scope_work_item</constant> for anything but images
    </x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// The last work-item to finish adds up all the results. *finished starts at 0.
kernel void last_one_sums(global const int *in, global int *results, global atomic_uint *finished, global int *sum) {
  size_t i = get_global_id(0), count = get_global_size(0);
  results[i] = in[i] * in[i];
  atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_release, memory_scope_device);
  if (atomic_fetch_add_explicit(finished, 1u, memory_order_relaxed, memory_scope_device) == count - 1) {
    atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_acquire, memory_scope_device);
    int total = 0;
    for (size_t k = 0; k &lt; count; ++k)
      total += results[k];
    *sum = total;
  }
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>memory_order</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory_scope</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mem_fence</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#fences">OpenCL C: Fences</ulink></para>
  </refsect1>
</refentry>
