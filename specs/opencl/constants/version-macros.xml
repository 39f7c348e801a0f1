<?xml version="1.0" encoding="UTF-8"?>
<refentry id="version-macros" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>Version macros</refname>
    <refpurpose>Test the version of the language or the device</refpurpose>
    <refclass>Constants</refclass>
    <x:entry name="__OPENCL_C_VERSION__" kind="macro" since="CL1.2">
      The language version being compiled, such as 120 or 300
    </x:entry>
    <x:entry name="__OPENCL_VERSION__" kind="macro">
      The device's OpenCL version, not the language's; deprecated by OpenCL 2.1
    </x:entry>
    <x:entry name="CL_VERSION_1_0" kind="constant" value="100">The number of version 1.0</x:entry>
    <x:entry name="CL_VERSION_1_1" kind="constant" value="110">The number of version 1.1</x:entry>
    <x:entry name="CL_VERSION_1_2" kind="constant" value="120">The number of version 1.2</x:entry>
    <x:entry name="CL_VERSION_2_0" kind="constant" value="200">The number of version 2.0</x:entry>
    <x:entry name="CL_VERSION_3_0" kind="constant" value="300">The number of version 3.0</x:entry>
    <x:entry name="CL_VERSION_3_1" kind="macro" since="CL3.1">The number of version 3.1, which is 310</x:entry>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>To learn which language you are compiling, compare <code>__OPENCL_C_VERSION__</code> with a plain number such
      as 200. An older compiler lacks the newer <code>CL_VERSION_</code> macros, and in <code>#if</code> a missing macro
      counts as 0, so the test passes by mistake. Version 3.0 does not imply the features of 2.0; test their own
      macros.</para>
    <para><code>__OPENCL_C_VERSION__</code> follows <citerefentry><refentrytitle>-cl-std</refentrytitle></citerefentry>.
      <code>__OPENCL_VERSION__</code> describes the device, so it can be 300 while the language is 1.2. On a device
      newer than 2.0 it may be any number above 200, and offline Clang does not define it.</para>
    <para><code>#ifdef CL_VERSION_2_0</code> tells you nothing: Clang defines all of these up to 3.0 in every language
      version.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
#if __OPENCL_C_VERSION__ &gt;= 200
#define LINEAR_ID() get_global_linear_id()
#else
#define LINEAR_ID() (get_global_id(1) * get_global_size(0) + get_global_id(0))
#endif

// For a two-dimensional launch with no offset.
kernel void clear(global float *image) { image[LINEAR_ID()] = 0.0f; }
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>-cl-std</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>feature-macros</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>device-macros</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#preprocessor-directives-and-macros">OpenCL C: Preprocessor Directives and Macros</ulink></para>
  </refsect1>
</refentry>
