<?xml version="1.0" encoding="UTF-8"?>
<refentry id="manual-fract" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>manual-fract</refname>
    <refpurpose>A fractional part that can be 1</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para><code>x - floor(x)</code> is rounded, and for a small negative <code>x</code>, such as -1e-10, it rounds up to
      exactly 1. Scaled to an index, that is one past the end of the table. For infinity it is NaN.</para>
    <para><code>fract</code> is defined to stay below 1. The rule is silent if <code>x</code> is known not to be
      negative, or if <code>fmin</code> limits the result.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
kernel void wrap(global const float *phase, constant float *table, global float *out) {
  float x = phase[0];
  out[0] = table[(int)((x - floor(x)) * 256.0f)];
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl">
kernel void wrap(global const float *phase, constant float *table, global float *out) {
  float x = phase[0];
  float whole;
  out[0] = table[(int)(fract(x, &amp;whole) * 256.0f)];
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>Unsafe, because 1 and NaN become other values: call <code>fract</code>. The fix passes a compound literal,
      <code>&amp;(private float){0}</code>, to receive the whole part.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>If <code>x</code> is never negative, or if 1 does no harm, as for the weight of an interpolation.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>fract</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floor</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#math-functions">OpenCL C: Math Functions</ulink></para>
  </refsect1>
</refentry>
