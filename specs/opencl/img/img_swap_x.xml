<?xml version="1.0" encoding="UTF-8"?>
<refentry id="img_swap_x" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>img_swap_x</refname>
    <refpurpose>Exchange a value within a block of four work-items</refpurpose>
    <refclass>Imagination</refclass>
    <x:entry name="img_swap_x">Exchange a value with the horizontal neighbour in a block of four</x:entry>
    <x:entry name="img_swap_y">Exchange a value with the vertical neighbour in a block of four</x:entry>
    <x:entry name="cl_img_swap_ops" kind="extension">Imagination's exchanges among four work-items</x:entry>
    <x:entry name="__opencl_img_swap" kind="extension">The compiler has img_swap_x and img_swap_y</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_img_swap_ops">
      gentype img_swap_x(gentype value);
      gentype img_swap_y(gentype value);
    </synopsis>
    <x:where name="gentype"
        is="char charn uchar ucharn short shortn ushort ushortn int intn uint uintn long longn ulong ulongn float
            floatn"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_img_swap_ops cl_khr_fp16">
      gentype img_swap_x(gentype value);
      gentype img_swap_y(gentype value);
    </synopsis>
    <x:where name="gentype" is="half halfn"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>value</term>
        <listitem><para>What this work-item gives to its partner.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Treats each four work-items with consecutive linear local IDs as a 2 by 2 square, and returns the value of the
      neighbour along one axis. All four must make the call, and the work-group size must be a multiple of four.</para>
    <para>The partner's ID is this one's with bit 0 flipped for <function>img_swap_x</function>, and with bit 1 flipped
      for <function>img_swap_y</function>.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
kernel void sums_of_four(global float *x) {
  float pair = x[get_global_id(0)] + img_swap_x(x[get_global_id(0)]);
  x[get_global_id(0)] = pair + img_swap_y(pair);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>sub_group_shuffle_xor</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_img_swap_ops.asciidoc">cl_img_swap_ops</ulink></para>
  </refsect1>
</refentry>
