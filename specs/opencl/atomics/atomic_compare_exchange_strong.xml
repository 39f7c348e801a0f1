<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomic_compare_exchange_strong" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>atomic_compare_exchange</refname>
    <refpurpose>Replace an atomic value if it is the expected one</refpurpose>
    <refclass>Atomics</refclass>
    <x:entry name="atomic_compare_exchange_strong">Replace an atomic value if it is the expected one</x:entry>
    <x:entry name="atomic_compare_exchange_strong_explicit">
      Replace an atomic value if it is the expected one, with given orders and scope
    </x:entry>
    <x:entry name="atomic_compare_exchange_weak">
      Try to replace an expected atomic value; may fail for no reason
    </x:entry>
    <x:entry name="atomic_compare_exchange_weak_explicit">
      Try to replace an expected atomic value, with given orders and scope; may fail for no reason
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      bool atomic_compare_exchange_strong(volatile space atomic_int *object, space int *expected, int desired);
      bool atomic_compare_exchange_strong_explicit(volatile space atomic_int *object, space int *expected,
          int desired, memory_order success, memory_order failure);
      bool atomic_compare_exchange_strong_explicit(volatile space atomic_int *object, space int *expected,
          int desired, memory_order success, memory_order failure, memory_scope scope);
      bool atomic_compare_exchange_weak(volatile space atomic_int *object, space int *expected, int desired);
      bool atomic_compare_exchange_weak_explicit(volatile space atomic_int *object, space int *expected, int desired,
          memory_order success, memory_order failure);
      bool atomic_compare_exchange_weak_explicit(volatile space atomic_int *object, space int *expected, int desired,
          memory_order success, memory_order failure, memory_scope scope);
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
        <term>expected</term>
        <listitem><para>Points to the value that the object should have. On failure it receives the value that was
          found.</para></listitem>
      </varlistentry>
      <varlistentry><term>desired</term><listitem><para>The value to store on a match.</para></listitem></varlistentry>
      <varlistentry>
        <term>success</term>
        <listitem><para>The order of the update if it happens. Without <code>_explicit</code>, both orders are
          <constant>memory_order_seq_cst</constant>.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>failure</term>
        <listitem><para>The order of the load if it does not. It cannot be release or acquire-release, nor stronger than
          <parameter>success</parameter>.</para></listitem>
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
    <para>If the object holds <code>*expected</code>, stores <parameter>desired</parameter> and returns true. Otherwise
      it overwrites <code>*expected</code> with the value found and returns false, so reset that before you try another
      object. The weak forms may fail even on a match, and belong in a loop.</para>
    <para>Use a strong form when one attempt decides something, such as who owns a slot. In a retry loop there is no
      need to load again, since a failure has already refreshed <code>*expected</code>.</para>
    <para>Bits are compared, not numbers. For <type>atomic_float</type>, +0 does not match -0, and a NaN matches the
      same NaN.</para>
    <para>The legacy <function>atomic_cmpxchg</function> differs on both counts: it takes the expected value directly,
      and returns the old value.</para>
  </refsect1>
  <x:facts>
    <x:equivalent types="int uint float" ptx="atom.cas.b32" cuda="atomicCAS">
      They take the expected bits by value and return the old ones. As written, they are relaxed and have device scope.
    </x:equivalent>
    <x:equivalent types="long ulong double" ptx="atom.cas.b64" cuda="atomicCAS">
      They take the expected bits by value and return the old ones. As written, they are relaxed and have device scope.
    </x:equivalent>
    <x:precondition function="*_explicit" holds="failure != memory_order_release &amp;&amp; failure !=
        memory_order_acq_rel">
      relaxed, acquire or seq_cst order for <parameter>failure</parameter>, which only loads
    </x:precondition>
    <x:precondition function="*_explicit" holds="failure == memory_order_relaxed || success == memory_order_seq_cst ||
        (failure == memory_order_acquire &amp;&amp; success != memory_order_relaxed)">
      an order for <parameter>failure</parameter> that is no stronger than that for <parameter>success</parameter>
    </x:precondition>
    <x:precondition function="*_explicit" holds="scope != memory_scope_work_item">
      a scope wider than <constant>memory_scope_work_item</constant>
    </x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// Multiplies into shared products, an update for which there is no atomic function.
kernel void attenuate(global const float *factors, global const uint *targets, global atomic_float *products) {
  size_t i = get_global_id(0);
  global atomic_float *product = &amp;products[targets[i]];
  float seen = atomic_load_explicit(product, memory_order_relaxed);
  while (!atomic_compare_exchange_weak_explicit(product, &amp;seen, seen * factors[i], memory_order_relaxed,
                                                memory_order_relaxed)) {
  }
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>atomic_exchange</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_cmpxchg</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory_order</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#atomic_compare_exchange">OpenCL C: The atomic_compare_exchange Functions</ulink></para>
  </refsect1>
</refentry>
