<?xml version="1.0" encoding="UTF-8"?>
<refentry id="get_global_offset" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>get_global_offset</refname>
    <refpurpose>The first global id of the launch, in one dimension</refpurpose>
    <refclass>Work-items</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      size_t get_global_offset(uint dimindx);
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
    <para>Returns the <code>global_work_offset</code> that the host gave, or 0 if it gave none.
      <function>get_global_id</function> already includes it, so do not add it again. Subtract it to index a buffer that
      holds only this launch's share of the data.</para>
    <para>Group ids, local ids and <function>get_global_linear_id</function> ignore the offset. A kernel that builds its
      index from <function>get_group_id</function> and <function>get_local_id</function>, as one ported from CUDA does,
      starts from 0 whatever the host asks for.</para>
    <para>The function came with OpenCL C 1.1. CUDA has no offset; pass one as an argument there.</para>
  </refsect1>
  <x:facts>
    <x:precondition holds="dimindx &lt;= 2">a dimension of 0, 1 or 2</x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Copies one slice of a long signal. The host chooses the slice with the offset.
kernel void take_slice(global const float *signal, global float *slice) {
  size_t i = get_global_id(0);
  slice[i - get_global_offset(0)] = signal[i];
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>get_global_id</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_global_size</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_global_linear_id</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#work-item-functions">OpenCL C: Work-Item Functions</ulink></para>
  </refsect1>
</refentry>
