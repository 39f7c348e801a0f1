<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_sub_group_2d_block_write" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_sub_group_2d_block_write</refname>
    <refpurpose>Write a tile of a matrix with a whole sub-group</refpurpose>
    <refclass>Intel</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_2d_block_io" x:since="CL1.2">
      void intel_sub_group_2d_block_write_<replaceable>shape</replaceable>(global void *base_address, int width,
          int height, int pitch, int2 coord, private uchar *value);
    </synopsis>
    <x:part name="shape">
      <x:value text="8b_1r16x1c" brief="8-bit elements, 1 by 16"/>
      <x:value text="8b_2r16x1c" brief="8-bit elements, 2 by 16"/>
      <x:value text="8b_4r16x1c" brief="8-bit elements, 4 by 16"/>
      <x:value text="8b_8r16x1c" brief="8-bit elements, 8 by 16"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_2d_block_io" x:since="CL1.2">
      void intel_sub_group_2d_block_write_<replaceable>shape</replaceable>(global void *base_address, int width,
          int height, int pitch, int2 coord, private ushort *value);
    </synopsis>
    <x:part name="shape">
      <x:value text="8b_1r32x1c" brief="8-bit elements, 1 by 32"/>
      <x:value text="8b_2r32x1c" brief="8-bit elements, 2 by 32"/>
      <x:value text="8b_4r32x1c" brief="8-bit elements, 4 by 32"/>
      <x:value text="8b_8r32x1c" brief="8-bit elements, 8 by 32"/>
      <x:value text="16b_1r16x1c" brief="16-bit elements, 1 by 16"/>
      <x:value text="16b_2r16x1c" brief="16-bit elements, 2 by 16"/>
      <x:value text="16b_4r16x1c" brief="16-bit elements, 4 by 16"/>
      <x:value text="16b_8r16x1c" brief="16-bit elements, 8 by 16"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_2d_block_io" x:since="CL1.2">
      void intel_sub_group_2d_block_write_<replaceable>shape</replaceable>(global void *base_address, int width,
          int height, int pitch, int2 coord, private uint *value);
    </synopsis>
    <x:part name="shape">
      <x:value text="32b_1r16x1c" brief="32-bit elements, 1 by 16"/>
      <x:value text="32b_2r16x1c" brief="32-bit elements, 2 by 16"/>
      <x:value text="32b_4r16x1c" brief="32-bit elements, 4 by 16"/>
      <x:value text="32b_8r16x1c" brief="32-bit elements, 8 by 16"/>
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
      <varlistentry>
        <term>value</term>
        <listitem><para>An array with this lane's sixteenth of the tile.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Stores a tile whose columns the lanes hold, laid out as
      <citerefentry><refentrytitle>intel_sub_group_2d_block_read</refentrytitle></citerefentry> gives them. One call
      writes a single block of at most 8 rows. The sub-group must be full and have 16 work-items;
      <parameter>coord</parameter> counts elements, while the other sizes count bytes.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>intel_sub_group_2d_block_read</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intel_sub_group_block_write</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroup_2d_block_io.html">cl_intel_subgroup_2d_block_io</ulink></para>
  </refsect1>
</refentry>
