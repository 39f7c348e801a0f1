<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_sub_group_block_write" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_sub_group_block_write</refname>
    <refpurpose>Write a block of a buffer or image with a whole sub-group</refpurpose>
    <refclass>Intel</refclass>
    <x:entry name="intel_sub_group_block_write">
      Write one uint for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_write2">
      Write 2 uints for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_write4">
      Write 4 uints for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_write8">
      Write 8 uints for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_write_ui">
      Write one uint for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_write_ui2">
      Write 2 uints for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_write_ui4">
      Write 4 uints for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_write_ui8">
      Write 8 uints for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_write_us">
      Write one ushort for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_write_us2">
      Write 2 ushorts for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_write_us4">
      Write 4 ushorts for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_write_us8">
      Write 8 ushorts for each work-item, as one block for the sub-group</x:entry>
    <x:entry name="intel_sub_group_block_write_uc">
      Write one uchar for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_write_uc2">
      Write 2 uchars for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_write_uc4">
      Write 4 uchars for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_write_uc8">
      Write 8 uchars for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_write_uc16">
      Write 16 uchars for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_write_us16">
      Write 16 ushorts for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_write_ul">
      Write one ulong for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_write_ul2">
      Write 2 ulongs for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_write_ul4">
      Write 4 ulongs for each work-item, as one block for the sub-group
    </x:entry>
    <x:entry name="intel_sub_group_block_write_ul8">
      Write 8 ulongs for each work-item, as one block for the sub-group
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      void intel_sub_group_block_write(global uint *p, uint data);
      void intel_sub_group_block_write(write_only image2d_t image, int2 byte_coord, uint data);
      void intel_sub_group_block_write<replaceable>n</replaceable>(global uint *p, uintn data);
      void intel_sub_group_block_write<replaceable>n</replaceable>(
          write_only image2d_t image, int2 byte_coord, uintn data);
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
      void intel_sub_group_block_write_ui(global uint *p, uint data);
      void intel_sub_group_block_write_ui(read_write image2d_t image, int2 byte_coord, uint data);
      void intel_sub_group_block_write_ui<replaceable>n</replaceable>(global uint *p, uintn data);
      void intel_sub_group_block_write_ui<replaceable>n</replaceable>(
          read_write image2d_t image, int2 byte_coord, uintn data);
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
      void intel_sub_group_block_write_us(global ushort *p, ushort data);
      void intel_sub_group_block_write_us(write_only image2d_t image, int2 byte_coord, ushort data);
      void intel_sub_group_block_write_us<replaceable>n</replaceable>(global ushort *p, ushortn data);
      void intel_sub_group_block_write_us<replaceable>n</replaceable>(
          write_only image2d_t image, int2 byte_coord, ushortn data);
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
      void intel_sub_group_block_write_uc<replaceable>n</replaceable>(global uchar *p, ucharn data);
      void intel_sub_group_block_write_uc<replaceable>n</replaceable>(write_only image2d_t image, int2 byte_coord,
          ucharn data);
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
      void intel_sub_group_block_write_uc<replaceable>n</replaceable>(read_write image2d_t image, int2 byte_coord,
          ucharn data);
    </synopsis>
    <x:where name="n" is="- 2 4 8 16"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_short" x:since="CL1.2">
      void intel_sub_group_block_write_us<replaceable>n</replaceable>(global ushort *p, ushortn data);
      void intel_sub_group_block_write_us<replaceable>n</replaceable>(write_only image2d_t image, int2 byte_coord,
          ushortn data);
    </synopsis>
    <x:part name="n">
      <x:value text="16" brief="16 for each work-item"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_short" x:since="CL2.0">
      void intel_sub_group_block_write_us<replaceable>n</replaceable>(read_write image2d_t image, int2 byte_coord,
          ushortn data);
    </synopsis>
    <x:where name="n" is="16"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_long" x:since="CL1.2">
      void intel_sub_group_block_write_ul<replaceable>n</replaceable>(global ulong *p, ulongn data);
      void intel_sub_group_block_write_ul<replaceable>n</replaceable>(write_only image2d_t image, int2 byte_coord,
          ulongn data);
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
      void intel_sub_group_block_write_ul<replaceable>n</replaceable>(read_write image2d_t image, int2 byte_coord,
          ulongn data);
    </synopsis>
    <x:where name="n" is="- 2 4 8"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups cl_intel_subgroup_local_block_io" x:since="CL1.2">
      void intel_sub_group_block_write<replaceable>n</replaceable>(local uint *p, uintn data);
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
      void intel_sub_group_block_write_ui<replaceable>n</replaceable>(local uint *p, uintn data);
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
      void intel_sub_group_block_write_uc<replaceable>n</replaceable>(local uchar *p, ucharn data);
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
      void intel_sub_group_block_write_us<replaceable>n</replaceable>(local ushort *p, ushortn data);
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
      void intel_sub_group_block_write_ul<replaceable>n</replaceable>(local ulong *p, ulongn data);
    </synopsis>
    <x:part name="n">
      <x:value text="-" brief="one for each work-item"/>
      <x:value text="2" brief="2 for each work-item"/>
      <x:value text="4" brief="4 for each work-item"/>
      <x:value text="8" brief="8 for each work-item"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_short" x:since="CL1.2">
      void intel_sub_group_block_write_ui<replaceable>n</replaceable>(write_only image2d_t image, int2 byte_coord,
          uintn data);
    </synopsis>
    <x:where name="n" is="- 2 4 8"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>p</term>
        <listitem><para>The start of the block, the same in every work-item. It must be aligned to 16
          bytes.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>image</term>
        <listitem><para>A two-dimensional image whose pixels have at most 4 bytes.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>byte_coord</term>
        <listitem><para>The top left of the block, the same in every work-item: x in bytes, a multiple of 4, and y in
          rows.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>data</term>
        <listitem><para>This work-item's share of the block.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Stores one block for the whole sub-group: element <code>k</code> of lane <code>i</code> goes to
      <code>p[i + k * get_max_sub_group_size()]</code>. The pointer must be aligned to 16 bytes, where a block read
      needs only 4. Every work-item must make the call with the same address, and a partial sub-group is undefined
      behaviour.</para>
    <para>In an image, the lanes lie side by side along a row, and element <code>k</code> goes to row
      <code>y + k</code>. The bytes are stored raw, with no format conversion.</para>
    <para>No lane can be left out, so write the tail of a buffer with ordinary stores. Writes outside an image are
      dropped if a pixel has 4 bytes. With smaller pixels they may corrupt other images or buffers. An image made from a
      buffer has the limits given under <function>intel_sub_group_block_read</function>.</para>
    <para>The <code>_ui</code> names are other spellings of the plain ones. Clang 19's header declares them for a
      <code>read_only</code> image by mistake, so with an offline Clang use the plain names for images.</para>
    <para>The <code>_uc</code> names write <code>uchar</code> and the <code>_ul</code> names <code>ulong</code>. With
      <citerefentry><refentrytitle>cl_intel_subgroup_local_block_io</refentrytitle></citerefentry>,
      <parameter>p</parameter> can also point to local memory, where it must be aligned to 16 bytes.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// Fills 8 rows of an image whose pixels have 4 bytes. Work-groups are one row high, and every sub-group is full.
kernel void fill(write_only image2d_t image, uint pixel) {
  size_t x = get_group_id(0) * get_local_size(0) + get_sub_group_id() * get_max_sub_group_size();
  int2 corner = (int2)(4 * (int)x, 8 * (int)get_group_id(1));
  intel_sub_group_block_write8(image, corner, (uint8)pixel);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>intel_sub_group_block_read</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_max_sub_group_size</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vstoren</refentrytitle></citerefentry>,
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
