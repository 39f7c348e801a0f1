<?xml version="1.0" encoding="UTF-8"?>
<refentry id="cl-std" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>-cl-std</refname>
    <refpurpose>Choose the version of OpenCL C</refpurpose>
    <refclass>Build options</refclass>
    <x:entry name="-cl-std" kind="option">
      Choose the language version: -cl-std=CL1.1, CL1.2, CL2.0, CL3.0 or CL3.1
    </x:entry>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Without <code>-cl-std</code>, a program is compiled as the newest OpenCL C 1.x that the device has, even on a
      3.0 device. Ask for <code>-cl-std=CL2.0</code> or <code>-cl-std=CL3.0</code> to use anything later. The build
      fails if the device lacks that version, and a 3.0 device need not have 2.0.</para>
    <para>Give the option always, since not every driver keeps to the default: PoCL 3.1 compiles as 3.0 without it.
      <code>CL_DEVICE_OPENCL_C_ALL_VERSIONS</code> lists what a 3.0 device accepts, and
      <citerefentry><refentrytitle>__OPENCL_C_VERSION__</refentrytitle></citerefentry> shows what was chosen.</para>
    <para>There is no OpenCL C 2.1 or 2.2. <code>CLC++</code> selects C++ for OpenCL, a different language, on devices
      with <code>cl_ext_cxx_for_opencl</code>.</para>
    <para>From 2.0 on, a launch may also have a smaller last work-group; see
      <citerefentry><refentrytitle>-cl-uniform-work-group-size</refentrytitle></citerefentry>.</para>
    <para>OpenCL C 3.1 is 3.0 with more that every device must have: sub-groups with their extended types, shuffles and
      rotations, the extended bit operations, the packed integer dot products, and <code>z</code> and <code>t</code> in
      <function>printf</function>.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>version-macros</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>feature-macros</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>build-options</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#opencl-c-version">OpenCL API: Options Controlling the OpenCL C Version</ulink></para>
  </refsect1>
</refentry>
