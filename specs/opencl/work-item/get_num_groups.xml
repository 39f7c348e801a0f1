<?xml version="1.0" encoding="UTF-8"?>
<refentry id="get_num_groups" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>get_num_groups</refname>
    <refpurpose>The number of work-groups in the launch, in one dimension</refpurpose>
    <refclass>Work-items</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      size_t get_num_groups(uint dimindx);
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
    <para>Returns the global size divided by the enqueued work-group size, rounded up: a short last group counts. It is
      the number of groups launched, not the number that run at once.</para>
    <para>A CUDA host passes this number directly, as the grid size. An OpenCL host passes the total of work-items, so
      multiply by the block size when porting a launch.</para>
    <para>If a buffer has one slot for each group, the host must choose the work-group size itself. Otherwise it cannot
      know how many slots to allocate.</para>
  </refsect1>
  <x:facts>
    <x:equivalent ptx="%nctaid.x" cuda="gridDim.x">For dimension 0; use y and z for 1 and 2.</x:equivalent>
    <x:precondition holds="dimindx &lt;= 2">a dimension of 0, 1 or 2</x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Deals the rows of a matrix out to however many groups there are.
kernel void add_bias(global float *matrix, global const float *bias, uint rows, uint columns) {
  for (size_t row = get_group_id(0); row &lt; rows; row += get_num_groups(0))
    for (size_t c = get_local_id(0); c &lt; columns; c += get_local_size(0))
      matrix[row * columns + c] += bias[c];
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>get_group_id</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_global_size</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_enqueued_local_size</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#work-item-functions">OpenCL C: Work-Item Functions</ulink></para>
  </refsect1>
</refentry>
