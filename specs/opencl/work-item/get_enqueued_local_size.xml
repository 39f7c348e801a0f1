<?xml version="1.0" encoding="UTF-8"?>
<refentry id="get_enqueued_local_size" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>get_enqueued_local_size</refname>
    <refpurpose>The size of a full work-group, even when asked from a smaller last one</refpurpose>
    <refclass>Work-items</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      size_t get_enqueued_local_size(uint dimindx);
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
    <para>Returns the work-group size that the host asked for, or that the implementation chose, and is the same in
      every group. It differs from <function>get_local_size</function> only in a last group that is short because the
      global size is not a multiple of it. Use this one to find where a group starts, and that one to count the
      work-items that are really there.</para>
    <para>For 1000 work-items in groups of 256:</para>
    <informaltable>
      <tgroup cols="4">
        <thead>
          <row>
            <entry>Group</entry>
            <entry>First work-item</entry>
            <entry>get_local_size</entry>
            <entry>get_enqueued_local_size</entry>
          </row>
        </thead>
        <tbody>
          <row><entry>0</entry><entry>0</entry><entry>256</entry><entry>256</entry></row>
          <row><entry>1</entry><entry>256</entry><entry>256</entry><entry>256</entry></row>
          <row><entry>2</entry><entry>512</entry><entry>256</entry><entry>256</entry></row>
          <row><entry>3</entry><entry>768</entry><entry>232</entry><entry>256</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>Such a launch needs a program built as OpenCL C 2.0 or later without <code>-cl-uniform-work-group-size</code>.
      In OpenCL 3.0 the device must also report <code>CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT</code>.</para>
  </refsect1>
  <x:facts>
    <x:equivalent ptx="%ntid.x" cuda="blockDim.x">For dimension 0; use y and z for 1 and 2.</x:equivalent>
    <x:precondition holds="dimindx &lt;= 2">a dimension of 0, 1 or 2</x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// Subtracts the first element of each group's run from the whole run, the short last one included.
kernel void rebase(global const int *in, global int *out) {
  size_t start = get_group_id(0) * get_enqueued_local_size(0);
  size_t i = start + get_local_id(0);
  out[i] = in[i] - in[start];
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>get_local_size</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_group_id</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_num_groups</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#work-item-functions">OpenCL C: Work-Item Functions</ulink></para>
  </refsect1>
</refentry>
