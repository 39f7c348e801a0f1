<?xml version="1.0" encoding="UTF-8"?>
<refentry id="conversion-overflow" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>conversion-overflow</refname>
    <refpurpose>A floating-point constant that does not fit the integer it is converted to</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Without <code>_sat</code>, converting a value that lies outside the range of an integer type gives whatever
      the device does: one clamps it, and another wraps it or gives the lowest integer. The rule checks each constant
      that a cast or a <code>convert_</code> function takes from floating point to an integer, after rounding it as that
      conversion does.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
kernel void clear(global uint *depth) {
  depth[get_global_id(0)] = convert_uint(INFINITY);
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl">
kernel void clear(global uint *depth) {
  depth[get_global_id(0)] = convert_uint_sat(INFINITY);
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>Unsafe, because the result may change: convert with <code>_sat</code>.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>In a test of what the device does out of range.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>convert</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>unsaturated-conversion</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>half-overflow</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#out-of-range-behavior">OpenCL C: Out-of-Range Behavior and Saturated Conversions</ulink></para>
  </refsect1>
</refentry>
