<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_sub_group_split_matrix_mad" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_sub_group_split_matrix_mad</refname>
    <refpurpose>Multiply matrices and add, with two sub-groups sharing the first</refpurpose>
    <refclass>Intel</refclass>
    <x:entry name="intel_sub_group_i8_i8_split_matrix_mad_k32">
      Multiply signed 8-bit matrices and add, with A shared by two sub-groups
    </x:entry>
    <x:entry name="intel_sub_group_i8_u8_split_matrix_mad_k32">
      Multiply a signed 8-bit by an unsigned 8-bit matrix and add, with A shared by two sub-groups
    </x:entry>
    <x:entry name="intel_sub_group_u8_i8_split_matrix_mad_k32">
      Multiply an unsigned 8-bit by a signed 8-bit matrix and add, with A shared by two sub-groups
    </x:entry>
    <x:entry name="intel_sub_group_u8_u8_split_matrix_mad_k32">
      Multiply unsigned 8-bit matrices and add, with A shared by two sub-groups
    </x:entry>
    <x:entry name="intel_sub_group_bf16_bf16_split_matrix_mad_k16">
      Multiply bfloat16 matrices and add, with A shared by two sub-groups
    </x:entry>
    <x:entry name="intel_sub_group_f16_f16_split_matrix_mad_k16">
      Multiply half matrices and add, with A shared by two sub-groups
    </x:entry>
    <x:entry name="cl_intel_subgroup_split_matrix_multiply_accumulate" kind="extension">
      Matrix products in which two sub-groups share one operand
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_split_matrix_multiply_accumulate" x:since="CL1.2">
      int2 intel_sub_group_i8_i8_split_matrix_mad_k32(int a, int8 b, int2 acc);
      int4 intel_sub_group_i8_i8_split_matrix_mad_k32(int2 a, int8 b, int4 acc);
      int8 intel_sub_group_i8_i8_split_matrix_mad_k32(int4 a, int8 b, int8 acc);
      int2 intel_sub_group_i8_u8_split_matrix_mad_k32(int a, uint8 b, int2 acc);
      int4 intel_sub_group_i8_u8_split_matrix_mad_k32(int2 a, uint8 b, int4 acc);
      int8 intel_sub_group_i8_u8_split_matrix_mad_k32(int4 a, uint8 b, int8 acc);
      int2 intel_sub_group_u8_i8_split_matrix_mad_k32(uint a, int8 b, int2 acc);
      int4 intel_sub_group_u8_i8_split_matrix_mad_k32(uint2 a, int8 b, int4 acc);
      int8 intel_sub_group_u8_i8_split_matrix_mad_k32(uint4 a, int8 b, int8 acc);
      int2 intel_sub_group_u8_u8_split_matrix_mad_k32(uint a, uint8 b, int2 acc);
      int4 intel_sub_group_u8_u8_split_matrix_mad_k32(uint2 a, uint8 b, int4 acc);
      int8 intel_sub_group_u8_u8_split_matrix_mad_k32(uint4 a, uint8 b, int8 acc);
      float2 intel_sub_group_bf16_bf16_split_matrix_mad_k16(int a, int8 b, float2 acc);
      float4 intel_sub_group_bf16_bf16_split_matrix_mad_k16(int2 a, int8 b, float4 acc);
      float8 intel_sub_group_bf16_bf16_split_matrix_mad_k16(int4 a, int8 b, float8 acc);
      float2 intel_sub_group_f16_f16_split_matrix_mad_k16(int a, int8 b, float2 acc);
      float4 intel_sub_group_f16_f16_split_matrix_mad_k16(int2 a, int8 b, float4 acc);
      float8 intel_sub_group_f16_f16_split_matrix_mad_k16(int4 a, int8 b, float8 acc);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>a</term>
        <listitem><para>This lane's slice of each of its sub-group's rows of A.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>b</term>
        <listitem><para>This lane's column of the K by N matrix B, packed into 256 bits.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>acc</term>
        <listitem><para>This lane's column of the M by N matrix to add.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Like <citerefentry><refentrytitle>intel_sub_group_matrix_mad</refentrytitle></citerefentry>, but a pair of
      sub-groups pools the rows of A, so that each loads only half of them. The first supplies the upper half and the
      second the lower. Both must make the call with all their work-items, and the sub-group size must be 8.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>intel_sub_group_matrix_mad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intel_reqd_sub_group_size</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroup_split_matrix_multiply_accumulate.html">cl_intel_subgroup_split_matrix_multiply_accumulate</ulink></para>
  </refsect1>
</refentry>
