<?xml version="1.0" encoding="UTF-8"?>
<refentry id="arm_dot" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>arm_dot</refname>
    <refpurpose>Dot product of small integers, in 32 bits</refpurpose>
    <refclass>Arm</refclass>
    <x:entry name="arm_dot">Dot product of four bytes</x:entry>
    <x:entry name="arm_dot_acc">Dot product of four bytes or two shorts, added to an accumulator</x:entry>
    <x:entry name="arm_dot_acc_sat">Dot product of four bytes, added to an accumulator with saturation</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_arm_integer_dot_product_int8">
      int arm_dot(char4 a, char4 b);
      uint arm_dot(uchar4 a, uchar4 b);
    </synopsis>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_arm_integer_dot_product_accumulate_int8">
      int arm_dot_acc(char4 a, char4 b, int acc);
      uint arm_dot_acc(uchar4 a, uchar4 b, uint acc);
    </synopsis>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_arm_integer_dot_product_accumulate_int16">
      int arm_dot_acc(short2 a, short2 b, int acc);
      uint arm_dot_acc(ushort2 a, ushort2 b, uint acc);
    </synopsis>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_arm_integer_dot_product_accumulate_saturate_int8">
      int arm_dot_acc_sat(char4 a, char4 b, int acc);
      uint arm_dot_acc_sat(uchar4 a, uchar4 b, uint acc);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>a, b</term>
        <listitem><para>The vectors to multiply.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>acc</term>
        <listitem><para>What to add.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Widens the elements before it multiplies them, so the products cannot overflow. The two vectors must both be
      signed or both unsigned. Each form has an extension of its own, and a device may have only some;
      <function>dot</function> and <function>dot_acc_sat</function> are the portable successors.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
kernel void accumulate(global const char4 *a, global const char4 *b, global int *sum) {
  size_t i = get_global_id(0);
  sum[i] = arm_dot_acc(a[i], b[i], sum[i]);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>cl_arm_integer_dot_product</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot_acc_sat</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_integer_dot_product.txt">cl_arm_integer_dot_product</ulink></para>
  </refsect1>
</refentry>
