<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomic_load" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>atomic_load</refname>
    <refpurpose>Read an atomic object</refpurpose>
    <refclass>Atomics</refclass>
    <x:entry name="atomic_load">Read an atomic object, with sequential consistency</x:entry>
    <x:entry name="atomic_load_explicit">Read an atomic object, with a given order and scope</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      int atomic_load(volatile space atomic_int *object);
      int atomic_load_explicit(volatile space atomic_int *object, memory_order order);
      int atomic_load_explicit(volatile space atomic_int *object, memory_order order, memory_scope scope);
      float atomic_load(volatile space atomic_float *object);
      float atomic_load_explicit(volatile space atomic_float *object, memory_order order);
      float atomic_load_explicit(volatile space atomic_float *object, memory_order order, memory_scope scope);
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
      <varlistentry>
        <term>order</term>
        <listitem><para><constant>memory_order_relaxed</constant>, <constant>memory_order_acquire</constant> or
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
    <para>Returns the value of an atomic object, which must not be read with <code>*</code>, even where the compiler
      lets that pass. With acquire order or stronger, you also see what was written before the release that stored this
      value. Do not spin on it to wait for another work-item: that one is not promised to run while you wait.</para>
    <para>A load followed by <function>atomic_store</function> is two operations, and another work-item can come between
      them. To update a value, use <function>atomic_fetch_add</function> or a loop on
      <function>atomic_compare_exchange_weak</function>.</para>
    <para>The pointer cannot be to <code>const</code>, so a kernel that only reads the object must still declare it
      writable.</para>
  </refsect1>
  <x:facts>
    <x:equivalent types="int uint float" ptx="ld.acquire.gpu.b32" cuda="cuda::atomic_ref::load">
      The instruction is for acquire order at device scope. <code>ld.relaxed</code> is the relaxed form, and sequential
      consistency adds a <code>fence.sc</code> before it.
    </x:equivalent>
    <x:precondition function="*_explicit" holds="order != memory_order_release &amp;&amp; order !=
        memory_order_acq_rel">
      relaxed, acquire or seq_cst order, since a load cannot release
    </x:precondition>
    <x:precondition function="*_explicit" holds="scope != memory_scope_work_item">
      a scope wider than <constant>memory_scope_work_item</constant>
    </x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// Searches for a key, and gives up early once any work-item has found it. *found starts at -1.
kernel void find(global const uint *values, int count, uint key, global atomic_int *found) {
  for (size_t i = get_global_id(0); i &lt; (size_t)count; i += get_global_size(0)) {
    if (atomic_load_explicit(found, memory_order_relaxed, memory_scope_device) >= 0)
      return;
    if (values[i] == key)
      atomic_store_explicit(found, (int)i, memory_order_relaxed, memory_scope_device);
  }
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>atomic_store</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory_order</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory_scope</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic-types</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#atomic_load">OpenCL C: The atomic_load Functions</ulink></para>
  </refsect1>
</refentry>
