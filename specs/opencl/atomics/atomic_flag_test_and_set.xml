<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomic_flag_test_and_set" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>atomic_flag</refname>
    <refpurpose>Set or clear an atomic flag</refpurpose>
    <refclass>Atomics</refclass>
    <x:entry name="atomic_flag_test_and_set">Set a flag, and return whether it was set already</x:entry>
    <x:entry name="atomic_flag_test_and_set_explicit">
      Set a flag and return whether it was set already, with a given order and scope
    </x:entry>
    <x:entry name="atomic_flag_clear">Clear a flag</x:entry>
    <x:entry name="atomic_flag_clear_explicit">Clear a flag, with a given order and scope</x:entry>
    <x:entry name="atomic_flag" kind="type" since="CL2.0">A 32-bit atomic object that is either set or clear</x:entry>
    <x:entry name="ATOMIC_FLAG_INIT" kind="macro" since="CL2.0">
      Initialiser that makes an atomic_flag at program scope clear
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      bool atomic_flag_test_and_set(volatile space atomic_flag *object);
      bool atomic_flag_test_and_set_explicit(volatile space atomic_flag *object, memory_order order);
      bool atomic_flag_test_and_set_explicit(volatile space atomic_flag *object, memory_order order,
          memory_scope scope);
      void atomic_flag_clear(volatile space atomic_flag *object);
      void atomic_flag_clear_explicit(volatile space atomic_flag *object, memory_order order);
      void atomic_flag_clear_explicit(volatile space atomic_flag *object, memory_order order, memory_scope scope);
    </synopsis>
    <x:where name="space" is="global local generic"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>object</term>
        <listitem><para>The flag, in global or local memory.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>order</term>
        <listitem><para>How the operation orders other accesses. Without <code>_explicit</code> it is
          <constant>memory_order_seq_cst</constant>. Clearing does not allow acquire or
          acquire-release.</para></listitem>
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
    <para><function>atomic_flag_test_and_set</function> sets an <type>atomic_flag</type> and returns its earlier state,
      so the caller that gets false is the winner. <function>atomic_flag_clear</function> resets it. A spin lock made
      from them can hang, because the work-item that holds the lock is not promised to run while others spin.</para>
    <para>Use a flag for work that one caller does and the others skip. If it guards data, set it with acquire order and
      clear it with release. It cannot be read without setting it; use an <type>atomic_int</type> for that.</para>
    <para>A flag is a 32-bit integer in which 0 means clear, so the host can zero a buffer of them.
      <constant>ATOMIC_FLAG_INIT</constant> is only for a global variable at program scope. Clear a local flag from one
      work-item, and follow that with a barrier.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="atomic_flag_test_and_set atomic_flag_test_and_set_explicit" ptx="atom.exch.b32"
        cuda="atomicExch">With an operand of 1. As written, they are relaxed and have device scope.</x:equivalent>
    <x:equivalent function="atomic_flag_clear atomic_flag_clear_explicit" ptx="st.release.gpu.b32">
      With an operand of 0, for release order at device scope.
    </x:equivalent>
    <x:precondition function="atomic_flag_clear_explicit" holds="order != memory_order_acquire &amp;&amp; order !=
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
// Records the details of one bad value. Later finders skip the report, and none waits. *reported starts clear.
kernel void validate(global const float *values, global atomic_flag *reported, global uint *where, global float *what) {
  uint i = (uint)get_global_id(0);
  if (!isfinite(values[i]) &amp;&amp; !atomic_flag_test_and_set_explicit(reported, memory_order_relaxed)) {
    *where = i;
    *what = values[i];
  }
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>atomic_exchange</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic-types</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory_order</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#atomic_flag">OpenCL C: Atomic Flag Type and Operations</ulink></para>
  </refsect1>
</refentry>
