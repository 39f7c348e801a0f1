<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomic_exchange" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>atomic_exchange</refname>
    <refpurpose>Replace the value of an atomic object, and return the old one</refpurpose>
    <refclass>Atomics</refclass>
    <x:entry name="atomic_exchange">
      Replace an atomic value and return the old one, with sequential consistency
    </x:entry>
    <x:entry name="atomic_exchange_explicit">
      Replace an atomic value and return the old one, with a given order and scope
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      int atomic_exchange(volatile space atomic_int *object, int desired);
      int atomic_exchange_explicit(volatile space atomic_int *object, int desired, memory_order order);
      int atomic_exchange_explicit(volatile space atomic_int *object, int desired, memory_order order,
          memory_scope scope);
      float atomic_exchange(volatile space atomic_float *object, float desired);
      float atomic_exchange_explicit(volatile space atomic_float *object, float desired, memory_order order);
      float atomic_exchange_explicit(volatile space atomic_float *object, float desired, memory_order order,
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
        <listitem><para>How the operation orders other accesses. Without <code>_explicit</code> it is
          <constant>memory_order_seq_cst</constant>.</para></listitem>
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
    <para>Stores <parameter>desired</parameter> and returns the value that it replaced, in one indivisible step. It
      always stores; to store only over a certain value, use <function>atomic_compare_exchange_strong</function>. Each
      old value goes to exactly one caller, so exchanging in a marker is a way to claim an item.</para>
    <para>It both reads and writes, so every memory order is valid. It takes the floating atomic types as well as the
      integers. If you ignore the result, <function>atomic_store</function> does the job.</para>
  </refsect1>
  <x:facts>
    <x:equivalent types="int uint float" ptx="atom.exch.b32" cuda="atomicExch">
      As written, they are relaxed and have device scope.
    </x:equivalent>
    <x:equivalent types="long ulong double" ptx="atom.exch.b64" cuda="atomicExch">
      As written, they are relaxed and have device scope. CUDA takes the bits as <code>unsigned long long</code>.
    </x:equivalent>
    <x:precondition function="*_explicit" holds="scope != memory_scope_work_item">
      a scope wider than <constant>memory_scope_work_item</constant>
    </x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// Of all the edges that lead to a vertex, exactly one is the first to visit it in this round.
kernel void visit(global const uint *targets, global atomic_uint *last_round, uint round_number, global uchar *first) {
  size_t i = get_global_id(0);
  uint before = atomic_exchange_explicit(&amp;last_round[targets[i]], round_number, memory_order_relaxed);
  first[i] = before != round_number;
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>atomic_compare_exchange_strong</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_store</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_xchg</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#atomic_exchange">OpenCL C: The atomic_exchange Functions</ulink></para>
  </refsect1>
</refentry>
