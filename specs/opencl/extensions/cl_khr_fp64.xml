<?xml version="1.0" encoding="UTF-8"?>
<refentry id="cl_khr_fp64" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>cl_khr_fp64</refname>
    <refpurpose>Arithmetic in double precision</refpurpose>
    <refclass>Extensions</refclass>
    <x:entry name="cl_khr_fp64" kind="extension">The double type, its vectors and its built-in functions</x:entry>
    <x:entry name="__opencl_c_fp64" kind="extension" since="CL3.0">
      The OpenCL C 3.0 feature macro for the double type
    </x:entry>
    <x:entry name="cl_amd_fp64" kind="extension">
      AMD's older subset of cl_khr_fp64, with no promise of accuracy
    </x:entry>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Double precision is optional in every version. Test <code>cl_khr_fp64</code>, or <code>__opencl_c_fp64</code>
      in OpenCL C 3.0; the specification asks for the <code>EXTENSION</code> pragma only before 1.2. Where
      <type>double</type> exists, a literal such as <code>0.1</code> is one, and silently turns <type>float</type>
      arithmetic into much slower double arithmetic.</para>
    <para>Where it does not exist, the compiler may narrow such literals to <type>float</type>, and Clang does so with a
      warning. The same source can thus give different results on two devices. Write the <code>f</code> suffix.</para>
    <para>The guarantees are stronger than for <type>float</type>: division and <function>sqrt</function> are correctly
      rounded, and subnormals are supported. The <code>native_</code> and <code>half_</code> functions have no
      <type>double</type> forms. On the host, a non-zero <code>CL_DEVICE_DOUBLE_FP_CONFIG</code> means that the type is
      there.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
#ifndef cl_khr_fp64
#error "This kernel needs double precision"
#endif
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// Subtracts a large origin in double, so that float is enough for what remains.
kernel void recentre(global const double2 *world, double2 origin, global float2 *nearby) {
  size_t i = get_global_id(0);
  nearby[i] = convert_float2(world[i] - origin);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>double-limits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>double-constants</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>-cl-single-precision-constant</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>EXTENSION</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#double-precision-support">OpenCL C: Double-Precision Floating-Point Support</ulink></para>
  </refsect1>
</refentry>
