<?xml version="1.0" encoding="UTF-8"?>
<refentry id="shift-overflow" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>shift-overflow</refname>
    <refpurpose>A shift by the width of the value, or more</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>OpenCL C takes the count of a shift modulo the width of the value, so <code>x &lt;&lt; 32</code> is
      <code>x</code> for a <code>uint</code>. Since that is defined, compilers give none of the warnings that they give
      for C.</para>
    <para>A scalar <code>char</code> or <code>short</code> is promoted to 32 bits first, but the elements of a vector
      are not: <code>v &lt;&lt; 8</code> leaves a <code>uchar4</code> as it is. A rotation written as <code>x &lt;&lt; n
      | x >> (32 - n)</code> is right for every <code>n</code>, and is not reported.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
kernel void pack(global ulong *out, global const uint *high, global const uint *low) {
  size_t i = get_global_id(0);
  out[i] = high[i] &lt;&lt; 32 | low[i];
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl">
kernel void pack(global ulong *out, global const uint *high, global const uint *low) {
  size_t i = get_global_id(0);
  out[i] = (ulong)high[i] &lt;&lt; 32 | low[i];
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>Unsafe, because the result changes: shift a scalar as a 64-bit value.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>Where the count is meant to wrap. Write <code>count &amp; 31</code> to say so.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>upsample</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rotate</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#operators-shift">OpenCL C: Shift Operators</ulink></para>
  </refsect1>
</refentry>
