<?xml version="1.0" encoding="UTF-8"?>
<refentry id="read_imagef" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>read_imagef</refname>
    <refpurpose>Read or sample an image as floating-point values</refpurpose>
    <refclass>Images</refclass>
    <x:entry name="read_imagef">Read or sample a normalised or floating-point image as float</x:entry>
    <x:entry name="read_imageh">Read or sample a normalised or half image as half</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      float4 read_imagef(read_only image1d_buffer_t image, int coord);
      float4 read_imagef(read_only image2d_t image, int2 coord);
      float4 read_imagef(read_only image2d_t image, sampler_t sampler, int2 coord);
      float4 read_imagef(read_only image2d_t image, sampler_t sampler, float2 coord);
      float4 read_imagef(read_only image1d_t image, sampler_t sampler, int coord);
      float4 read_imagef(read_only image2d_array_t image, sampler_t sampler, int4 coord);
      float4 read_imagef(read_only image3d_t image, sampler_t sampler, int4 coord);
      float4 read_imagef(read_only image2d_t image, sampler_t sampler, float2 coord, float lod);
      float4 read_imagef(read_only image2d_t image, sampler_t sampler, float2 coord, float2 gradient_x,
          float2 gradient_y);
      float4 read_imagef(read_only image2d_msaa_t image, int2 coord, int sample);
      float4 read_imagef(read_only image2d_array_msaa_t image, int4 coord, int sample);
      float read_imagef(read_only image2d_depth_t image, sampler_t sampler, float2 coord);
      half4 read_imageh(read_only image1d_buffer_t image, int coord);
      half4 read_imageh(read_only image2d_t image, int2 coord);
      half4 read_imageh(read_only image2d_t image, sampler_t sampler, int2 coord);
      half4 read_imageh(read_only image2d_t image, sampler_t sampler, float2 coord);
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
    <para>Returns a pixel as (red, green, blue, alpha), whatever the order of the channels in memory. The image must
      have a normalised or floating-point format; for one such as <code>CL_UNSIGNED_INT8</code> the result is undefined,
      and you need <function>read_imageui</function>. Pixel centres lie at 0.5, 1.5 and so on, so a linear filter at a
      whole-number position blends neighbours.</para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Channel type</entry><entry>Result</entry></row>
        </thead>
        <tbody>
          <row><entry><code>CL_UNORM_*</code></entry><entry>From 0 to 1; a byte is divided by 255</entry></row>
          <row><entry><code>CL_SNORM_*</code></entry><entry>From -1 to 1</entry></row>
          <row><entry><code>CL_HALF_FLOAT</code></entry><entry>The stored value</entry></row>
          <row>
            <entry><code>CL_FLOAT</code></entry>
            <entry>The stored value, although a subnormal may become 0. Not for <function>read_imageh</function></entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>A missing colour channel reads as 0 and a missing alpha as 1. An sRGB image is converted to linear values,
      apart from alpha. A depth image returns one <type>float</type>.</para>
    <para>Integer coordinates need a sampler with <constant>CLK_FILTER_NEAREST</constant> and
      <constant>CLK_NORMALIZED_COORDS_FALSE</constant> that does not repeat. Without a sampler there is no edge handling
      either, and a read outside the image is undefined. So is a read at an infinite or NaN coordinate.</para>
    <para>The layer of an array is never normalised or filtered: a sampler rounds it to the nearest layer that exists. A
      read with no <parameter>lod</parameter> or gradients uses mip level 0. The forms without a sampler arrived in
      OpenCL C 1.2.</para>
    <para>Clang declares the mipmap forms for <code>read_write</code> images too, but the specification allows no
      sampler with those.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="read_imagef" ptx="tex.2d.v4.f32.f32" cuda="tex2D">
      For a 2D image. A CUDA texture object holds the sampler's settings too.
    </x:equivalent>
    <x:equivalent function="read_imageh" ptx="tex.2d.v4.f16.f32">For a 2D image.</x:equivalent>
    <x:precondition types="int" holds="(sampler &amp; CLK_FILTER_LINEAR) == 0">
      a sampler with <constant>CLK_FILTER_NEAREST</constant> for integer coordinates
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
constant sampler_t bilinear = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

// Resizes an image. Adding 0.5 samples at the centre of each output pixel.
kernel void resize(read_only image2d_t in, write_only image2d_t out) {
  int2 at = (int2)((int)get_global_id(0), (int)get_global_id(1));
  int2 size = get_image_dim(out);
  if (all(at &lt; size))
    write_imagef(out, at, read_imagef(in, bilinear, (convert_float2(at) + 0.5f) / convert_float2(size)));
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>image-types</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>read_imagei</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>write_imagef</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_image_channel_order</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#built-in-image-read-functions">OpenCL C: Built-in Image Read Functions</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#built-in-image-sampler-less-read-functions">OpenCL C: Sampler-less Read Functions</ulink></para>
  </refsect1>
</refentry>
