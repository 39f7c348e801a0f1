<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_sub_group_matrix_mad" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_sub_group_matrix_mad</refname>
    <refpurpose>Multiply two matrices and add a third, with a whole sub-group</refpurpose>
    <refclass>Intel</refclass>
    <x:entry name="intel_sub_group_i8_i8_matrix_mad_k32">Multiply signed 8-bit matrices and add, with K = 32</x:entry>
    <x:entry name="intel_sub_group_i8_u8_matrix_mad_k32">
      Multiply a signed 8-bit by an unsigned 8-bit matrix and add, with K = 32
    </x:entry>
    <x:entry name="intel_sub_group_u8_i8_matrix_mad_k32">
      Multiply an unsigned 8-bit by a signed 8-bit matrix and add, with K = 32
    </x:entry>
    <x:entry name="intel_sub_group_u8_u8_matrix_mad_k32">Multiply unsigned 8-bit matrices and add, with K = 32</x:entry>
    <x:entry name="intel_sub_group_i4_i4_matrix_mad_k64">Multiply signed 4-bit matrices and add, with K = 64</x:entry>
    <x:entry name="intel_sub_group_i4_u4_matrix_mad_k64">
      Multiply a signed 4-bit by an unsigned 4-bit matrix and add, with K = 64
    </x:entry>
    <x:entry name="intel_sub_group_u4_i4_matrix_mad_k64">
      Multiply an unsigned 4-bit by a signed 4-bit matrix and add, with K = 64
    </x:entry>
    <x:entry name="intel_sub_group_u4_u4_matrix_mad_k64">Multiply unsigned 4-bit matrices and add, with K = 64</x:entry>
    <x:entry name="intel_sub_group_bf16_bf16_matrix_mad_k16">Multiply bfloat16 matrices and add, with K = 16</x:entry>
    <x:entry name="intel_sub_group_f16_f16_matrix_mad_k16">Multiply half matrices and add, with K = 16</x:entry>
    <x:entry name="intel_sub_group_tf32_tf32_matrix_mad_k8">
      Multiply TensorFloat-32 matrices and add, with K = 8
    </x:entry>
    <x:entry name="cl_intel_subgroup_matrix_multiply_accumulate" kind="extension">
      Matrix products of 4-bit, 8-bit and 16-bit numbers by a sub-group
    </x:entry>
    <x:entry name="cl_intel_subgroup_matrix_multiply_accumulate_tf32" kind="extension">
      Matrix products of TensorFloat-32 numbers by a sub-group
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_matrix_multiply_accumulate" x:since="CL1.2">
      intm intel_sub_group_i8_i8_matrix_mad_k32(intm a, int8 b, intm acc);
      intm intel_sub_group_i8_i8_matrix_mad_k32(shortm a, int8 b, intm acc);
      intm intel_sub_group_i8_u8_matrix_mad_k32(intm a, uint8 b, intm acc);
      intm intel_sub_group_i8_u8_matrix_mad_k32(shortm a, uint8 b, intm acc);
      intm intel_sub_group_u8_i8_matrix_mad_k32(uintm a, int8 b, intm acc);
      intm intel_sub_group_u8_i8_matrix_mad_k32(ushortm a, int8 b, intm acc);
      intm intel_sub_group_u8_u8_matrix_mad_k32(uintm a, uint8 b, intm acc);
      intm intel_sub_group_u8_u8_matrix_mad_k32(ushortm a, uint8 b, intm acc);
      intm intel_sub_group_i4_i4_matrix_mad_k64(intm a, int8 b, intm acc);
      intm intel_sub_group_i4_i4_matrix_mad_k64(shortm a, int8 b, intm acc);
      intm intel_sub_group_i4_u4_matrix_mad_k64(intm a, uint8 b, intm acc);
      intm intel_sub_group_i4_u4_matrix_mad_k64(shortm a, uint8 b, intm acc);
      intm intel_sub_group_u4_i4_matrix_mad_k64(uintm a, int8 b, intm acc);
      intm intel_sub_group_u4_i4_matrix_mad_k64(ushortm a, int8 b, intm acc);
      intm intel_sub_group_u4_u4_matrix_mad_k64(uintm a, uint8 b, intm acc);
      intm intel_sub_group_u4_u4_matrix_mad_k64(ushortm a, uint8 b, intm acc);
      floatm intel_sub_group_bf16_bf16_matrix_mad_k16(intm a, int8 b, floatm acc);
      floatm intel_sub_group_bf16_bf16_matrix_mad_k16(shortm a, int8 b, floatm acc);
      floatm intel_sub_group_f16_f16_matrix_mad_k16(intm a, int8 b, floatm acc);
      floatm intel_sub_group_f16_f16_matrix_mad_k16(shortm a, int8 b, floatm acc);
      shortm intel_sub_group_bf16_bf16_matrix_mad_k16(shortm a, int8 b, shortm acc);
    </synopsis>
    <x:where name="m" is="- 2 4 8"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_matrix_multiply_accumulate cl_khr_fp16"
        x:since="CL1.2">
      halfm intel_sub_group_f16_f16_matrix_mad_k16(shortm a, int8 b, halfm acc);
    </synopsis>
    <x:where name="m" is="- 2 4 8"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_matrix_multiply_accumulate_tf32" x:since="CL1.2">
      float intel_sub_group_tf32_tf32_matrix_mad_k8(float a, float8 b, float acc);
      float2 intel_sub_group_tf32_tf32_matrix_mad_k8(float a, float8 b, float2 acc);
      float4 intel_sub_group_tf32_tf32_matrix_mad_k8(float2 a, float8 b, float4 acc);
      float8 intel_sub_group_tf32_tf32_matrix_mad_k8(float4 a, float8 b, float8 acc);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>a</term>
        <listitem><para>This lane's slice of each row of the M by K matrix A, packed into one component for each
          row.</para></listitem>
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
    <para>Computes A × B + C on the matrix engine, and returns this lane's column of the result. The sub-group size is
      N, and must suit the overload: 8 where <parameter>a</parameter> is made of <code>int</code> or <code>uint</code>,
      and 16 where it is made of <code>short</code> or <code>ushort</code>. A device has only one of the two. Every
      work-item of the sub-group must make the call.</para>
    <para>The name gives the element types of A and B, and K. The width of <parameter>acc</parameter> gives M, which is
      1, 2, 4 or 8. The operands only carry bits: pack <code>half</code> or bytes into them with <code>as_int</code> and
      the like. An accumulator of <code>short</code> holds bfloat16.</para>
    <para>The <code>tf32</code> form needs a sub-group of 16 and uses 10 bits of each fraction. Its first eight lanes
      hold the even rows of A and the others the odd rows, so <parameter>a</parameter> is half as wide as
      <parameter>acc</parameter>.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Adds the product of an 8 by 16 and a 16 by 16 matrix of half to c.
__attribute__((intel_reqd_sub_group_size(16)))
kernel void tile(global const short8 *a, global const int8 *b, global float8 *c) {
  uint lane = get_sub_group_local_id();
  c[lane] = intel_sub_group_f16_f16_matrix_mad_k16(a[lane], b[lane], c[lane]);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>intel_sub_group_split_matrix_mad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intel_sub_group_2d_block_read</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intel_convert_bfloat16_as_ushort</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intel_reqd_sub_group_size</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroup_matrix_multiply_accumulate.html">cl_intel_subgroup_matrix_multiply_accumulate</ulink></para>
    <para><ulink url="https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_intel_subgroup_matrix_multiply_accumulate_tf32.asciidoc">cl_intel_subgroup_matrix_multiply_accumulate_tf32</ulink></para>
  </refsect1>
</refentry>
