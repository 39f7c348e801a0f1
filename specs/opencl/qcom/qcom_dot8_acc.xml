<?xml version="1.0" encoding="UTF-8"?>
<refentry id="qcom_dot8_acc" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>qcom_dot8_acc</refname>
    <refpurpose>Dot product of four packed bytes, added to an accumulator</refpurpose>
    <refclass>Qualcomm</refclass>
    <x:entry name="qcom_dot8_acc">Dot product of four signed and four unsigned bytes, added to an accumulator</x:entry>
    <x:entry name="qcom_udot8_acc">Dot product of four unsigned bytes, added to an accumulator</x:entry>
    <x:entry name="cl_qcom_dot_product8" kind="extension">Qualcomm's dot products of bytes</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_qcom_dot_product8">
      int qcom_dot8_acc(uint a, uint b, int acc);
      int qcom_udot8_acc(uint a, uint b, int acc);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>a, b</term>
        <listitem><para>Four bytes each.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>acc</term>
        <listitem><para>What to add.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Multiplies the four bytes of <parameter>a</parameter> by those of <parameter>b</parameter>, and adds their sum
      to <parameter>acc</parameter> with signed saturation. Mind the signs: <function>qcom_dot8_acc</function> reads
      only <parameter>a</parameter> as signed, and <function>qcom_udot8_acc</function> reads both as unsigned. There is
      no form for two signed operands.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>dot_4x8packed</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot_acc_sat</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://www.qualcomm.com/developer/software/adreno-gpu-sdk">Qualcomm's Adreno OpenCL SDK, which documents these extensions</ulink></para>
  </refsect1>
</refentry>
