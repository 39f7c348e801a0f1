<?xml version="1.0" encoding="UTF-8"?>
<refentry id="get_local_size" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>get_local_size</refname>
    <refpurpose>The number of work-items in this work-group, in one dimension</refpurpose>
    <refclass>Work-items</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      size_t get_local_size(uint dimindx);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>dimindx</term>
        <listitem><para>The dimension, counted from 0. For one that the launch does not use, the result is
          1.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Returns the size of the group that this work-item is in. If the host left the size to the implementation, it
      can be anything that fits, not only a power of two. With non-uniform work-groups, the last group may be smaller
      than the others.</para>
    <para>It is not a constant expression, so it cannot size a <code>local</code> array. Pass the memory as a
      <code>local</code> pointer argument, or fix the size with the attribute <code>reqd_work_group_size</code> and use
      the same constant for the array.</para>
    <para>To find where a group's share of the data starts, multiply the group id by
      <function>get_enqueued_local_size</function>. Multiplying by this size goes wrong in a short last group.</para>
  </refsect1>
  <x:facts>
    <x:equivalent ptx="%ntid.x" cuda="blockDim.x">For dimension 0; use y and z for 1 and 2. All the blocks of a CUDA
      launch have the same size.</x:equivalent>
    <x:precondition holds="dimindx &lt;= 2">a dimension of 0, 1 or 2</x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Shares the copying of a table among a group of any size.
kernel void map_bytes(global uchar *data, global const uchar *table) {
  local uchar cached[256];
  for (size_t k = get_local_id(0); k &lt; 256; k += get_local_size(0))
    cached[k] = table[k];
  barrier(CLK_LOCAL_MEM_FENCE);
  size_t i = get_global_id(0);
  data[i] = cached[data[i]];
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>get_enqueued_local_size</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_local_id</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_num_groups</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#work-item-functions">OpenCL C: Work-Item Functions</ulink></para>
  </refsect1>
</refentry>
