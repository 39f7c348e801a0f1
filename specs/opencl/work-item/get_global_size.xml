<?xml version="1.0" encoding="UTF-8"?>
<refentry id="get_global_size" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>get_global_size</refname>
    <refpurpose>The number of work-items in the whole launch, in one dimension</refpurpose>
    <refclass>Work-items</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      size_t get_global_size(uint dimindx);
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
    <para>Returns the <code>global_work_size</code> that the host asked for. It counts work-items, whereas CUDA's
      <code>gridDim</code> counts blocks. It is not the length of your data or of an image row if the host rounded the
      launch up, so pass those as arguments.</para>
    <para>The global offset does not change it: ids run from the offset up to, but not including, the offset plus this
      size.</para>
    <para>Before OpenCL 2.0 the size must be a multiple of the work-group size. Later versions may allow a smaller group
      at the end; see <function>get_enqueued_local_size</function>.</para>
  </refsect1>
  <x:facts>
    <x:equivalent cuda="gridDim.x * blockDim.x">For dimension 0; use y and z for 1 and 2. The product wraps at 32 bits.
      In PTX, multiply <code>%nctaid.x</code> by <code>%ntid.x</code>.</x:equivalent>
    <x:precondition holds="dimindx &lt;= 2">a dimension of 0, 1 or 2</x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Covers any count with a launch of any size. Neighbouring work-items touch neighbouring elements.
kernel void fill(global float *data, ulong count, float value) {
  for (ulong i = get_global_id(0); i &lt; count; i += get_global_size(0))
    data[i] = value;
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>get_global_id</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_num_groups</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_local_size</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#work-item-functions">OpenCL C: Work-Item Functions</ulink></para>
  </refsect1>
</refentry>
