<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_sub_group_2d_block_prefetch" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_sub_group_2d_block_prefetch</refname>
    <refpurpose>Bring a tile of a matrix into the cache</refpurpose>
    <refclass>Intel</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_2d_block_io" x:since="CL1.2">
      void intel_sub_group_2d_block_prefetch_<replaceable>shape</replaceable>(global void *base_address, int width,
          int height, int pitch, int2 coord);
    </synopsis>
    <x:part name="shape">
      <x:value text="8b_1r32x1c" brief="8-bit elements, 1 by 32"/>
      <x:value text="8b_2r32x1c" brief="8-bit elements, 2 by 32"/>
      <x:value text="8b_4r32x1c" brief="8-bit elements, 4 by 32"/>
      <x:value text="8b_8r32x1c" brief="8-bit elements, 8 by 32"/>
      <x:value text="8b_16r32x1c" brief="8-bit elements, 16 by 32"/>
      <x:value text="8b_32r32x1c" brief="8-bit elements, 32 by 32"/>
      <x:value text="8b_1r32x2c" brief="8-bit elements, 1 by 32, 2 blocks"/>
      <x:value text="8b_2r32x2c" brief="8-bit elements, 2 by 32, 2 blocks"/>
      <x:value text="8b_4r32x2c" brief="8-bit elements, 4 by 32, 2 blocks"/>
      <x:value text="8b_8r32x2c" brief="8-bit elements, 8 by 32, 2 blocks"/>
      <x:value text="8b_16r32x2c" brief="8-bit elements, 16 by 32, 2 blocks"/>
      <x:value text="8b_32r32x2c" brief="8-bit elements, 32 by 32, 2 blocks"/>
      <x:value text="8b_32r16x1c" brief="8-bit elements, 32 by 16"/>
      <x:value text="8b_32r16x2c" brief="8-bit elements, 32 by 16, 2 blocks"/>
      <x:value text="8b_8r16x4c" brief="8-bit elements, 8 by 16, 4 blocks"/>
      <x:value text="8b_16r16x4c" brief="8-bit elements, 16 by 16, 4 blocks"/>
      <x:value text="8b_32r16x4c" brief="8-bit elements, 32 by 16, 4 blocks"/>
      <x:value text="16b_1r16x1c" brief="16-bit elements, 1 by 16"/>
      <x:value text="16b_2r16x1c" brief="16-bit elements, 2 by 16"/>
      <x:value text="16b_4r16x1c" brief="16-bit elements, 4 by 16"/>
      <x:value text="16b_8r16x1c" brief="16-bit elements, 8 by 16"/>
      <x:value text="16b_16r16x1c" brief="16-bit elements, 16 by 16"/>
      <x:value text="16b_32r16x1c" brief="16-bit elements, 32 by 16"/>
      <x:value text="16b_1r16x2c" brief="16-bit elements, 1 by 16, 2 blocks"/>
      <x:value text="16b_2r16x2c" brief="16-bit elements, 2 by 16, 2 blocks"/>
      <x:value text="16b_4r16x2c" brief="16-bit elements, 4 by 16, 2 blocks"/>
      <x:value text="16b_8r16x2c" brief="16-bit elements, 8 by 16, 2 blocks"/>
      <x:value text="16b_16r16x2c" brief="16-bit elements, 16 by 16, 2 blocks"/>
      <x:value text="16b_32r16x2c" brief="16-bit elements, 32 by 16, 2 blocks"/>
      <x:value text="32b_1r8x1c" brief="32-bit elements, 1 by 8"/>
      <x:value text="32b_2r8x1c" brief="32-bit elements, 2 by 8"/>
      <x:value text="32b_4r8x1c" brief="32-bit elements, 4 by 8"/>
      <x:value text="32b_8r8x1c" brief="32-bit elements, 8 by 8"/>
      <x:value text="32b_16r8x1c" brief="32-bit elements, 16 by 8"/>
      <x:value text="32b_32r8x1c" brief="32-bit elements, 32 by 8"/>
      <x:value text="32b_1r16x1c" brief="32-bit elements, 1 by 16"/>
      <x:value text="32b_2r16x1c" brief="32-bit elements, 2 by 16"/>
      <x:value text="32b_4r16x1c" brief="32-bit elements, 4 by 16"/>
      <x:value text="32b_8r16x1c" brief="32-bit elements, 8 by 16"/>
      <x:value text="32b_16r16x1c" brief="32-bit elements, 16 by 16"/>
      <x:value text="32b_32r16x1c" brief="32-bit elements, 32 by 16"/>
      <x:value text="32b_1r8x2c" brief="32-bit elements, 1 by 8, 2 blocks"/>
      <x:value text="32b_2r8x2c" brief="32-bit elements, 2 by 8, 2 blocks"/>
      <x:value text="32b_4r8x2c" brief="32-bit elements, 4 by 8, 2 blocks"/>
      <x:value text="32b_8r8x2c" brief="32-bit elements, 8 by 8, 2 blocks"/>
      <x:value text="32b_16r8x2c" brief="32-bit elements, 16 by 8, 2 blocks"/>
      <x:value text="32b_32r8x2c" brief="32-bit elements, 32 by 8, 2 blocks"/>
    </x:part>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>base_address</term>
        <listitem><para>The start of a row-major matrix, aligned to 64 bytes.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>width</term>
        <listitem><para>The length of its rows in bytes: a multiple of 4, and at least 64.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>height</term>
        <listitem><para>Its number of rows.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>pitch</term>
        <listitem><para>The step between rows in bytes: a multiple of 16, and at least
          <parameter>width</parameter>.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>coord</term>
        <listitem><para>The block's first column and row, in elements. The column must fall on a multiple of 4
          bytes.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Starts fetching the tile that
      <citerefentry><refentrytitle>intel_sub_group_2d_block_read</refentrytitle></citerefentry> with the same suffix
      would load, and returns nothing. The same rules on alignment and on the sub-group size apply, although no result
      depends on the call.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>intel_sub_group_2d_block_read</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intel_sub_group_block_prefetch_ui</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroup_2d_block_io.html">cl_intel_subgroup_2d_block_io</ulink></para>
  </refsect1>
</refentry>
