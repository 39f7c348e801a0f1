<?xml version="1.0" encoding="UTF-8"?>
<refentry id="work-group-features" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>Work-group collective features</refname>
    <refpurpose>Reductions, scans and broadcasts across a work-group</refpurpose>
    <refclass>Extensions</refclass>
    <x:entry name="__opencl_c_work_group_collective_functions" kind="extension" since="CL3.0">
      Work-group votes, broadcasts, reductions and scans
    </x:entry>
    <x:entry name="cl_khr_work_group_uniform_arithmetic" kind="extension">
      Work-group reductions and scans by product, bitwise and logical operators
    </x:entry>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Functions such as <function>work_group_reduce_add</function> are always in OpenCL C 2.0 and optional in 3.0.
      The core set has sum, minimum and maximum, and the extension adds the other operators. Every work-item of the
      group must reach the call, as with a barrier.</para>
    <para>Where they are missing, reduce through a <code>local</code> array with <function>barrier</function>;
      <citerefentry><refentrytitle>reqd_work_group_size</refentrytitle></citerefentry> has an example.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>work_group_reduce_add</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>work_group_broadcast</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>work_group_reduce_mul</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>work_group_reduce_and</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>feature-macros</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#work-group-functions">OpenCL C: Work-group Collective Functions</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#cl_khr_work_group_uniform_arithmetic">OpenCL C: Work-group Collective Uniform Arithmetic Functions</ulink></para>
  </refsect1>
</refentry>
