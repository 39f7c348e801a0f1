<?xml version="1.0" encoding="UTF-8"?>
<refentry id="img_matmul_2x4_4x4f" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>img_matmul_2x4_4x4f</refname>
    <refpurpose>Multiply a 2 by 4 matrix of half by a 4 by 4 one</refpurpose>
    <refclass>Imagination</refclass>
    <x:entry name="__opencl_img_matmul_2x4_4x4" kind="extension">
      The compiler has the img_matmul functions for 2x4 by 4x4
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_img_matrix_multiply">
      float8 img_matmul_2x4_4x4<replaceable>order</replaceable>f(half4 a0, half4 a1, local half16 *b);
      float8 img_matmul_acc_2x4_4x4<replaceable>order</replaceable>f(half4 a0, half4 a1, local half16 *b, float4 acc0,
          float4 acc1);
      half8 img_matmul_2x4_4x4<replaceable>order</replaceable>h(half4 a0, half4 a1, local half16 *b);
      half8 img_matmul_acc_2x4_4x4<replaceable>order</replaceable>h(half4 a0, half4 a1, local half16 *b, half4 acc0,
          half4 acc1);
    </synopsis>
    <x:part name="order">
      <x:value text="-" brief="b is row-major"/>
      <x:value text="transposed" brief="b is column-major"/>
    </x:part>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>a0, a1</term>
        <listitem><para>The two rows of the left matrix.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>b</term>
        <listitem><para>The right matrix.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>acc0, acc1</term>
        <listitem><para>The two rows to add.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Returns the first row of the product in the low half of the vector and the second row in the high half.
      <code>*b</code> is row-major, or column-major for the <code>transposed</code> forms. The last letter of the name
      chooses <code>float</code> or <code>half</code> for the result and the accumulator.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>img_dot_interleaved</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_img_matrix_multiply.asciidoc">cl_img_matrix_multiply</ulink></para>
  </refsect1>
</refentry>
