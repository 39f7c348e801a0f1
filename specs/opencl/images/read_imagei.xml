<?xml version="1.0" encoding="UTF-8"?>
<refentry id="read_imagei" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>read_imagei</refname>
    <refpurpose>Read an image of integers</refpurpose>
    <refclass>Images</refclass>
    <x:entry name="read_imagei">Read an image of signed integers</x:entry>
    <x:entry name="read_imageui">Read an image of unsigned integers</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      int4 read_imagei(read_only image1d_buffer_t image, int coord);
      int4 read_imagei(read_only image2d_t image, int2 coord);
      int4 read_imagei(read_only image2d_t image, sampler_t sampler, int2 coord);
      int4 read_imagei(read_only image2d_t image, sampler_t sampler, float2 coord);
      int4 read_imagei(read_only image1d_t image, sampler_t sampler, int coord);
      int4 read_imagei(read_only image2d_array_t image, sampler_t sampler, int4 coord);
      int4 read_imagei(read_only image3d_t image, sampler_t sampler, int4 coord);
      int4 read_imagei(read_only image2d_t image, sampler_t sampler, float2 coord, float lod);
      int4 read_imagei(read_only image2d_t image, sampler_t sampler, float2 coord, float2 gradient_x,
          float2 gradient_y);
      int4 read_imagei(read_only image2d_msaa_t image, int2 coord, int sample);
      int4 read_imagei(read_only image2d_array_msaa_t image, int4 coord, int sample);
      uint4 read_imageui(read_only image1d_buffer_t image, int coord);
      uint4 read_imageui(read_only image2d_t image, int2 coord);
      uint4 read_imageui(read_only image2d_t image, sampler_t sampler, int2 coord);
      uint4 read_imageui(read_only image2d_t image, sampler_t sampler, float2 coord);
      uint4 read_imageui(read_only image1d_t image, sampler_t sampler, int coord);
      uint4 read_imageui(read_only image2d_array_t image, sampler_t sampler, int4 coord);
      uint4 read_imageui(read_only image3d_t image, sampler_t sampler, int4 coord);
      uint4 read_imageui(read_only image2d_t image, sampler_t sampler, float2 coord, float lod);
      uint4 read_imageui(read_only image2d_t image, sampler_t sampler, float2 coord, float2 gradient_x,
          float2 gradient_y);
      uint4 read_imageui(read_only image2d_msaa_t image, int2 coord, int sample);
      uint4 read_imageui(read_only image2d_array_msaa_t image, int4 coord, int sample);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>image</term>
        <listitem><para>The image to read. With a sampler it must be <code>read_only</code>; without one it may be
          <code>read_write</code>.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>sampler</term>
        <listitem><para>How coordinates are scaled, wrapped and filtered.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>coord</term>
        <listitem><para>The position, followed by the layer for an array. A fourth element is ignored.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>lod</term>
        <listitem><para>The mip level, limited to those that the image and the sampler have. The sampler must use
          normalised coordinates.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>gradient_x, gradient_y</term>
        <listitem><para>How <parameter>coord</parameter> changes from one output pixel to the next along x and along y.
          The mip level is computed from them.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>sample</term>
        <listitem><para>Which sample of a multisample pixel to read, below
          <function>get_image_num_samples</function>.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Returns the stored integers of a pixel, widened to 32 bits, as (red, green, blue, alpha).
      <function>read_imagei</function> is for <code>CL_SIGNED_INT8</code>, 16 and 32, and
      <function>read_imageui</function> for <code>CL_UNSIGNED_INT8</code>, 16 and 32; any other format gives undefined
      values, <code>CL_UNORM_INT8</code> included. They cannot interpolate, so a sampler must use
      <constant>CLK_FILTER_NEAREST</constant>.</para>
    <para>The compiler does not know the format, so a mismatch builds without complaint. A missing colour channel reads
      as 0, and a missing alpha as 1, not 255.</para>
    <para>Floating-point coordinates are allowed, and pick the pixel that contains the point. Integer coordinates need a
      sampler with <constant>CLK_NORMALIZED_COORDS_FALSE</constant> that does not repeat. Without a sampler, which is
      possible from OpenCL C 1.2, a read outside the image is undefined.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="read_imagei" ptx="tex.2d.v4.s32.s32" cuda="tex2D">
      For a 2D image. CUDA takes floating-point coordinates, and its texture object holds the sampler's settings.
    </x:equivalent>
    <x:equivalent function="read_imageui" ptx="tex.2d.v4.u32.s32" cuda="tex2D">
      For a 2D image. CUDA takes floating-point coordinates, and its texture object holds the sampler's settings.
    </x:equivalent>
    <x:precondition holds="(sampler &amp; CLK_FILTER_LINEAR) == 0">
      a sampler with <constant>CLK_FILTER_NEAREST</constant>, since integers are not interpolated
    </x:precondition>
    <x:precondition types="int" holds="(sampler &amp; CLK_NORMALIZED_COORDS_TRUE) == 0">
      a sampler with <constant>CLK_NORMALIZED_COORDS_FALSE</constant> for integer coordinates
    </x:precondition>
    <x:precondition holds="(sampler &amp; CLK_NORMALIZED_COORDS_TRUE) || (sampler &amp; 0xe) &lt; CLK_ADDRESS_REPEAT">
      normalised coordinates with a sampler that repeats the image
    </x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
constant sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

// Marks where a CL_UNSIGNED_INT16 image of labels changes. The sampler covers the last row and column.
kernel void outline(read_only image2d_t labels, global uchar *boundary) {
  int2 at = (int2)((int)get_global_id(0), (int)get_global_id(1));
  uint here = read_imageui(labels, edge, at).x;
  uint right = read_imageui(labels, edge, at + (int2)(1, 0)).x;
  uint below = read_imageui(labels, edge, at + (int2)(0, 1)).x;
  boundary[at.y * get_image_width(labels) + at.x] = here != right || here != below;
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>read_imagef</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>write_imagei</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_image_channel_data_type</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#built-in-image-read-functions">OpenCL C: Built-in Image Read Functions</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#built-in-image-sampler-less-read-functions">OpenCL C: Sampler-less Read Functions</ulink></para>
  </refsect1>
</refentry>
