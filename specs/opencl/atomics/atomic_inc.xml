<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomic_inc" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>atomic_inc</refname>
    <refpurpose>Count up or down by one atomically, and return the old value</refpurpose>
    <refclass>Atomics</refclass>
    <x:entry name="atomic_inc">Add 1 to a 32-bit integer atomically, and return the old value</x:entry>
    <x:entry name="atomic_dec">Subtract 1 from a 32-bit integer atomically, and return the old value</x:entry>
    <x:entry name="atom_inc">Extension form of atomic_inc, for 32 or 64 bits</x:entry>
    <x:entry name="atom_dec">Extension form of atomic_dec, for 32 or 64 bits</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      gentype atomic_inc(volatile space gentype *p);
      gentype atomic_dec(volatile space gentype *p);
    </synopsis>
    <x:where name="gentype" is="int uint"/>
    <x:where name="space" is="global local"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis>
      gentype atom_inc(volatile space gentype *p);
      gentype atom_dec(volatile space gentype *p);
    </synopsis>
    <x:where name="gentype" is="int uint long ulong"/>
    <x:where name="space" is="global local"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_ext_atomic_counters_32">
      uint atomic_inc(counter32_t counter);
      uint atomic_dec(counter32_t counter);
    </synopsis>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_ext_atomic_counters_64">
      ulong atomic_inc(counter64_t counter);
      ulong atomic_dec(counter64_t counter);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry><term>p</term><listitem><para>The counter.</para></listitem></varlistentry>
      <varlistentry>
        <term>counter</term>
        <listitem><para>A <citerefentry><refentrytitle>counter32_t</refentrytitle></citerefentry> or
          <citerefentry><refentrytitle>counter64_t</refentrytitle></citerefentry>, in place of a
          pointer.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>An indivisible <code>(*p)++</code> or <code>(*p)--</code>: it returns the value from before, so the call that
      takes a count down to zero returns 1. There is no bound, unlike in CUDA's <code>atomicInc</code> and
      <code>atomicDec</code>, and an unsigned counter wraps only at the ends of its type.</para>
    <para>Each caller gets a different number, in an order that changes from run to run. When the number is a slot in a
      list, check it against the capacity, since the counter keeps rising after the list is full.</para>
    <para>The <code>atomic_</code> spelling is core from OpenCL C 1.1, and the <code>atom_</code> one comes from
      extensions and alone has 64-bit forms. Both are relaxed, and are promised only work-group scope: see
      <citerefentry><refentrytitle>atomic-types</refentrytitle></citerefentry>. OpenCL C 2.0 deprecates them in favour
      of <function>atomic_fetch_add</function> and <function>atomic_fetch_sub</function>.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="atomic_inc atom_inc" types="int uint" ptx="atom.add.u32" cuda="atomicAdd">
      With an operand of 1. <code>atom.inc.u32</code> and <code>atomicInc</code> go back to 0 after a bound, and match
      only if that is 0xffffffff.
    </x:equivalent>
    <x:equivalent function="atomic_dec atom_dec" types="int uint" ptx="atom.add.u32" cuda="atomicSub">
      Add -1, or subtract 1. <code>atom.dec.u32</code> and <code>atomicDec</code> go from 0 to a bound, and match only
      if that is 0xffffffff.
    </x:equivalent>
    <x:equivalent function="atom_inc atom_dec" types="long ulong" ptx="atom.add.u64" cuda="atomicAdd">
      With an operand of 1 or -1. CUDA takes <code>unsigned long long</code> only.
    </x:equivalent>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// A histogram of bytes for each work-group, counted in local memory.
kernel void histogram(global const uchar *values, global uint *histograms) {
  local uint bins[256];
  size_t lane = get_local_id(0), size = get_local_size(0);
  for (size_t k = lane; k &lt; 256; k += size)
    bins[k] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_inc(&amp;bins[values[get_global_id(0)]]);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (size_t k = lane; k &lt; 256; k += size)
    histograms[get_group_id(0) * 256 + k] = bins[k];
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>atomic_add</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_fetch_add</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#atomic-legacy">OpenCL C: OpenCL C 1.x Legacy Atomics</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#atomic-legacy-int64">OpenCL C: Legacy 64-Bit Atomic Extensions</ulink></para>
  </refsect1>
</refentry>
