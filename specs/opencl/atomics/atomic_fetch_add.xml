<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomic_fetch_add" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>atomic_fetch_add</refname>
    <refpurpose>Add to or subtract from an atomic object, and return the old value</refpurpose>
    <refclass>Atomics</refclass>
    <x:entry name="atomic_fetch_add">Add to an atomic object and return the old value</x:entry>
    <x:entry name="atomic_fetch_add_explicit">
      Add to an atomic object and return the old value, with a given order and scope
    </x:entry>
    <x:entry name="atomic_fetch_sub">Subtract from an atomic object and return the old value</x:entry>
    <x:entry name="atomic_fetch_sub_explicit">
      Subtract from an atomic object and return the old value, with a given order and scope
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      int atomic_fetch_add(volatile space atomic_int *object, int operand);
      int atomic_fetch_add_explicit(volatile space atomic_int *object, int operand, memory_order order);
      int atomic_fetch_add_explicit(volatile space atomic_int *object, int operand, memory_order order,
          memory_scope scope);
      float atomic_fetch_add(volatile space atomic_float *object, float operand);
      float atomic_fetch_add_explicit(volatile space atomic_float *object, float operand, memory_order order);
      float atomic_fetch_add_explicit(volatile space atomic_float *object, float operand, memory_order order,
          memory_scope scope);
      int atomic_fetch_sub(volatile space atomic_int *object, int operand);
      int atomic_fetch_sub_explicit(volatile space atomic_int *object, int operand, memory_order order);
      int atomic_fetch_sub_explicit(volatile space atomic_int *object, int operand, memory_order order,
          memory_scope scope);
      float atomic_fetch_sub(volatile space atomic_float *object, float operand);
      float atomic_fetch_sub_explicit(volatile space atomic_float *object, float operand, memory_order order);
      float atomic_fetch_sub_explicit(volatile space atomic_float *object, float operand, memory_order order,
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
        <listitem><para>The amount to add or subtract. For <type>atomic_uintptr_t</type> it is a <type>ptrdiff_t</type>,
          and is not scaled as in pointer arithmetic.</para></listitem>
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
    <para>Adds or subtracts <parameter>operand</parameter> in one indivisible step, and returns the value from before.
      Integers wrap on overflow, signed ones too. The forms without <code>_explicit</code> are sequentially consistent
      across the device, which a plain counter does not need: pass <constant>memory_order_relaxed</constant>.</para>
    <para>The floating-point forms come from <code>cl_ext_float_atomics</code>, with a feature macro for each width and
      address space, such as <code>__opencl_c_ext_fp32_global_atomic_add</code>. Test that macro, not the extension's.
      Without it, loop on <function>atomic_compare_exchange_weak</function>.</para>
    <para>A floating-point sum depends on the order in which work-items arrive, so it varies from run to run. It also
      stalls: adding 1 to a <type>float</type> of 2<superscript>24</superscript>, or to a <type>half</type> of 2048,
      changes nothing. For a repeatable total, scale the terms and add them as integers.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="atomic_fetch_add atomic_fetch_add_explicit" types="int uint" ptx="atom.add.u32"
        cuda="atomicAdd">As written, they are relaxed and have device scope.</x:equivalent>
    <x:equivalent function="atomic_fetch_add atomic_fetch_add_explicit" types="long ulong" ptx="atom.add.u64"
        cuda="atomicAdd">Relaxed, at device scope. CUDA takes <code>unsigned long long</code> only.</x:equivalent>
    <x:equivalent function="atomic_fetch_add atomic_fetch_add_explicit" types="half" ptx="atom.add.noftz.f16"
        cuda="atomicAdd">Relaxed, at device scope.</x:equivalent>
    <x:equivalent function="atomic_fetch_add atomic_fetch_add_explicit" types="float" ptx="atom.add.f32"
        cuda="atomicAdd">
      Relaxed, at device scope. They flush subnormals in global memory, but not in shared memory.
    </x:equivalent>
    <x:equivalent function="atomic_fetch_add atomic_fetch_add_explicit" types="double" ptx="atom.add.f64"
        cuda="atomicAdd">Relaxed, at device scope.</x:equivalent>
    <x:equivalent function="atomic_fetch_sub atomic_fetch_sub_explicit" types="int uint" ptx="atom.add.u32"
        cuda="atomicSub">
      Relaxed, at device scope. In PTX, and for other types in CUDA, add the negated operand.
    </x:equivalent>
    <x:precondition function="*_explicit" holds="scope != memory_scope_work_item">
      a scope wider than <constant>memory_scope_work_item</constant>
    </x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// Appends the indices of the values above a limit. *count starts at 0, and may end above the capacity.
kernel void collect(global const float *values, float limit, global atomic_uint *count, global uint *list,
                    uint capacity) {
  uint i = (uint)get_global_id(0);
  if (values[i] > limit) {
    uint slot = atomic_fetch_add_explicit(count, 1u, memory_order_relaxed, memory_scope_device);
    if (slot &lt; capacity)
      list[slot] = i;
  }
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>atomic_add</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_fetch_min</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory_order</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory_scope</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>work_group_reduce_add</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#atomic_fetch_key">OpenCL C: The atomic_fetch and modify Functions</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_float_atomics.html">cl_ext_float_atomics</ulink></para>
  </refsect1>
</refentry>
