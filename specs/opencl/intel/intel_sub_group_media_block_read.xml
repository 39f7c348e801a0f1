<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_sub_group_media_block_read" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_sub_group_media_block_read</refname>
    <refpurpose>Read a rectangle of an image with a whole sub-group</refpurpose>
    <refclass>Intel</refclass>
    <x:entry name="cl_intel_media_block_io" kind="extension">
      Reads and writes of image rectangles by a sub-group
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_media_block_io" x:since="CL1.2">
      ucharn intel_sub_group_media_block_read_uc<replaceable>n</replaceable>(int2 src_byte_offset, int width,
          int height, read_only image2d_t image);
    </synopsis>
    <x:part name="n">
      <x:value text="-" brief="one for each work-item"/>
      <x:value text="2" brief="2 for each work-item"/>
      <x:value text="4" brief="4 for each work-item"/>
      <x:value text="8" brief="8 for each work-item"/>
      <x:value text="16" brief="16 for each work-item"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_media_block_io" x:since="CL1.2">
      ushortn intel_sub_group_media_block_read_us<replaceable>n</replaceable>(int2 src_byte_offset, int width,
          int height, read_only image2d_t image);
    </synopsis>
    <x:part name="n">
      <x:value text="-" brief="one for each work-item"/>
      <x:value text="2" brief="2 for each work-item"/>
      <x:value text="4" brief="4 for each work-item"/>
      <x:value text="8" brief="8 for each work-item"/>
      <x:value text="16" brief="16 for each work-item"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_media_block_io" x:since="CL1.2">
      uintn intel_sub_group_media_block_read_ui<replaceable>n</replaceable>(int2 src_byte_offset, int width, int height,
          read_only image2d_t image);
    </synopsis>
    <x:part name="n">
      <x:value text="-" brief="one for each work-item"/>
      <x:value text="2" brief="2 for each work-item"/>
      <x:value text="4" brief="4 for each work-item"/>
      <x:value text="8" brief="8 for each work-item"/>
    </x:part>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>src_byte_offset</term>
        <listitem><para>The rectangle's top left corner: x in bytes and a multiple of 4, and y in
          rows.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>width, height</term>
        <listitem><para>Its size, as constants. <parameter>width</parameter> counts values of the suffix's type, and
          must come to a multiple of 4 bytes, at most 32.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>image</term>
        <listitem><para>An image that the kernel uses with these functions only.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Reads the raw bytes of a rectangle row by row, and deals the values out in turn: component <code>k</code> of
      lane <code>i</code> is value number <code>i + k * size</code>, for a sub-group of that size. Every work-item must
      make the call. Components that the rectangle does not fill are undefined.</para>
    <para>A row of 4 bytes allows 64 rows, one of 8 allows 32, one of up to 16 allows 16, and a longer one 8. Outside
      the image the edge repeats, provided that a pixel is no larger than the suffix's type.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>intel_sub_group_media_block_write</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intel_sub_group_block_read</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_media_block_io.txt">cl_intel_media_block_io</ulink></para>
  </refsect1>
</refentry>
