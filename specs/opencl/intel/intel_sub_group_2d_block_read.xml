<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_sub_group_2d_block_read" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_sub_group_2d_block_read</refname>
    <refpurpose>Read a tile of a matrix with a whole sub-group</refpurpose>
    <refclass>Intel</refclass>
    <x:entry name="cl_intel_subgroup_2d_block_io" kind="extension">
      Reads, writes and prefetches of matrix tiles by a sub-group
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_2d_block_io" x:since="CL1.2">
      void intel_sub_group_2d_block_read_<replaceable>shape</replaceable>(global void *base_address, int width,
          int height, int pitch, int2 coord, private ushort *destination);
    </synopsis>
    <x:part name="shape">
      <x:value text="8b_1r32x1c" brief="8-bit elements, 1 by 32"/>
      <x:value text="8b_2r32x1c" brief="8-bit elements, 2 by 32"/>
      <x:value text="8b_4r32x1c" brief="8-bit elements, 4 by 32"/>
      <x:value text="8b_8r32x1c" brief="8-bit elements, 8 by 32"/>
      <x:value text="8b_16r32x1c" brief="8-bit elements, 16 by 32"/>
      <x:value text="8b_32r32x1c" brief="8-bit elements, 32 by 32"/>
      <x:value text="16b_1r16x1c" brief="16-bit elements, 1 by 16"/>
      <x:value text="16b_2r16x1c" brief="16-bit elements, 2 by 16"/>
      <x:value text="16b_4r16x1c" brief="16-bit elements, 4 by 16"/>
      <x:value text="16b_8r16x1c" brief="16-bit elements, 8 by 16"/>
      <x:value text="16b_16r16x1c" brief="16-bit elements, 16 by 16"/>
      <x:value text="16b_32r16x1c" brief="16-bit elements, 32 by 16"/>
      <x:value text="8b_1r32x2c" brief="8-bit elements, 1 by 32, 2 blocks"/>
      <x:value text="8b_2r32x2c" brief="8-bit elements, 2 by 32, 2 blocks"/>
      <x:value text="8b_4r32x2c" brief="8-bit elements, 4 by 32, 2 blocks"/>
      <x:value text="8b_8r32x2c" brief="8-bit elements, 8 by 32, 2 blocks"/>
      <x:value text="8b_16r32x2c" brief="8-bit elements, 16 by 32, 2 blocks"/>
      <x:value text="8b_32r32x2c" brief="8-bit elements, 32 by 32, 2 blocks"/>
      <x:value text="16b_1r16x2c" brief="16-bit elements, 1 by 16, 2 blocks"/>
      <x:value text="16b_2r16x2c" brief="16-bit elements, 2 by 16, 2 blocks"/>
      <x:value text="16b_4r16x2c" brief="16-bit elements, 4 by 16, 2 blocks"/>
      <x:value text="16b_8r16x2c" brief="16-bit elements, 8 by 16, 2 blocks"/>
      <x:value text="16b_16r16x2c" brief="16-bit elements, 16 by 16, 2 blocks"/>
      <x:value text="16b_32r16x2c" brief="16-bit elements, 32 by 16, 2 blocks"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_2d_block_io" x:since="CL1.2">
      void intel_sub_group_2d_block_read_<replaceable>shape</replaceable>(global void *base_address, int width,
          int height, int pitch, int2 coord, private uint *destination);
    </synopsis>
    <x:part name="shape">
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
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_2d_block_io" x:since="CL1.2">
      void intel_sub_group_2d_block_read_<replaceable>shape</replaceable>(global void *base_address, int width,
          int height, int pitch, int2 coord, private uchar *destination);
    </synopsis>
    <x:part name="shape">
      <x:value text="8b_8r16x4c" brief="8-bit elements, 8 by 16, 4 blocks"/>
      <x:value text="8b_16r16x4c" brief="8-bit elements, 16 by 16, 4 blocks"/>
      <x:value text="8b_32r16x4c" brief="8-bit elements, 32 by 16, 4 blocks"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_2d_block_io" x:since="CL1.2">
      void intel_sub_group_2d_block_read_transform_<replaceable>shape</replaceable>(global void *base_address,
          int width, int height, int pitch, int2 coord, private uint *destination);
    </synopsis>
    <x:part name="shape">
      <x:value text="8b_32r16x1c" brief="8-bit elements, 32 by 16"/>
      <x:value text="8b_32r16x2c" brief="8-bit elements, 32 by 16, 2 blocks"/>
      <x:value text="8b_32r16x4c" brief="8-bit elements, 32 by 16, 4 blocks"/>
      <x:value text="16b_16r16x1c" brief="16-bit elements, 16 by 16"/>
      <x:value text="16b_16r16x2c" brief="16-bit elements, 16 by 16, 2 blocks"/>
      <x:value text="16b_32r16x1c" brief="16-bit elements, 32 by 16"/>
      <x:value text="16b_32r16x2c" brief="16-bit elements, 32 by 16, 2 blocks"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_2d_block_io" x:since="CL1.2">
      void intel_sub_group_2d_block_read_transpose_<replaceable>shape</replaceable>(global void *base_address,
          int width, int height, int pitch, int2 coord, private uint *destination);
    </synopsis>
    <x:part name="shape">
      <x:value text="32b_16r8x1c" brief="32-bit elements, 16 by 8"/>
      <x:value text="32b_32r8x1c" brief="32-bit elements, 32 by 8"/>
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
        <term>destination</term>
        <listitem><para>An array for this lane's sixteenth of the tile.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Loads a tile and deals its columns out to the lanes, ready for
      <citerefentry><refentrytitle>intel_sub_group_matrix_mad</refentrytitle></citerefentry>. The units differ:
      <parameter>width</parameter> and <parameter>pitch</parameter> are in bytes, but <parameter>coord</parameter> is in
      elements. It needs a full sub-group of 16, on a device whose smallest sub-group is 16.</para>
    <para>The suffix <code>16b_8r16x2c</code> means elements of 16 bits, and 2 blocks side by side of 8 rows and 16
      columns each. With 32 columns a lane gets two neighbours packed together, and with 8 the lanes share out alternate
      rows.</para>
    <para>The <code>transform</code> forms pack the elements of successive rows into 32 bits, as the B operand wants
      them. The <code>transpose</code> forms swap rows and columns.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Copies the top left 8 by 16 tile of a matrix of 16-bit numbers.
__attribute__((intel_reqd_sub_group_size(16)))
kernel void copy_tile(global ushort *in, global ushort *out, int columns, int rows) {
  ushort column[8];
  intel_sub_group_2d_block_read_16b_8r16x1c(in, 2 * columns, rows, 2 * columns, (int2)(0, 0), column);
  intel_sub_group_2d_block_write_16b_8r16x1c(out, 2 * columns, rows, 2 * columns, (int2)(0, 0), column);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>intel_sub_group_2d_block_write</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intel_sub_group_2d_block_prefetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>intel_sub_group_block_read</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroup_2d_block_io.html">cl_intel_subgroup_2d_block_io</ulink></para>
  </refsect1>
</refentry>
