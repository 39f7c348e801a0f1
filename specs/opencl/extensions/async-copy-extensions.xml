<?xml version="1.0" encoding="UTF-8"?>
<refentry id="async-copy-extensions" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>Asynchronous copy extensions</refname>
    <refpurpose>Copies of 2D and 3D tiles, and ordering between copies</refpurpose>
    <refclass>Extensions</refclass>
    <x:entry name="cl_khr_extended_async_copies" kind="extension">
      async_work_group_copy_2D2D and _3D3D, which copy a tile in one call
    </x:entry>
    <x:entry name="cl_khr_async_work_group_copy_fence" kind="extension">
      async_work_group_copy_fence, which orders one copy after another
    </x:entry>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>The core asynchronous copies move one run of elements, and are not ordered among themselves. These extensions
      add copies of rectangular tiles, and a fence that orders copies without waiting for them.</para>
    <para>Without them, issue one <function>async_work_group_copy</function> for each row, sharing an event, and call
      <function>wait_group_events</function> before a copy that reuses the same memory.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>async_work_group_copy</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>async_work_group_copy_2D2D</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>async_work_group_copy_fence</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>wait_group_events</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#extended-async-copies">OpenCL C: Extended Async Copy Functions</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#cl_khr_async_work_group_copy_fence">OpenCL C: Async Work-group Copy Fence</ulink></para>
  </refsect1>
</refentry>
