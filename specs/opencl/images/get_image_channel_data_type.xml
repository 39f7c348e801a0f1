<?xml version="1.0" encoding="UTF-8"?>
<refentry id="get_image_channel_data_type" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>get_image_channel_data_type</refname>
    <refpurpose>How each channel of an image is stored</refpurpose>
    <refclass>Images</refclass>
    <x:entry name="CLK_SNORM_INT8" kind="constant" value="0x10D0">
      Signed 8-bit channels, read as floats from -1 to 1
    </x:entry>
    <x:entry name="CLK_SNORM_INT16" kind="constant" value="0x10D1">
      Signed 16-bit channels, read as floats from -1 to 1
    </x:entry>
    <x:entry name="CLK_UNORM_INT8" kind="constant" value="0x10D2">
      Unsigned 8-bit channels, read as floats from 0 to 1
    </x:entry>
    <x:entry name="CLK_UNORM_INT16" kind="constant" value="0x10D3">
      Unsigned 16-bit channels, read as floats from 0 to 1
    </x:entry>
    <x:entry name="CLK_UNORM_SHORT_565" kind="constant" value="0x10D4">
      Red, green and blue in 5, 6 and 5 bits, read as floats from 0 to 1
    </x:entry>
    <x:entry name="CLK_UNORM_SHORT_555" kind="constant" value="0x10D5">
      Red, green and blue in 5 bits each, read as floats from 0 to 1
    </x:entry>
    <x:entry name="CLK_UNORM_INT_101010" kind="constant" value="0x10D6">
      Red, green and blue in 10 bits each, read as floats from 0 to 1
    </x:entry>
    <x:entry name="CLK_SIGNED_INT8" kind="constant" value="0x10D7">
      Signed 8-bit channels, read with read_imagei
    </x:entry>
    <x:entry name="CLK_SIGNED_INT16" kind="constant" value="0x10D8">
      Signed 16-bit channels, read with read_imagei
    </x:entry>
    <x:entry name="CLK_SIGNED_INT32" kind="constant" value="0x10D9">
      Signed 32-bit channels, read with read_imagei
    </x:entry>
    <x:entry name="CLK_UNSIGNED_INT8" kind="constant" value="0x10DA">
      Unsigned 8-bit channels, read with read_imageui
    </x:entry>
    <x:entry name="CLK_UNSIGNED_INT16" kind="constant" value="0x10DB">
      Unsigned 16-bit channels, read with read_imageui
    </x:entry>
    <x:entry name="CLK_UNSIGNED_INT32" kind="constant" value="0x10DC">
      Unsigned 32-bit channels, read with read_imageui
    </x:entry>
    <x:entry name="CLK_HALF_FLOAT" kind="constant" value="0x10DD">16-bit floating-point channels</x:entry>
    <x:entry name="CLK_FLOAT" kind="constant" value="0x10DE">32-bit floating-point channels</x:entry>
    <x:entry name="CLK_UNORM_INT24" kind="constant" value="0x10DF">
      An unsigned 24-bit depth, read as a float from 0 to 1
    </x:entry>
    <x:entry name="CLK_UNORM_INT_101010_2" kind="constant" value="0x10E0" since="CL3.0">
      Red, green and blue in 10 bits each and alpha in 2, read as floats from 0 to 1
    </x:entry>
    <x:entry name="CLK_UNSIGNED_INT_RAW10_EXT" kind="constant" value="0x10E3" requires="cl_ext_image_raw10_raw12"
        declaration="enum { CLK_UNSIGNED_INT_RAW10_EXT = 0x10E3 };">
      One unsigned 10-bit channel, with four pixels packed in five bytes
    </x:entry>
    <x:entry name="CLK_UNSIGNED_INT_RAW12_EXT" kind="constant" value="0x10E4" requires="cl_ext_image_raw10_raw12"
        declaration="enum { CLK_UNSIGNED_INT_RAW12_EXT = 0x10E4 };">
      One unsigned 12-bit channel, with two pixels packed in three bytes
    </x:entry>
    <x:entry name="CLK_UNORM_INT_2_101010_EXT" kind="constant" requires="cl_ext_image_unorm_int_2_101010"
        declaration="enum { CLK_UNORM_INT_2_101010_EXT = 0x10E5 };">
      Alpha in 2 bits, then blue, green and red in 10 each, read as floats from 0 to 1
    </x:entry>
    <x:entry name="CLK_UNSIGNED_INT10X6_EXT" kind="constant" requires="cl_ext_image_unsigned_10x6_12x4_14x2"
        declaration="enum { CLK_UNSIGNED_INT10X6_EXT = 0x10E6 };">
      Unsigned channels in the top 10 of 16 bits, read with read_imageui
    </x:entry>
    <x:entry name="CLK_UNSIGNED_INT12X4_EXT" kind="constant" requires="cl_ext_image_unsigned_10x6_12x4_14x2"
        declaration="enum { CLK_UNSIGNED_INT12X4_EXT = 0x10E7 };">
      Unsigned channels in the top 12 of 16 bits, read with read_imageui
    </x:entry>
    <x:entry name="CLK_UNSIGNED_INT14X2_EXT" kind="constant" requires="cl_ext_image_unsigned_10x6_12x4_14x2"
        declaration="enum { CLK_UNSIGNED_INT14X2_EXT = 0x10E8 };">
      Unsigned channels in the top 14 of 16 bits, read with read_imageui
    </x:entry>
    <x:entry name="CLK_UNORM_INT10X6_EXT" kind="constant" requires="cl_ext_image_unsigned_10x6_12x4_14x2"
        declaration="enum { CLK_UNORM_INT10X6_EXT = 0x10E1 };">
      Unsigned channels in the top 10 of 16 bits, read as floats from 0 to 1
    </x:entry>
    <x:entry name="CLK_UNORM_INT12X4_EXT" kind="constant" requires="cl_ext_image_unsigned_10x6_12x4_14x2"
        declaration="enum { CLK_UNORM_INT12X4_EXT = 0x10E9 };">
      Unsigned channels in the top 12 of 16 bits, read as floats from 0 to 1
    </x:entry>
    <x:entry name="CLK_UNORM_INT14X2_EXT" kind="constant" requires="cl_ext_image_unsigned_10x6_12x4_14x2"
        declaration="enum { CLK_UNORM_INT14X2_EXT = 0x10EA };">
      Unsigned channels in the top 14 of 16 bits, read as floats from 0 to 1
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      int get_image_channel_data_type(read_only image2d_t image);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>image</term>
        <listitem><para>The image, of any type and with any access qualifier.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para><function>get_image_channel_data_type</function> returns the <code>CLK_</code> constant for the
      <code>CL_</code> channel type that the host created the image with. That type decides which read and write
      functions are valid, and the compiler cannot check it. <constant>CLK_UNORM_INT8</constant> and
      <constant>CLK_UNSIGNED_INT8</constant> store the same bytes, but the first is read with
      <function>read_imagef</function> and the second with <function>read_imageui</function>.</para>
    <informaltable>
      <tgroup cols="4">
        <thead>
          <row>
            <entry>Channel types</entry>
            <entry>Read with</entry>
            <entry>Write with</entry>
            <entry>Linear filter</entry>
          </row>
        </thead>
        <tbody>
          <row>
            <entry><code>CLK_UNORM_*</code>, <code>CLK_SNORM_*</code>, <constant>CLK_HALF_FLOAT</constant>,
              <constant>CLK_FLOAT</constant></entry>
            <entry><function>read_imagef</function></entry>
            <entry><function>write_imagef</function></entry>
            <entry>Yes</entry>
          </row>
          <row>
            <entry><code>CLK_SIGNED_*</code></entry>
            <entry><function>read_imagei</function></entry>
            <entry><function>write_imagei</function></entry>
            <entry>No</entry>
          </row>
          <row>
            <entry><code>CLK_UNSIGNED_*</code></entry>
            <entry><function>read_imageui</function></entry>
            <entry><function>write_imageui</function></entry>
            <entry>No</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>A <constant>CLK_HALF_FLOAT</constant> image needs no <code>cl_khr_fp16</code> as long as you use the
      <type>float</type> functions. Compare the result with the names: the numbers shown are Clang's, and the language
      does not fix them.</para>
  </refsect1>
  <x:facts>
    <x:equivalent ptx="txq.channel_data_type.b32">For a texture; <code>suq</code> queries a surface.</x:equivalent>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Copies an image of any colour format into a buffer of floats. The global size is the size of the image.
kernel void to_floats(read_only image2d_t image, global float4 *out) {
  int2 at = (int2)((int)get_global_id(0), (int)get_global_id(1));
  global float4 *pixel = out + at.y * get_image_width(image) + at.x;
  switch (get_image_channel_data_type(image)) {
  case CLK_SIGNED_INT8: case CLK_SIGNED_INT16: case CLK_SIGNED_INT32:
    *pixel = convert_float4(read_imagei(image, at));
    break;
  case CLK_UNSIGNED_INT8: case CLK_UNSIGNED_INT16: case CLK_UNSIGNED_INT32:
    *pixel = convert_float4(read_imageui(image, at));
    break;
  default:
    *pixel = read_imagef(image, at);
  }
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>get_image_channel_order</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>read_imagef</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>read_imagei</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#built-in-image-query-functions">OpenCL C: Built-in Image Query Functions</ulink></para>
  </refsect1>
</refentry>
