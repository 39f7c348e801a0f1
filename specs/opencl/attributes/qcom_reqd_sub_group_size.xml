<?xml version="1.0" encoding="UTF-8"?>
<refentry id="qcom_reqd_sub_group_size" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>qcom_reqd_sub_group_size</refname>
    <refpurpose>Fix a kernel's sub-group size on an Adreno GPU</refpurpose>
    <refclass>Attributes</refclass>
    <x:entry name="qcom_reqd_sub_group_size" kind="attribute">
      Require half or full waves, on devices with cl_qcom_reqd_sub_group_size
    </x:entry>
    <x:entry name="cl_qcom_reqd_sub_group_size" kind="extension">The attribute qcom_reqd_sub_group_size</x:entry>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para><code>__attribute__((qcom_reqd_sub_group_size("half")))</code> or <code>"full"</code> picks one of the GPU's
      two wave sizes. The argument is a word, not a number as in Intel's attribute, and the sizes depend on the model:
      published kernels for recent ones take them to be 64 and 128.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>intel_reqd_sub_group_size</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_max_sub_group_size</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://www.qualcomm.com/developer/software/adreno-gpu-sdk">Qualcomm's Adreno OpenCL SDK, which documents these extensions</ulink></para>
  </refsect1>
</refentry>
