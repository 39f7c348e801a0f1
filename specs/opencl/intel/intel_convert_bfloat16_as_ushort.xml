<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_convert_bfloat16_as_ushort" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_convert_bfloat16_as_ushort</refname>
    <refpurpose>Convert between float and bfloat16 or TensorFloat-32</refpurpose>
    <refclass>Intel</refclass>
    <x:entry
        name="intel_convert_bfloat16_as_ushort intel_convert_bfloat162_as_ushort2 intel_convert_bfloat163_as_ushort3
            intel_convert_bfloat164_as_ushort4 intel_convert_bfloat168_as_ushort8
            intel_convert_bfloat1616_as_ushort16">Round float to bfloat16, and give its bits</x:entry>
    <x:entry
        name="intel_convert_as_bfloat16_float intel_convert_as_bfloat162_float2 intel_convert_as_bfloat163_float3
            intel_convert_as_bfloat164_float4 intel_convert_as_bfloat168_float8 intel_convert_as_bfloat1616_float16">
      Widen the bits of a bfloat16 to float
    </x:entry>
    <x:entry
        name="intel_convert_tfloat32_as_float intel_convert_tfloat322_as_float2 intel_convert_tfloat323_as_float3
            intel_convert_tfloat324_as_float4 intel_convert_tfloat328_as_float8 intel_convert_tfloat3216_as_float16">
      Round float to TensorFloat-32
    </x:entry>
    <x:entry name="cl_intel_bfloat16_conversions" kind="extension">Conversions between float and bfloat16</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_bfloat16_conversions">
      ushortn intel_convert_bfloat16<replaceable>n</replaceable>_as_ushort<replaceable>n</replaceable>(floatn source);
      floatn intel_convert_as_bfloat16<replaceable>n</replaceable>_float<replaceable>n</replaceable>(ushortn source);
    </synopsis>
    <x:where name="n" is="- 2 3 4 8 16"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_matrix_multiply_accumulate_tf32">
      floatn intel_convert_tfloat32<replaceable>n</replaceable>_as_float<replaceable>n</replaceable>(floatn source);
    </synopsis>
    <x:where name="n" is="- 2 3 4 8 16"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>source</term>
        <listitem><para>The numbers to convert.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>OpenCL C has no type for these formats, so a bfloat16 travels as the bits of a <code>ushort</code>, and a
      TensorFloat-32 as a <code>float</code>. A cast of that <code>ushort</code> to <code>float</code> converts the bit
      pattern as an integer, which is not what you want. Narrowing always rounds to nearest even.</para>
    <para>Both formats have the exponent range of <code>float</code>, with 7 and 10 bits of fraction. The vector width
      follows the format's name at once, so <code>bfloat164</code> is four of bfloat16.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
kernel void halve(global ushort4 *weights) {
  size_t i = get_global_id(0);
  weights[i] = intel_convert_bfloat164_as_ushort4(0.5f * intel_convert_as_bfloat164_float4(weights[i]));
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>intel_sub_group_matrix_mad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vstore_half</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_bfloat16_conversions.html">cl_intel_bfloat16_conversions</ulink></para>
    <para><ulink url="https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_intel_subgroup_matrix_multiply_accumulate_tf32.asciidoc">cl_intel_subgroup_matrix_multiply_accumulate_tf32</ulink></para>
  </refsect1>
</refentry>
