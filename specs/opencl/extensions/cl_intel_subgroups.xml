<?xml version="1.0" encoding="UTF-8"?>
<refentry id="cl_intel_subgroups" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>cl_intel_subgroups</refname>
    <refpurpose>Intel's sub-group extensions</refpurpose>
    <refclass>Extensions</refclass>
    <x:entry name="cl_intel_subgroups" kind="extension">
      Sub-groups from OpenCL 1.2, with Intel's shuffles and block reads and writes
    </x:entry>
    <x:entry name="cl_intel_subgroups_short" kind="extension">Intel's sub-group functions for short and ushort</x:entry>
    <x:entry name="cl_intel_required_subgroup_size" kind="extension">The intel_reqd_sub_group_size attribute</x:entry>
    <x:entry name="cl_intel_subgroups_char" kind="extension">Intel's sub-group functions for char and uchar</x:entry>
    <x:entry name="cl_intel_subgroups_long" kind="extension">Sub-group block reads and writes of ulong</x:entry>
    <x:entry name="cl_intel_subgroup_local_block_io" kind="extension">
      Sub-group block reads and writes in local memory
    </x:entry>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Intel's extensions offer the basic sub-group functions even in OpenCL C 1.2, and add shuffles and block
      transfers whose names begin with <code>intel_</code>. The compiler picks a sub-group size for each kernel unless
      <citerefentry><refentrytitle>intel_reqd_sub_group_size</refentrytitle></citerefentry> fixes it.</para>
    <para>Unlike <citerefentry><refentrytitle>cl_khr_subgroups</refentrytitle></citerefentry>, they do not promise that
      sub-groups make progress independently, so one must not spin while waiting for another. They also lack the
      sub-group functions for pipes and for kernel queries.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>intel_sub_group_shuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intel_sub_group_block_read</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cl_khr_subgroups</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups.html">cl_intel_subgroups</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups_short.html">cl_intel_subgroups_short</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_required_subgroup_size.html">cl_intel_required_subgroup_size</ulink></para>
  </refsect1>
</refentry>
