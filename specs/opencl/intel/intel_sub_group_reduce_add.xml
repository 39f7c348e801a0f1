<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_sub_group_reduce_add" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_sub_group_reduce_op, intel_sub_group_scan_op</refname>
    <refpurpose>Reduce or scan 16-bit integers across a sub-group</refpurpose>
    <refclass>Intel</refclass>
    <x:entry name="intel_sub_group_reduce_add">Sum of a 16-bit integer over the whole sub-group</x:entry>
    <x:entry name="intel_sub_group_reduce_min">Minimum of a 16-bit integer over the whole sub-group</x:entry>
    <x:entry name="intel_sub_group_reduce_max">Maximum of a 16-bit integer over the whole sub-group</x:entry>
    <x:entry name="intel_sub_group_scan_inclusive_add">
      Sum of a 16-bit integer over the lanes up to and including this one</x:entry>
    <x:entry name="intel_sub_group_scan_inclusive_min">
      Minimum of a 16-bit integer over the lanes up to and including this one</x:entry>
    <x:entry name="intel_sub_group_scan_inclusive_max">
      Maximum of a 16-bit integer over the lanes up to and including this one</x:entry>
    <x:entry name="intel_sub_group_scan_exclusive_add">Sum of a 16-bit integer over the lanes below this one</x:entry>
    <x:entry name="intel_sub_group_scan_exclusive_min">
      Minimum of a 16-bit integer over the lanes below this one</x:entry>
    <x:entry name="intel_sub_group_scan_exclusive_max">
      Maximum of a 16-bit integer over the lanes below this one</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      gentype intel_sub_group_reduce_<replaceable>op</replaceable>(gentype x);
      gentype intel_sub_group_scan_<replaceable>scan</replaceable>_<replaceable>op</replaceable>(gentype x);
    </synopsis>
    <x:where name="gentype" is="short ushort"/>
    <x:part name="scan">
      <x:value text="inclusive" brief="includes the caller's value">
        Combines the values of the earlier work-items and the caller's own.</x:value>
      <x:value text="exclusive" brief="leaves out the caller's value">
        Combines the values of the earlier work-items only. The first work-item gets the identity.</x:value>
    </x:part>
    <x:part name="op">
      <x:value text="add" brief="sum, identity 0">Addition. The identity is 0.</x:value>
      <x:value text="min" brief="minimum, identity the largest value">
        The minimum. The identity is <code>SHRT_MAX</code> or <code>USHRT_MAX</code>.</x:value>
      <x:value text="max" brief="maximum, identity the smallest value">
        The maximum. The identity is <code>SHRT_MIN</code>, or 0 for <type>ushort</type>.</x:value>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_char" x:since="CL1.2">
      gentype intel_sub_group_<replaceable>form</replaceable>_<replaceable>op</replaceable>(gentype x);
    </synopsis>
    <x:where name="form" is="reduce scan_inclusive scan_exclusive"/>
    <x:where name="op" is="add min max"/>
    <x:where name="gentype" is="char uchar"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry><term>x</term><listitem><para>This work-item's contribution.</para></listitem></varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>These are the sub-group reductions and scans for <type>short</type> and <type>ushort</type>, and the whole
      sub-group must reach the call. The result has 16 bits too: sixteen <type>ushort</type> values of 4096 already
      overflow a sum. Where that can happen, widen the value and use <function>sub_group_reduce_add</function>.</para>
    <para>Arithmetic on a scalar <type>short</type> yields an <type>int</type>, which fits neither overload better than
      the other. Cast an argument such as <code>a - b</code> back to <type>short</type>. Scans run in the order of
      <function>get_sub_group_local_id</function>.</para>
    <para>With <code>cl_khr_subgroup_extended_types</code>, the functions without the <code>intel_</code> prefix take
      these types too.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// The brightest 16-bit sample in each sub-group.
kernel void peaks(global const ushort *samples, global ushort *peak) {
  ushort best = intel_sub_group_reduce_max(samples[get_global_id(0)]);
  if (get_sub_group_local_id() == 0)
    peak[get_group_id(0) * get_num_sub_groups() + get_sub_group_id()] = best;
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>sub_group_reduce_add</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_scan_inclusive_add</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intel_sub_group_broadcast</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups_short.html">cl_intel_subgroups_short</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups_char.html">cl_intel_subgroups_char</ulink></para>
  </refsect1>
</refentry>
