<?xml version="1.0" encoding="UTF-8"?>
<refentry id="cl_qcom_extra_vector_types" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>cl_qcom_extra_vector_types</refname>
    <refpurpose>Vectors of 32 elements on Adreno GPUs</refpurpose>
    <refclass>Extensions</refclass>
    <x:entry name="cl_qcom_extra_vector_types" kind="extension"
        declaration="typedef float float32 __attribute__((ext_vector_type(32)));&#10;#define __clptx_32_components">
      The vector type float32
    </x:entry>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Once its pragma enables it, <code>float32</code> is a vector of 32 floats, not one float of 32 bits. The
      components run on from <code>.sf</code> through <code>.sg</code> to <code>.sv</code>, and <code>.lo</code> and
      <code>.hi</code> give a <code>float16</code>. Drivers accept the pragma without listing the extension.</para>
    <para>Qualcomm has not published it in the Khronos registry. This page follows its published kernels, and the driver
      may have more types.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>vector-types</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vector-components</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://www.qualcomm.com/developer/software/adreno-gpu-sdk">Qualcomm's Adreno OpenCL SDK, which documents these extensions</ulink></para>
  </refsect1>
</refentry>
