<?xml version="1.0" encoding="UTF-8"?>
<refentry id="async_work_group_copy_2D2D" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>async_work_group_copy_2D2D</refname>
    <refpurpose>Start copying a tile between global and local memory</refpurpose>
    <refclass>Async copies</refclass>
    <x:entry name="async_work_group_copy_2D2D">Start copying a rectangle between global and local memory</x:entry>
    <x:entry name="async_work_group_copy_3D3D">Start copying a box between global and local memory</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_khr_extended_async_copies">
      event_t async_work_group_copy_2D2D(local void *dst, size_t dst_offset, const global void *src, size_t src_offset,
          size_t num_bytes_per_element, size_t num_elements_per_line, size_t num_lines, size_t src_total_line_length,
          size_t dst_total_line_length, event_t event);
      event_t async_work_group_copy_2D2D(global void *dst, size_t dst_offset, const local void *src, size_t src_offset,
          size_t num_bytes_per_element, size_t num_elements_per_line, size_t num_lines, size_t src_total_line_length,
          size_t dst_total_line_length, event_t event);
      event_t async_work_group_copy_3D3D(local void *dst, size_t dst_offset, const global void *src, size_t src_offset,
          size_t num_bytes_per_element, size_t num_elements_per_line, size_t num_lines, size_t num_planes,
          size_t src_total_line_length, size_t src_total_plane_area, size_t dst_total_line_length,
          size_t dst_total_plane_area, event_t event);
      event_t async_work_group_copy_3D3D(global void *dst, size_t dst_offset, const local void *src, size_t src_offset,
          size_t num_bytes_per_element, size_t num_elements_per_line, size_t num_lines, size_t num_planes,
          size_t src_total_line_length, size_t src_total_plane_area, size_t dst_total_line_length,
          size_t dst_total_plane_area, event_t event);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>dst, src</term>
        <listitem><para>The two buffers. One is local and the other global.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>dst_offset, src_offset</term>
        <listitem><para>Where the tile's first corner lies in each, in elements.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>num_bytes_per_element</term>
        <listitem><para>The size of one element.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>num_elements_per_line, num_lines, num_planes</term>
        <listitem><para>The width, height and depth of the tile.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>src_total_line_length, dst_total_line_length</term>
        <listitem><para>The step from one row to the next, in elements.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>src_total_plane_area, dst_total_plane_area</term>
        <listitem><para>The step from one plane to the next, in elements.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>event</term>
        <listitem><para>0 for a new event, or that of an earlier copy, which then covers this one too.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Copies a rectangle or a box in one call. Offsets and strides count elements, although the pointers are
      <code>void</code> pointers, and only the element size is in bytes. Every work-item must make the call with the
      same arguments, and wait with <function>wait_group_events</function> before it uses the data.</para>
    <para>Rows and planes must not overlap: a row's stride is at least the row's length, and a plane's stride at least
      that of all its rows. If the work-items wrote the source, put a <function>barrier</function> ahead of the
      copy.</para>
  </refsect1>
  <x:facts>
    <x:precondition holds="src_total_line_length >= num_elements_per_line">
      lines that do not overlap in the source
    </x:precondition>
    <x:precondition holds="dst_total_line_length >= num_elements_per_line">
      lines that do not overlap in the destination
    </x:precondition>
    <x:precondition function="*3D3D" holds="src_total_plane_area >= num_lines * src_total_line_length">
      planes that do not overlap in the source
    </x:precondition>
    <x:precondition function="*3D3D" holds="dst_total_plane_area >= num_lines * dst_total_line_length">
      planes that do not overlap in the destination
    </x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Loads this work-group's 16 by 16 tile of an image that is `width` floats wide.
kernel void transpose_tiles(global const float *in, global float *out, uint width) {
  local float tile[16][16];
  size_t corner = 16 * (get_group_id(1) * width + get_group_id(0));
  event_t loaded = async_work_group_copy_2D2D(tile, 0, in, corner, sizeof(float), 16, 16, width, 16, 0);
  wait_group_events(1, &amp;loaded);
  out[get_global_id(1) * width + get_global_id(0)] = tile[get_local_id(0)][get_local_id(1)];
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>async_work_group_copy</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>async_work_group_strided_copy</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>async_work_group_copy_fence</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>wait_group_events</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#extended-async-copies">OpenCL C: Extended Async Copy Functions</ulink></para>
  </refsect1>
</refentry>
