<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_sub_group_media_block_write" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_sub_group_media_block_write</refname>
    <refpurpose>Write a rectangle of an image with a whole sub-group</refpurpose>
    <refclass>Intel</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_media_block_io" x:since="CL1.2">
      void intel_sub_group_media_block_write_uc<replaceable>n</replaceable>(int2 src_byte_offset, int width, int height,
          ucharn texels, write_only image2d_t image);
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
    <synopsis x:declared="driver" x:requires="cl_intel_media_block_io" x:since="CL2.0">
      void intel_sub_group_media_block_write_uc<replaceable>n</replaceable>(int2 src_byte_offset, int width, int height,
          ucharn texels, read_write image2d_t image);
    </synopsis>
    <x:where name="n" is="- 2 4 8 16"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_media_block_io" x:since="CL1.2">
      void intel_sub_group_media_block_write_us<replaceable>n</replaceable>(int2 src_byte_offset, int width, int height,
          ushortn texels, write_only image2d_t image);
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
    <synopsis x:declared="driver" x:requires="cl_intel_media_block_io" x:since="CL2.0">
      void intel_sub_group_media_block_write_us<replaceable>n</replaceable>(int2 src_byte_offset, int width, int height,
          ushortn texels, read_write image2d_t image);
    </synopsis>
    <x:where name="n" is="- 2 4 8 16"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_media_block_io" x:since="CL1.2">
      void intel_sub_group_media_block_write_ui<replaceable>n</replaceable>(int2 src_byte_offset, int width, int height,
          uintn texels, write_only image2d_t image);
    </synopsis>
    <x:part name="n">
      <x:value text="-" brief="one for each work-item"/>
      <x:value text="2" brief="2 for each work-item"/>
      <x:value text="4" brief="4 for each work-item"/>
      <x:value text="8" brief="8 for each work-item"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_media_block_io" x:since="CL2.0">
      void intel_sub_group_media_block_write_ui<replaceable>n</replaceable>(int2 src_byte_offset, int width, int height,
          uintn texels, read_write image2d_t image);
    </synopsis>
    <x:where name="n" is="- 2 4 8"/>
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
      <varlistentry>
        <term>texels</term>
        <listitem><para>This lane's values.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Fills a rectangle with raw bytes, taking the values from the lanes in the order in which
      <citerefentry><refentrytitle>intel_sub_group_media_block_read</refentrytitle></citerefentry> deals them out, and
      with its limits on the size. No format conversion takes place, and the whole sub-group must make the call.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>intel_sub_group_media_block_read</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intel_sub_group_block_write</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_media_block_io.txt">cl_intel_media_block_io</ulink></para>
  </refsect1>
</refentry>
