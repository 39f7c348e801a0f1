<?xml version="1.0" encoding="UTF-8"?>
<refentry id="qcom_sub_group_shuffle_xor" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>qcom_sub_group_shuffle_xor</refname>
    <refpurpose>Read a value from another work-item of the sub-group</refpurpose>
    <refclass>Qualcomm</refclass>
    <x:entry name="cl_qcom_subgroup_shuffle" kind="extension">Qualcomm's sub-group shuffles</x:entry>
    <x:entry name="CLK_SUB_GROUP_SHUFFLE_WIDTH_WAVE_SIZE_QCOM" kind="constant" requires="cl_qcom_subgroup_shuffle"
        declaration="enum { CLK_SUB_GROUP_SHUFFLE_WIDTH_WAVE_SIZE_QCOM };">Shuffle across the whole sub-group</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_qcom_subgroup_shuffle">
      gentype qcom_sub_group_shuffle_<replaceable>direction</replaceable>(gentype value, uint offset, int width,
          gentype fallback);
    </synopsis>
    <x:where name="gentype" is="char uchar short ushort int uint long ulong float"/>
    <x:part name="direction">
      <x:value text="xor" brief="the lane whose number differs in these bits"/>
      <x:value text="up" brief="a lower lane"/>
      <x:value text="down" brief="a higher lane"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_qcom_subgroup_shuffle cl_khr_fp16">
      gentype qcom_sub_group_shuffle_<replaceable>direction</replaceable>(gentype value, uint offset, int width,
          gentype fallback);
    </synopsis>
    <x:where name="gentype" is="half"/>
    <x:part name="direction">
      <x:value text="xor" brief="the lane whose number differs in these bits"/>
      <x:value text="up" brief="a lower lane"/>
      <x:value text="down" brief="a higher lane"/>
    </x:part>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>value</term>
        <listitem><para>What this work-item offers.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>offset</term>
        <listitem><para>The distance to the source lane, or for <code>xor</code> the bits to flip.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>width</term>
        <listitem><para>The lanes that take part together: <code>CLK_SUB_GROUP_SHUFFLE_WIDTH_WAVE_SIZE_QCOM</code> for
          all.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>fallback</term>
        <listitem><para>The result where there is no such lane.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Some Adreno drivers have these in place of <function>sub_group_shuffle_xor</function> and its relatives. They
      take two more arguments, so a portable kernel wraps them in a macro under <code>#ifdef
      cl_qcom_subgroup_shuffle</code>.</para>
    <para>Qualcomm's extensions are not in the Khronos registry. The prototypes here follow published kernels, and the
      driver may have more.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>sub_group_shuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>qcom_reqd_sub_group_size</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://www.qualcomm.com/developer/software/adreno-gpu-sdk">Qualcomm's Adreno OpenCL SDK, which documents these extensions</ulink></para>
  </refsect1>
</refentry>
