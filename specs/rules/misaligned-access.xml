<?xml version="1.0" encoding="UTF-8"?>
<refentry id="misaligned-access" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>misaligned-access</refname>
    <refpurpose>A vector is read or written at an address that is not a multiple of its size</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>A <code>float4</code> must lie at a multiple of 16 bytes. A pointer to elements that is cast to one of vectors
      can break that, and the device then traps, or rounds the address down without a word. <code>vload4</code> and
      <code>vstore4</code> need only the alignment of an element.</para>
    <para>Each buffer and array is taken to start at an aligned address.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
kernel void shifted(global float4 *out, global const float *in) {
  out[get_global_id(0)] = *(global const float4 *)(in + get_global_id(0));
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl">
kernel void shifted(global float4 *out, global const float *in) {
  out[get_global_id(0)] = vload4(0, in + get_global_id(0));
}
    </programlisting>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>Where the host passes a pointer that is off by just as much, as shared virtual memory allows.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>vloadn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vstoren</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#alignment-of-types">OpenCL C: Alignment of Types</ulink></para>
  </refsect1>
</refentry>
