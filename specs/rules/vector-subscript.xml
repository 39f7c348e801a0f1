<?xml version="1.0" encoding="UTF-8"?>
<refentry id="vector-subscript" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>vector-subscript</refname>
    <refpurpose>An element of a vector taken with []</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>OpenCL C names the elements of a vector, as in <code>v.z</code> or <code>v.s2</code>, and has no subscript for
      them. Clang accepts <code>v[2]</code> as an extension, and so do PoCL and NVIDIA's driver. Others refuse the
      kernel with "subscripted access is not allowed for OpenCL vectors" or "vector subscript not support".</para>
    <para>For an index that is not constant, store the vector in an array with <code>vstore4</code> or its kin, and
      index that.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
kernel void blue(global float *out, global const float4 *pixels) {
  size_t i = get_global_id(0);
  out[i] = pixels[i][2];
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl">
kernel void blue(global float *out, global const float4 *pixels) {
  size_t i = get_global_id(0);
  out[i] = pixels[i].z;
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>For a literal index, name the component. This is safe unless another build may give the value another
      type.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>If you know every driver that the kernel will run on.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>vstoren</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>shuffle</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#vector-components">OpenCL C: Vector Components</ulink></para>
  </refsect1>
</refentry>
