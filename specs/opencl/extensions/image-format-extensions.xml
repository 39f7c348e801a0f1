<?xml version="1.0" encoding="UTF-8"?>
<refentry id="image-format-extensions" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>Image format extensions</refname>
    <refpurpose>Packed, raw and planar pixel formats</refpurpose>
    <refclass>Extensions</refclass>
    <x:entry name="cl_ext_image_raw10_raw12" kind="extension">
      Single-channel images of packed 10-bit or 12-bit sensor data
    </x:entry>
    <x:entry name="__opencl_c_ext_image_raw10_raw12" kind="extension">
      The compiler knows the RAW10 and RAW12 channel types
    </x:entry>
    <x:entry name="cl_ext_image_unorm_int_2_101010" kind="extension">
      Images with one 2-bit and three 10-bit normalised channels
    </x:entry>
    <x:entry name="__opencl_c_ext_image_unorm_int_2_101010" kind="extension">
      The compiler knows the channel type CLK_UNORM_INT_2_101010_EXT
    </x:entry>
    <x:entry name="cl_ext_image_unsigned_10x6_12x4_14x2" kind="extension">
      Images with 10, 12 or 14 bits in each 16-bit channel
    </x:entry>
    <x:entry name="__opencl_c_ext_image_unsigned_10x6_12x4_14x2" kind="extension">
      The compiler knows the 10X6, 12X4 and 14X2 channel types
    </x:entry>
    <x:entry name="cl_intel_planar_yuv" kind="extension">Planar YUV images such as NV12</x:entry>
    <x:entry name="cl_intel_packed_yuv" kind="extension">Packed YUV images such as YUYV</x:entry>
    <x:entry name="cl_img_yuv_image" kind="extension">NV21 and YV12 images</x:entry>
    <x:entry name="cl_amd_planar_yuv" kind="extension">AMD's NV12 images, read a plane at a time</x:entry>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>These extensions add pixel formats for the host to choose when it creates an image. Kernels read them with the
      usual functions, which do the unpacking. A feature macro says that the compiler has the new <code>CLK_</code>
      constants, so test it before comparing one with the result of
      <function>get_image_channel_data_type</function>.</para>
    <para>A whole NV12 image can be read only by <function>read_imagef</function> with integer coordinates. The host can
      also make an image of each plane, one for Y and one for the interleaved U and V.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>get_image_channel_data_type</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>image-types</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>image-extensions</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#features">OpenCL C: Features</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_image_raw10_raw12.html">cl_ext_image_raw10_raw12</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_planar_yuv.html">cl_intel_planar_yuv</ulink></para>
  </refsect1>
</refentry>
