<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomic_store" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>atomic_store</refname>
    <refpurpose>Write an atomic object</refpurpose>
    <refclass>Atomics</refclass>
    <x:entry name="atomic_store">Write an atomic object, with sequential consistency</x:entry>
    <x:entry name="atomic_store_explicit">Write an atomic object, with a given order and scope</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      void atomic_store(volatile space atomic_int *object, int desired);
      void atomic_store_explicit(volatile space atomic_int *object, int desired, memory_order order);
      void atomic_store_explicit(volatile space atomic_int *object, int desired, memory_order order,
          memory_scope scope);
      void atomic_store(volatile space atomic_float *object, float desired);
      void atomic_store_explicit(volatile space atomic_float *object, float desired, memory_order order);
      void atomic_store_explicit(volatile space atomic_float *object, float desired, memory_order order,
          memory_scope scope);
    </synopsis>
    <x:where name="space" is="global local generic"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>object</term>
        <listitem><para>The atomic object, in global or local memory.</para></listitem>
      </varlistentry>
      <varlistentry><term>desired</term><listitem><para>The value to store.</para></listitem></varlistentry>
      <varlistentry>
        <term>order</term>
        <listitem><para><constant>memory_order_relaxed</constant>, <constant>memory_order_release</constant> or
          <constant>memory_order_seq_cst</constant>, which is the order without
          <code>_explicit</code>.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>scope</term>
        <listitem><para>The work-items for which it is atomic and ordered; <constant>memory_scope_device</constant> if
          left out.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Writes an atomic object, which cannot be assigned with <code>=</code>. With release order or stronger, a
      work-item that acquires this value also sees your earlier writes. The acquire and acquire-release orders are not
      allowed.</para>
    <para>Plain stores from several work-items to one address are a data race, even if all write the same value. A
      relaxed atomic store is the well-defined way to raise a shared flag.</para>
  </refsect1>
  <x:facts>
    <x:equivalent types="int uint float" ptx="st.release.gpu.b32" cuda="cuda::atomic_ref::store">
      The instruction is for release order at device scope. <code>st.relaxed</code> is the relaxed form, and sequential
      consistency adds a <code>fence.sc</code> before it.
    </x:equivalent>
    <x:precondition function="*_explicit" holds="order != memory_order_acquire &amp;&amp; order !=
        memory_order_acq_rel">
      relaxed, release or seq_cst order, since a store cannot acquire
    </x:precondition>
    <x:precondition function="*_explicit" holds="scope != memory_scope_work_item">
      a scope wider than <constant>memory_scope_work_item</constant>
    </x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// Tells the host that another iteration is needed. The host clears *again before each launch.
kernel void converged(global const float *before, global const float *after, float limit, global atomic_int *again) {
  size_t i = get_global_id(0);
  if (fabs(after[i] - before[i]) > limit)
    atomic_store_explicit(again, 1, memory_order_relaxed, memory_scope_device);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>atomic_load</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_exchange</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_init</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory_order</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#atomic_store">OpenCL C: The atomic_store Functions</ulink></para>
  </refsect1>
</refentry>
