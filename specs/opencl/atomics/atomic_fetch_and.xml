<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomic_fetch_and" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>atomic_fetch_and</refname>
    <refpurpose>Clear, set or flip bits of an atomic integer, and return the old value</refpurpose>
    <refclass>Atomics</refclass>
    <x:entry name="atomic_fetch_and">Clear bits of an atomic integer and return the old value</x:entry>
    <x:entry name="atomic_fetch_and_explicit">
      Clear bits of an atomic integer and return the old value, with a given order and scope
    </x:entry>
    <x:entry name="atomic_fetch_or">Set bits of an atomic integer and return the old value</x:entry>
    <x:entry name="atomic_fetch_or_explicit">
      Set bits of an atomic integer and return the old value, with a given order and scope
    </x:entry>
    <x:entry name="atomic_fetch_xor">Flip bits of an atomic integer and return the old value</x:entry>
    <x:entry name="atomic_fetch_xor_explicit">
      Flip bits of an atomic integer and return the old value, with a given order and scope
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      uint atomic_fetch_and(volatile space atomic_uint *object, uint operand);
      uint atomic_fetch_and_explicit(volatile space atomic_uint *object, uint operand, memory_order order);
      uint atomic_fetch_and_explicit(volatile space atomic_uint *object, uint operand, memory_order order,
          memory_scope scope);
      uint atomic_fetch_or(volatile space atomic_uint *object, uint operand);
      uint atomic_fetch_or_explicit(volatile space atomic_uint *object, uint operand, memory_order order);
      uint atomic_fetch_or_explicit(volatile space atomic_uint *object, uint operand, memory_order order,
          memory_scope scope);
      uint atomic_fetch_xor(volatile space atomic_uint *object, uint operand);
      uint atomic_fetch_xor_explicit(volatile space atomic_uint *object, uint operand, memory_order order);
      uint atomic_fetch_xor_explicit(volatile space atomic_uint *object, uint operand, memory_order order,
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
      <varlistentry>
        <term>operand</term>
        <listitem><para>The bits to keep (and), to set (or) or to flip (xor).</para></listitem>
      </varlistentry>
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
    <para>An indivisible <code>&amp;=</code>, <code>|=</code> or <code>^=</code> on an atomic integer, which returns the
      whole word as it was before. Mask the result to learn whether your bit was already set. To clear bits, pass the
      complement of their mask to <function>atomic_fetch_and</function>.</para>
    <para>There are no 8-bit or 16-bit atomic integers, but these can change one field of a word and leave its
      neighbours alone. Clearing a field and then setting it is two steps, though; to replace it in one, loop on
      <function>atomic_compare_exchange_weak</function>.</para>
    <para>With a 64-bit object, complement a 64-bit mask. <code>~1u</code> widens with zeros, and clears the upper half
      too.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="atomic_fetch_and atomic_fetch_and_explicit" types="int uint" ptx="atom.and.b32"
        cuda="atomicAnd">Relaxed, at device scope.</x:equivalent>
    <x:equivalent function="atomic_fetch_and atomic_fetch_and_explicit" types="long ulong" ptx="atom.and.b64"
        cuda="atomicAnd">Relaxed, at device scope.</x:equivalent>
    <x:equivalent function="atomic_fetch_or atomic_fetch_or_explicit" types="int uint" ptx="atom.or.b32"
        cuda="atomicOr">Relaxed, at device scope.</x:equivalent>
    <x:equivalent function="atomic_fetch_or atomic_fetch_or_explicit" types="long ulong" ptx="atom.or.b64"
        cuda="atomicOr">Relaxed, at device scope.</x:equivalent>
    <x:equivalent function="atomic_fetch_xor atomic_fetch_xor_explicit" types="int uint" ptx="atom.xor.b32"
        cuda="atomicXor">Relaxed, at device scope.</x:equivalent>
    <x:equivalent function="atomic_fetch_xor atomic_fetch_xor_explicit" types="long ulong" ptx="atom.xor.b64"
        cuda="atomicXor">Relaxed, at device scope.</x:equivalent>
    <x:precondition function="*_explicit" holds="scope != memory_scope_work_item">
      a scope wider than <constant>memory_scope_work_item</constant>
    </x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// Returns slots to a pool that keeps one bit for each, and reports those that were already free.
kernel void release_slots(global const uint *slots, global atomic_uint *in_use, global uchar *freed_twice) {
  size_t i = get_global_id(0);
  uint bit = 1u &lt;&lt; (slots[i] % 32);
  uint before = atomic_fetch_and_explicit(&amp;in_use[slots[i] / 32], ~bit, memory_order_relaxed);
  freed_twice[i] = (before &amp; bit) == 0;
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>atomic_and</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_flag_test_and_set</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory_order</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#atomic_fetch_key">OpenCL C: The atomic_fetch and modify Functions</ulink></para>
  </refsect1>
</refentry>
