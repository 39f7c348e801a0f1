<?xml version="1.0" encoding="UTF-8"?>
<refentry id="get_global_id" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>get_global_id</refname>
    <refpurpose>This work-item's index in the whole launch, in one dimension</refpurpose>
    <refclass>Work-items</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      size_t get_global_id(uint dimindx);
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
    <para>Identifies the work-item among all those of the launch. The ids start at the global offset, which is usually
      0. Hosts often round the launch up to a multiple of the work-group size, so compare the id with the real length of
      the data before using it as an index.</para>
    <para>The id equals <code>get_group_id(d) * get_enqueued_local_size(d) + get_local_id(d) +
      get_global_offset(d)</code>. Before OpenCL C 2.0, <function>get_local_size</function> takes the place of the
      enqueued size.</para>
    <para>The result is an unsigned <type>size_t</type>, of 32 or 64 bits according to the device. For the first
      work-item, <code>get_global_id(0) - 1</code> is a huge number, and a test for <code>&gt;= 0</code> always passes.
      Convert to a signed type before stepping to a neighbour.</para>
    <para>If the kernel has a <function>barrier</function>, surplus work-items must not return early, because the whole
      group has to reach it. Guard their loads and stores instead. On a GPU, let dimension 0 run along neighbouring
      addresses, so that accesses can be merged.</para>
  </refsect1>
  <x:facts>
    <x:equivalent cuda="blockIdx.x * blockDim.x + threadIdx.x">For dimension 0; use y and z for 1 and 2. CUDA has no
      global offset, and this arithmetic wraps at 32 bits. In PTX, combine <code>%ctaid.x</code>, <code>%ntid.x</code>
      and <code>%tid.x</code>.</x:equivalent>
    <x:precondition holds="dimindx &lt;= 2">a dimension of 0, 1 or 2</x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// The launch may be rounded up past count.
kernel void saxpy(global float *y, global const float *x, float a, uint count) {
  size_t i = get_global_id(0);
  if (i &lt; count)
    y[i] = fma(a, x[i], y[i]);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>get_global_size</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_global_offset</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_local_id</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_global_linear_id</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#work-item-functions">OpenCL C: Work-Item Functions</ulink></para>
  </refsect1>
</refentry>
