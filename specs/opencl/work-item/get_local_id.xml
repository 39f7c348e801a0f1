<?xml version="1.0" encoding="UTF-8"?>
<refentry id="get_local_id" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>get_local_id</refname>
    <refpurpose>This work-item's index within its work-group, in one dimension</refpurpose>
    <refclass>Work-items</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      size_t get_local_id(uint dimindx);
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
    <para>Runs from 0 to <code>get_local_size(dimindx) - 1</code>, and starts again in each work-group. It is the usual
      index into <code>local</code> memory. A slot that another work-item wrote is safe to read only after a
      <function>barrier</function>.</para>
    <para>In a group of two or three dimensions, <code>get_local_id(0) == 0</code> picks a whole column or plane. To
      pick one work-item, test every dimension, or use <function>get_local_linear_id</function>.</para>
    <para>Work-items with nearby ids need not run in step, and the way that ids fall into sub-groups is up to the
      implementation. For the lane, ask <function>get_sub_group_local_id</function> and do not take the id modulo
      32.</para>
  </refsect1>
  <x:facts>
    <x:equivalent ptx="%tid.x" cuda="threadIdx.x">For dimension 0; use y and z for 1 and 2.</x:equivalent>
    <x:precondition holds="dimindx &lt;= 2">a dimension of 0, 1 or 2</x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Reverses each group's run of elements. tile holds one float for each work-item of a group.
kernel void reverse_runs(global float *data, local float *tile) {
  size_t lid = get_local_id(0);
  tile[lid] = data[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[get_global_id(0)] = tile[get_local_size(0) - 1 - lid];
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>get_local_size</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_local_linear_id</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_group_id</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#work-item-functions">OpenCL C: Work-Item Functions</ulink></para>
  </refsect1>
</refentry>
