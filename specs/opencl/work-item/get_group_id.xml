<?xml version="1.0" encoding="UTF-8"?>
<refentry id="get_group_id" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>get_group_id</refname>
    <refpurpose>The index of this work-item's work-group, in one dimension</refpurpose>
    <refclass>Work-items</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      size_t get_group_id(uint dimindx);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>dimindx</term>
        <listitem><para>The dimension, counted from 0. For one that the launch does not use, the result is
          0.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Runs from 0 to <code>get_num_groups(dimindx) - 1</code>, whatever the global offset, and is the same
      throughout a work-group. It says nothing about time: groups may run in any order, together or one after another. A
      group that waits for another can hang the device.</para>
    <para>Its usual job is to pick the tile that a group works on, or the slot for its partial result. Combine those
      results with atomics or in a second launch.</para>
    <para>Since the whole group sees one value, a branch on it may safely contain a <function>barrier</function>.</para>
  </refsect1>
  <x:facts>
    <x:equivalent ptx="%ctaid.x" cuda="blockIdx.x">For dimension 0; use y and z for 1 and 2.</x:equivalent>
    <x:precondition holds="dimindx &lt;= 2">a dimension of 0, 1 or 2</x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Each group scales one row of a matrix.
kernel void scale_rows(global float *matrix, global const float *factors, uint columns) {
  size_t row = get_group_id(0);
  for (size_t c = get_local_id(0); c &lt; columns; c += get_local_size(0))
    matrix[row * columns + c] *= factors[row];
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>get_num_groups</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_local_id</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_enqueued_local_size</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#work-item-functions">OpenCL C: Work-Item Functions</ulink></para>
  </refsect1>
</refentry>
