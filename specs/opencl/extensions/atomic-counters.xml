<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atomic-counters" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>Atomic counters</refname>
    <refpurpose>Counters that can only be incremented or decremented</refpurpose>
    <refclass>Extensions</refclass>
    <x:entry name="cl_ext_atomic_counters_32" kind="extension">The type counter32_t</x:entry>
    <x:entry name="counter32_t" kind="type" requires="cl_ext_atomic_counters_32"
        declaration="typedef __global struct __counter32 *counter32_t;">A 32-bit atomic counter</x:entry>
    <x:entry name="cl_ext_atomic_counters_64" kind="extension">The type counter64_t</x:entry>
    <x:entry name="counter64_t" kind="type" requires="cl_ext_atomic_counters_64"
        declaration="typedef __global struct __counter64 *counter64_t;">A 64-bit atomic counter</x:entry>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>An atomic counter is a kernel parameter that only <function>atomic_inc</function> and
      <function>atomic_dec</function> can touch, and one kernel may not apply both to it. The host passes a buffer whose
      first element is the starting value, and finds the final value there when the kernel has ended.</para>
    <para>Few drivers have these types. A <code>global uint *</code> does the same job everywhere.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>atomic_inc</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_atomic_counters_32.txt">cl_ext_atomic_counters_32</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_atomic_counters_64.txt">cl_ext_atomic_counters_64</ulink></para>
  </refsect1>
</refentry>
