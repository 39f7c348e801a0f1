<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_sub_group_shuffle" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_sub_group_shuffle</refname>
    <refpurpose>Read a scalar or vector from another work-item of the sub-group</refpurpose>
    <refclass>Intel</refclass>
    <x:entry name="intel_sub_group_shuffle">Read a scalar or vector from any lane of the sub-group</x:entry>
    <x:entry name="intel_sub_group_shuffle_xor">
      Read a scalar or vector from the lane whose number is this one's with some bits flipped</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      gentype intel_sub_group_shuffle(gentype data, uint sub_group_local_id);
      gentype intel_sub_group_shuffle_xor(gentype data, uint value);
    </synopsis>
    <x:where name="gentype" is="short shortn ushort ushortn int intn uint uintn long ulong half float floatn double"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_char" x:since="CL1.2">
      gentype intel_sub_group_shuffle(gentype data, uint sub_group_local_id);
      gentype intel_sub_group_shuffle_xor(gentype data, uint value);
    </synopsis>
    <x:where name="gentype" is="char char2 char4 char8 char16 uchar uchar2 uchar4 uchar8 uchar16"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>data</term>
        <listitem><para>What this work-item offers to the others.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>sub_group_local_id</term>
        <listitem><para>The lane to read. It may differ between work-items.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>value</term>
        <listitem><para>The bits to flip in this work-item's lane number to get the lane to read. It may differ between
          work-items.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Returns the <parameter>data</parameter> that another lane passed to the same call. Not every work-item has to
      make the call, but the result is undefined if the source does not, or is out of range. So shuffle before a branch,
      not inside one that the source may skip.</para>
    <para>They do what the portable <function>sub_group_shuffle</function> and
      <function>sub_group_shuffle_xor</function> do, and also move whole vectors of <type>float</type>,
      <type>int</type>, <type>uint</type>, <type>short</type> and <type>ushort</type>. The 64-bit types and
      <type>half</type> are scalar only; <code>as_uint4</code> lets you move a <type>double2</type>.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="intel_sub_group_shuffle" ptx="shfl.sync.idx.b32" cuda="__shfl_sync">
      It moves scalars, takes a mask of lanes, and wraps an index that is out of range.</x:equivalent>
    <x:equivalent function="intel_sub_group_shuffle_xor" ptx="shfl.sync.bfly.b32" cuda="__shfl_xor_sync">
      It moves scalars, and takes a mask of lanes as its first argument.</x:equivalent>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Mirrors each sub-group's run of pixels.
kernel void mirror_runs(global float4 *pixels) {
  uint lane = get_sub_group_local_id();
  size_t i = get_group_id(0) * get_local_size(0) + get_sub_group_id() * get_max_sub_group_size() + lane;
  pixels[i] = intel_sub_group_shuffle(pixels[i], get_sub_group_size() - 1 - lane);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>intel_sub_group_shuffle_down</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_shuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intel_sub_group_broadcast</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups.html">cl_intel_subgroups</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups_short.html">cl_intel_subgroups_short</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups_char.html">cl_intel_subgroups_char</ulink></para>
  </refsect1>
</refentry>
