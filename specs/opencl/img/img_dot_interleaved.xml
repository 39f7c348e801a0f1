<?xml version="1.0" encoding="UTF-8"?>
<refentry id="img_dot_interleaved" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>img_dot_interleaved</refname>
    <refpurpose>Two dot products with one vector, from interleaved local data</refpurpose>
    <refclass>Imagination</refclass>
    <x:entry name="img_dot_interleaved_acc img_matmul_float_acc_1x2_2x2">
      Two dot products of floats with one vector, added to an accumulator
    </x:entry>
    <x:entry name="img_matmul_half2_acc_1x2_2x2f img_matmul_half2_acc_1x2_2x2h">
      Two dot products of four halves, added to an accumulator
    </x:entry>
    <x:entry name="img_matmul_char4_acc_1x2_2x2 img_matmul_uchar4_acc_1x2_2x2">
      Two dot products of eight bytes, added to an accumulator
    </x:entry>
    <x:entry name="img_matmul_char4_acc_1x2_2x2_sat img_matmul_uchar4_acc_1x2_2x2_sat">
      Two dot products of eight bytes, added to an accumulator with saturation
    </x:entry>
    <x:entry name="cl_img_matrix_multiply" kind="extension">Imagination's small matrix products</x:entry>
    <x:entry name="__opencl_img_dot_interleaved" kind="extension">The compiler has img_dot_interleaved</x:entry>
    <x:entry name="__opencl_img_matmul_1x2_2x2" kind="extension">
      The compiler has the img_matmul functions for 1x2 by 2x2
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_img_matrix_multiply">
      float2 img_dot_interleaved(float a, local float2 *b);
      float2 img_dot_interleaved(float2 a, local float4 *b);
      float2 img_dot_interleaved(float4 a, local float8 *b);
      float2 img_dot_interleaved(float8 a, local float16 *b);
      float2 img_dot_interleaved_acc(float a, local float2 *b, float2 acc);
      float2 img_dot_interleaved_acc(float2 a, local float4 *b, float2 acc);
      float2 img_dot_interleaved_acc(float4 a, local float8 *b, float2 acc);
      float2 img_dot_interleaved_acc(float8 a, local float16 *b, float2 acc);
      float2 img_matmul_float_acc_1x2_2x2(float2 a, local float4 *b, float2 acc);
      float2 img_matmul_half2_acc_1x2_2x2f(half4 a, local half8 *b, float2 acc);
      half2 img_matmul_half2_acc_1x2_2x2h(half4 a, local half8 *b, half2 acc);
      uint2 img_matmul_uchar4_acc_1x2_2x2<replaceable>sat</replaceable>(uchar8 a, local uchar16 *b, uint2 acc);
      int2 img_matmul_char4_acc_1x2_2x2<replaceable>sat</replaceable>(char8 a, local char16 *b, int2 acc);
      int2 img_matmul_char4_acc_1x2_2x2<replaceable>sat</replaceable>(uchar8 a, local char16 *b, int2 acc);
      int2 img_matmul_char4_acc_1x2_2x2<replaceable>sat</replaceable>(char8 a, local uchar16 *b, int2 acc);
    </synopsis>
    <x:where name="sat" is="- _sat"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>a</term>
        <listitem><para>The vector that both products share.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>b</term>
        <listitem><para>The other two vectors, interleaved.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>acc</term>
        <listitem><para>What to add to the two products.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Returns the dot products of <parameter>a</parameter> with the even and with the odd elements of
      <code>*b</code>. That is a row vector times a row-major matrix of two columns, so store the two operands
      interleaved, not one after the other.</para>
    <para>The <code>1x2_2x2</code> forms always add <parameter>acc</parameter>. Those for <code>half</code> and bytes
      interleave in units of 32 bits: two halves or four bytes of the first operand, then as many of the second. A final
      <code>f</code> or <code>h</code> gives the type of the result, and <code>_sat</code> clamps the addition of
      <parameter>acc</parameter>.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>img_matmul_2x4_4x4f</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot_acc_sat</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_img_matrix_multiply.asciidoc">cl_img_matrix_multiply</ulink></para>
  </refsect1>
</refentry>
