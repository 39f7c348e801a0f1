<?xml version="1.0" encoding="UTF-8"?>
<refentry id="qcom_bitreverse" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>qcom_bitreverse</refname>
    <refpurpose>Reverse the order of 32 bits</refpurpose>
    <refclass>Qualcomm</refclass>
    <x:entry name="cl_qcom_bitreverse" kind="extension">The function qcom_bitreverse</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_qcom_bitreverse">
      uint qcom_bitreverse(uint v);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>v</term>
        <listitem><para>The bits.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Swaps bit 0 with bit 31, bit 1 with bit 30, and so on, on Adreno GPUs. To reverse an index of fewer bits, as
      an FFT does, shift the result right. The portable function is <function>bit_reverse</function>.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>bit_reverse</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://www.qualcomm.com/developer/software/adreno-gpu-sdk">Qualcomm's Adreno OpenCL SDK, which documents these extensions</ulink></para>
  </refsect1>
</refentry>
