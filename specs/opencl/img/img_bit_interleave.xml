<?xml version="1.0" encoding="UTF-8"?>
<refentry id="img_bit_interleave" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>img_bit_interleave</refname>
    <refpurpose>Interleave the low bits of two integers</refpurpose>
    <refclass>Imagination</refclass>
    <x:entry name="cl_img_bitwise_ops" kind="extension">Imagination's bit interleaving</x:entry>
    <x:entry name="__opencl_img_bit_interleave" kind="extension">The compiler has img_bit_interleave</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_img_bitwise_ops">
      gentype img_bit_interleave(gentype a, gentype b);
    </synopsis>
    <x:where name="gentype"
        is="char charn uchar ucharn short shortn ushort ushortn int intn uint uintn long longn ulong ulongn"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>a, b</term>
        <listitem><para>The sources of the even and of the odd bits.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Spreads the low half of <parameter>a</parameter> over the even bits of the result, and the low half of
      <parameter>b</parameter> over the odd bits. The high halves are dropped. For two coordinates this is their Morton
      code, which keeps neighbours in a plane close in memory.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
kernel void to_morton_order(global const float *in, global float *out) {
  uint x = get_global_id(0), y = get_global_id(1);
  out[img_bit_interleave(x, y)] = in[y * get_global_size(0) + x];
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>bit_reverse</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>upsample</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_img_bitwise_ops.asciidoc">cl_img_bitwise_ops</ulink></para>
  </refsect1>
</refentry>
