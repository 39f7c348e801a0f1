<?xml version="1.0" encoding="UTF-8"?>
<refentry id="builtin-precondition" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>builtin-precondition</refname>
    <refpurpose>A constant argument that a builtin does not allow</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Many builtins take only some of the values that their parameters' types allow. The compiler accepts the rest,
      and the result is undefined or differs between devices. An integer image cannot be read with a linear filter, an
      atomic load cannot have release order, a launch has no dimension 3, and <code>mul24</code> takes no factor beyond
      24 bits.</para>
    <para>The rule checks arguments whose values are known, also through macros and variables, against the preconditions
      and the domain on the builtin's page.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
constant sampler_t sampler = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR;

kernel void first_channel(read_only image2d_t raw, global uint *out) {
  int x = (int)get_global_id(0);
  out[x] = read_imageui(raw, sampler, (int2)(x, 0)).x;
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl">
constant sampler_t sampler = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;

kernel void first_channel(read_only image2d_t raw, global uint *out) {
  int x = (int)get_global_id(0);
  out[x] = read_imageui(raw, sampler, (int2)(x, 0)).x;
}
    </programlisting>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>In a test of what a device does with such an argument.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>samplers</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>memory_order</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mul24</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clamp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fast-math-domain</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#built-in-functions">OpenCL C: Built-in Functions</ulink></para>
  </refsect1>
</refentry>
