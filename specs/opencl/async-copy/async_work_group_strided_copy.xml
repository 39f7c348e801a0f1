<?xml version="1.0" encoding="UTF-8"?>
<refentry id="async_work_group_strided_copy" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>async_work_group_strided_copy</refname>
    <refpurpose>Start a gather into local memory, or a scatter out of it</refpurpose>
    <refclass>Async copies</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      event_t async_work_group_strided_copy(local gentype *dst, const global gentype *src, size_t num_gentypes,
          size_t src_stride, event_t event);
      event_t async_work_group_strided_copy(global gentype *dst, const local gentype *src, size_t num_gentypes,
          size_t dst_stride, event_t event);
    </synopsis>
    <x:where name="gentype"
        is="char charn uchar ucharn short shortn ushort ushortn int intn uint uintn long longn ulong ulongn
            float floatn double doublen half halfn"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry><term>dst</term><listitem><para>Where the first element goes.</para></listitem></varlistentry>
      <varlistentry>
        <term>src</term>
        <listitem><para>The first element to copy. One pointer is local and the other global.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>num_gentypes</term>
        <listitem><para>The number of elements copied, not counting those skipped.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>src_stride, dst_stride</term>
        <listitem><para>The step from one element to the next in global memory, in elements. 1 leaves no gaps, and 0 is
          undefined.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>event</term>
        <listitem><para>0 for a new event, or the event of an earlier copy, which then covers this one too and is
          returned.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Like <function>async_work_group_copy</function>, but steps through global memory by a stride; the local side
      is always contiguous. The stride separates single elements, not rows, so one call copies a column and not a
      rectangle. Every work-item must make the call with the same arguments, and then call
      <function>wait_group_events</function>.</para>
    <para>A gather sets <code>dst[i] = src[i * src_stride]</code>, and a scatter
      <code>dst[i * dst_stride] = src[i]</code>. For a rectangle, start a plain copy for each row and let them share an
      event.</para>
    <para>Put a <function>barrier</function> before a scatter of data that the work-items wrote. Vectors of three
      elements are copied as vectors of four. The function arrived in OpenCL C 1.1.</para>
  </refsect1>
  <x:facts>
    <x:precondition holds="src_stride != 0">a stride other than 0 in the source</x:precondition>
    <x:precondition holds="dst_stride != 0">a stride other than 0 in the destination</x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Transposes a matrix. Each work-group moves one column through a local buffer of `rows` floats.
kernel void transpose(global const float *in, global float *out, uint rows, uint columns, local float *buffer) {
  size_t column = get_group_id(0);
  event_t gathered = async_work_group_strided_copy(buffer, in + column, rows, columns, 0);
  wait_group_events(1, &amp;gathered);
  barrier(CLK_LOCAL_MEM_FENCE);
  event_t stored = async_work_group_copy(out + column * rows, buffer, rows, 0);
  wait_group_events(1, &amp;stored);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>async_work_group_copy</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>wait_group_events</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#async-copies">OpenCL C: Async Copies and Prefetch</ulink></para>
  </refsect1>
</refentry>
