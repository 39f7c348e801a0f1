<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_sub_group_block_read" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_sub_group_block_read</refname>
    <refpurpose>Read a block of a buffer or image with a whole sub-group</refpurpose>
    <refclass>Intel</refclass>
    <x:entry name="intel_sub_group_block_read">
      Read one uint for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_read2">
      Read 2 uints for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_read4">
      Read 4 uints for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_read8">
      Read 8 uints for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_read_ui">
      Read one uint for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_read_ui2">
      Read 2 uints for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_read_ui4">
      Read 4 uints for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_read_ui8">
      Read 8 uints for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_read_us">
      Read one ushort for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_read_us2">
      Read 2 ushorts for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_read_us4">
      Read 4 ushorts for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_read_us8">
      Read 8 ushorts for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_read_uc">
      Read one uchar for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_read_uc2">
      Read 2 uchars for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_read_uc4">
      Read 4 uchars for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_read_uc8">
      Read 8 uchars for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_read_uc16">
      Read 16 uchars for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_read_us16">
      Read 16 ushorts for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_read_ul">
      Read one ulong for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_read_ul2">
      Read 2 ulongs for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_read_ul4">
      Read 4 ulongs for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_read_ul8">
      Read 8 ulongs for each work-item, as one block for the sub-group
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      uint intel_sub_group_block_read(const global uint *p);
      uint intel_sub_group_block_read(read_only image2d_t image, int2 byte_coord);
      uintn intel_sub_group_block_read<replaceable>n</replaceable>(const global uint *p);
      uintn intel_sub_group_block_read<replaceable>n</replaceable>(read_only image2d_t image, int2 byte_coord);
    </synopsis>
    <x:part name="n">
      <x:value text="2" brief="2 for each work-item">
        2 values for each work-item, a maximum sub-group size apart in a buffer, or on 2 successive rows of an
        image.</x:value>
      <x:value text="4" brief="4 for each work-item">
        4 values for each work-item, a maximum sub-group size apart in a buffer, or on 4 successive rows of an
        image.</x:value>
      <x:value text="8" brief="8 for each work-item">
        8 values for each work-item, a maximum sub-group size apart in a buffer, or on 8 successive rows of an
        image.</x:value>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis>
      uint intel_sub_group_block_read_ui(const global uint *p);
      uint intel_sub_group_block_read_ui(read_only image2d_t image, int2 byte_coord);
      uintn intel_sub_group_block_read_ui<replaceable>n</replaceable>(const global uint *p);
      uintn intel_sub_group_block_read_ui<replaceable>n</replaceable>(read_only image2d_t image, int2 byte_coord);
    </synopsis>
    <x:part name="n">
      <x:value text="2" brief="2 for each work-item">
        2 values for each work-item, a maximum sub-group size apart in a buffer, or on 2 successive rows of an
        image.</x:value>
      <x:value text="4" brief="4 for each work-item">
        4 values for each work-item, a maximum sub-group size apart in a buffer, or on 4 successive rows of an
        image.</x:value>
      <x:value text="8" brief="8 for each work-item">
        8 values for each work-item, a maximum sub-group size apart in a buffer, or on 8 successive rows of an
        image.</x:value>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis>
      ushort intel_sub_group_block_read_us(const global ushort *p);
      ushort intel_sub_group_block_read_us(read_only image2d_t image, int2 byte_coord);
      ushortn intel_sub_group_block_read_us<replaceable>n</replaceable>(const global ushort *p);
      ushortn intel_sub_group_block_read_us<replaceable>n</replaceable>(read_only image2d_t image, int2 byte_coord);
    </synopsis>
    <x:part name="n">
      <x:value text="2" brief="2 for each work-item">
        2 values for each work-item, a maximum sub-group size apart in a buffer, or on 2 successive rows of an
        image.</x:value>
      <x:value text="4" brief="4 for each work-item">
        4 values for each work-item, a maximum sub-group size apart in a buffer, or on 4 successive rows of an
        image.</x:value>
      <x:value text="8" brief="8 for each work-item">
        8 values for each work-item, a maximum sub-group size apart in a buffer, or on 8 successive rows of an
        image.</x:value>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_char" x:since="CL1.2">
      ucharn intel_sub_group_block_read_uc<replaceable>n</replaceable>(const global uchar *p);
      ucharn intel_sub_group_block_read_uc<replaceable>n</replaceable>(read_only image2d_t image, int2 byte_coord);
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
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_char" x:since="CL2.0">
      ucharn intel_sub_group_block_read_uc<replaceable>n</replaceable>(read_write image2d_t image, int2 byte_coord);
    </synopsis>
    <x:where name="n" is="- 2 4 8 16"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_short" x:since="CL1.2">
      ushortn intel_sub_group_block_read_us<replaceable>n</replaceable>(const global ushort *p);
      ushortn intel_sub_group_block_read_us<replaceable>n</replaceable>(read_only image2d_t image, int2 byte_coord);
    </synopsis>
    <x:part name="n">
      <x:value text="16" brief="16 for each work-item"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_short" x:since="CL2.0">
      ushortn intel_sub_group_block_read_us<replaceable>n</replaceable>(read_write image2d_t image, int2 byte_coord);
    </synopsis>
    <x:where name="n" is="16"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_long" x:since="CL1.2">
      ulongn intel_sub_group_block_read_ul<replaceable>n</replaceable>(const global ulong *p);
      ulongn intel_sub_group_block_read_ul<replaceable>n</replaceable>(read_only image2d_t image, int2 byte_coord);
    </synopsis>
    <x:part name="n">
      <x:value text="-" brief="one for each work-item"/>
      <x:value text="2" brief="2 for each work-item"/>
      <x:value text="4" brief="4 for each work-item"/>
      <x:value text="8" brief="8 for each work-item"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_long" x:since="CL2.0">
      ulongn intel_sub_group_block_read_ul<replaceable>n</replaceable>(read_write image2d_t image, int2 byte_coord);
    </synopsis>
    <x:where name="n" is="- 2 4 8"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups cl_intel_subgroup_local_block_io" x:since="CL1.2">
      uintn intel_sub_group_block_read<replaceable>n</replaceable>(const local uint *p);
    </synopsis>
    <x:part name="n">
      <x:value text="-" brief="one for each work-item"/>
      <x:value text="2" brief="2 for each work-item"/>
      <x:value text="4" brief="4 for each work-item"/>
      <x:value text="8" brief="8 for each work-item"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_local_block_io" x:since="CL1.2">
      uintn intel_sub_group_block_read_ui<replaceable>n</replaceable>(const local uint *p);
    </synopsis>
    <x:part name="n">
      <x:value text="-" brief="one for each work-item"/>
      <x:value text="2" brief="2 for each work-item"/>
      <x:value text="4" brief="4 for each work-item"/>
      <x:value text="8" brief="8 for each work-item"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_char cl_intel_subgroup_local_block_io"
        x:since="CL1.2">
      ucharn intel_sub_group_block_read_uc<replaceable>n</replaceable>(const local uchar *p);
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
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_short cl_intel_subgroup_local_block_io"
        x:since="CL1.2">
      ushortn intel_sub_group_block_read_us<replaceable>n</replaceable>(const local ushort *p);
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
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_long cl_intel_subgroup_local_block_io"
        x:since="CL1.2">
      ulongn intel_sub_group_block_read_ul<replaceable>n</replaceable>(const local ulong *p);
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
        <term>p</term>
        <listitem><para>The start of the block, the same in every work-item. It must be aligned to 4 bytes, even for
          <type>ushort</type>.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>image</term>
        <listitem><para>A two-dimensional image whose pixels have at most 4 bytes.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>byte_coord</term>
        <listitem><para>The top left of the block, the same in every work-item: x in bytes, not pixels, and y in
          rows.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Loads one block for the whole sub-group and deals it out: element <code>k</code> of lane <code>i</code> is
      <code>p[i + k * get_max_sub_group_size()]</code>. That is a stride, not the neighbouring elements that
      <function>vload4</function> gives. Every work-item must make the call with the same address, and a partial
      sub-group is undefined behaviour.</para>
    <para>From an image, the lanes lie side by side along a row, and element <code>k</code> comes from row
      <code>y + k</code>. The bytes arrive raw, with no format conversion. For <type>float</type> data, read
      <type>uint</type> and apply <code>as_float</code>. The <code>_ui</code> names are other spellings of the plain
      ones, and the <code>_us</code> names read <type>ushort</type>.</para>
    <para>Buffer reads have no bounds check. Image reads clamp to the edge if a pixel has 4 bytes; with smaller pixels
      the check comes too late, and a read past the edge may return anything.</para>
    <para>An image made from a buffer needs a row pitch that is a multiple of 64 bytes. Its host pointer or sub-buffer
      origin, if it has one, must be aligned to 32 bytes.</para>
    <para>The <code>_uc</code> names read <code>uchar</code> and the <code>_ul</code> names <code>ulong</code>. With
      <citerefentry><refentrytitle>cl_intel_subgroup_local_block_io</refentrytitle></citerefentry>,
      <parameter>p</parameter> can also point to local memory, where it must be aligned to 16 bytes.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Scales 4 floats for each work-item. Every sub-group is full.
kernel void scale(global const uint *in, global uint *out, float gain) {
  size_t start = 4 * (get_group_id(0) * get_local_size(0) + get_sub_group_id() * get_max_sub_group_size());
  float4 values = as_float4(intel_sub_group_block_read4(in + start));
  intel_sub_group_block_write4(out + start, as_uint4(values * gain));
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>intel_sub_group_block_write</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_max_sub_group_size</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vloadn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>as_type</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups.html">cl_intel_subgroups</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups_short.html">cl_intel_subgroups_short</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups_char.html">cl_intel_subgroups_char</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups_long.html">cl_intel_subgroups_long</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroup_local_block_io.html">cl_intel_subgroup_local_block_io</ulink></para>
  </refsect1>
</refentry>
