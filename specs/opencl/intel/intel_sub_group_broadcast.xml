<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_sub_group_broadcast" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_sub_group_broadcast</refname>
    <refpurpose>Give one work-item's 16-bit value to the whole sub-group</refpurpose>
    <refclass>Intel</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      gentype intel_sub_group_broadcast(gentype x, uint sub_group_local_id);
    </synopsis>
    <x:where name="gentype" is="short short2 short3 short4 short8 ushort ushort2 ushort3 ushort4 ushort8"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_char" x:since="CL1.2">
      gentype intel_sub_group_broadcast(gentype x, uint sub_group_local_id);
    </synopsis>
    <x:where name="gentype" is="char uchar"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>x</term>
        <listitem><para>The value on offer. Only that of the source is used.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>sub_group_local_id</term>
        <listitem><para>The lane of the source, the same in every work-item.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Returns the <parameter>x</parameter> of one lane to all of them, for <type>short</type> and
      <type>ushort</type> values and their vectors of up to 8 elements. The whole sub-group must reach the call and name
      the same source. To read a different lane in each work-item, use
      <function>intel_sub_group_shuffle</function>.</para>
    <para>With <code>cl_khr_subgroup_extended_types</code>, the portable <function>sub_group_broadcast</function> takes
      these types too.</para>
  </refsect1>
  <x:facts>
    <x:equivalent ptx="shfl.sync.idx.b32" cuda="__shfl_sync">
      It moves 32 bits at a time, takes a mask of lanes, and lets the source vary.</x:equivalent>
  </x:facts>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>sub_group_broadcast</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intel_sub_group_shuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intel_sub_group_reduce_add</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups_short.html">cl_intel_subgroups_short</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups_char.html">cl_intel_subgroups_char</ulink></para>
  </refsect1>
</refentry>
