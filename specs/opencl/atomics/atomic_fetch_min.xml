<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomic_fetch_min" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>atomic_fetch_min</refname>
    <refpurpose>Keep the smaller or larger value in an atomic object, and return the old one</refpurpose>
    <refclass>Atomics</refclass>
    <x:entry name="atomic_fetch_min">Lower an atomic object to a value and return the old one</x:entry>
    <x:entry name="atomic_fetch_min_explicit">
      Lower an atomic object to a value and return the old one, with a given order and scope
    </x:entry>
    <x:entry name="atomic_fetch_max">Raise an atomic object to a value and return the old one</x:entry>
    <x:entry name="atomic_fetch_max_explicit">
      Raise an atomic object to a value and return the old one, with a given order and scope
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      int atomic_fetch_min(volatile space atomic_int *object, int operand);
      int atomic_fetch_min_explicit(volatile space atomic_int *object, int operand, memory_order order);
      int atomic_fetch_min_explicit(volatile space atomic_int *object, int operand, memory_order order,
          memory_scope scope);
      float atomic_fetch_min(volatile space atomic_float *object, float operand);
      float atomic_fetch_min_explicit(volatile space atomic_float *object, float operand, memory_order order);
      float atomic_fetch_min_explicit(volatile space atomic_float *object, float operand, memory_order order,
          memory_scope scope);
      int atomic_fetch_max(volatile space atomic_int *object, int operand);
      int atomic_fetch_max_explicit(volatile space atomic_int *object, int operand, memory_order order);
      int atomic_fetch_max_explicit(volatile space atomic_int *object, int operand, memory_order order,
          memory_scope scope);
      float atomic_fetch_max(volatile space atomic_float *object, float operand);
      float atomic_fetch_max_explicit(volatile space atomic_float *object, float operand, memory_order order);
      float atomic_fetch_max_explicit(volatile space atomic_float *object, float operand, memory_order order,
          memory_scope scope);
    </synopsis>
    <x:where name="space" is="global local generic"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>object</term>
        <listitem><para>The smallest or largest value so far. Its type decides whether the comparison is
          signed.</para></listitem>
      </varlistentry>
      <varlistentry><term>operand</term><listitem><para>The candidate.</para></listitem></varlistentry>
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
    <para>Stores the smaller or larger of the object's value and <parameter>operand</parameter>, in one indivisible
      step. It returns the old value, so compare that with <parameter>operand</parameter> to learn whether you improved
      on it. Start the object at the far end of its type, not at zero.</para>
    <para>The floating-point forms come from <code>cl_ext_float_atomics</code>, with a feature macro for each width and
      address space, such as <code>__opencl_c_ext_fp32_global_atomic_min_max</code>. A number wins over a quiet NaN,
      whichever side that is on. A signalling NaN may win or lose, and +0 against -0 may give either.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="atomic_fetch_min atomic_fetch_min_explicit" types="int" ptx="atom.min.s32"
        cuda="atomicMin">Relaxed, at device scope.</x:equivalent>
    <x:equivalent function="atomic_fetch_min atomic_fetch_min_explicit" types="uint" ptx="atom.min.u32"
        cuda="atomicMin">Relaxed, at device scope.</x:equivalent>
    <x:equivalent function="atomic_fetch_min atomic_fetch_min_explicit" types="long" ptx="atom.min.s64"
        cuda="atomicMin">Relaxed, at device scope.</x:equivalent>
    <x:equivalent function="atomic_fetch_min atomic_fetch_min_explicit" types="ulong" ptx="atom.min.u64"
        cuda="atomicMin">Relaxed, at device scope.</x:equivalent>
    <x:equivalent function="atomic_fetch_max atomic_fetch_max_explicit" types="int" ptx="atom.max.s32"
        cuda="atomicMax">Relaxed, at device scope.</x:equivalent>
    <x:equivalent function="atomic_fetch_max atomic_fetch_max_explicit" types="uint" ptx="atom.max.u32"
        cuda="atomicMax">Relaxed, at device scope.</x:equivalent>
    <x:equivalent function="atomic_fetch_max atomic_fetch_max_explicit" types="long" ptx="atom.max.s64"
        cuda="atomicMax">Relaxed, at device scope.</x:equivalent>
    <x:equivalent function="atomic_fetch_max atomic_fetch_max_explicit" types="ulong" ptx="atom.max.u64"
        cuda="atomicMax">Relaxed, at device scope.</x:equivalent>
    <x:precondition function="*_explicit" holds="scope != memory_scope_work_item">
      a scope wider than <constant>memory_scope_work_item</constant>
    </x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// One round of shortest paths. Each edge is (from, to, length), and unreached vertices hold UINT_MAX.
kernel void relax(global const uint4 *edges, global atomic_uint *distances, global atomic_int *changed) {
  uint4 edge = edges[get_global_id(0)];
  uint offer = add_sat(atomic_load_explicit(&amp;distances[edge.x], memory_order_relaxed), edge.z);
  if (offer &lt; atomic_fetch_min_explicit(&amp;distances[edge.y], offer, memory_order_relaxed))
    atomic_store_explicit(changed, 1, memory_order_relaxed);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>atomic_min</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_fetch_add</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fmin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory_order</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#atomic_fetch_key">OpenCL C: The atomic_fetch and modify Functions</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_float_atomics.html">cl_ext_float_atomics</ulink></para>
  </refsect1>
</refentry>
