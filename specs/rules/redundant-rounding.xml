<?xml version="1.0" encoding="UTF-8"?>
<refentry id="redundant-rounding" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>redundant-rounding</refname>
    <refpurpose>A rounding suffix that cannot have an effect</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>A suffix chooses how that one conversion rounds. If the destination holds every value that the operand can
      have, nothing is rounded, and the rounding that you meant to control has happened elsewhere or not at all.</para>
    <para>The usual causes are an integer division, which has dropped the fraction before <code>_rtp</code> sees it;
      arithmetic inside <code>convert_float_rtp</code>, which is rounded to nearest whatever the suffix; and an operand
      that <code>floor</code> or <code>round</code> has already made whole.</para>
    <para>A macro that is used with several types is reported only if its suffix has no effect in any of its
      uses.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
kernel void count_tiles(global const int *width, global int *tiles) {
  tiles[0] = convert_int_rtp(width[0] / 16);
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl">
kernel void count_tiles(global const int *width, global int *tiles) {
  tiles[0] = (width[0] + 15) / 16;
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>Safe: drop the suffix, which leaves every result as it is. First check whether the rounding was needed
      earlier. In a macro the fix is unsafe, since another build may use the macro with other types. Where the
      operand depends on a flag, an <code>#if</code> or the file that includes it, another build may need the suffix. The
      finding is then a hint, and has no fix.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>If a typedef makes the operand narrow in this build and wide in another, keep the suffix.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>convert</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rounding-modes</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#rounding-modes">OpenCL C: Rounding Modes</ulink></para>
  </refsect1>
</refentry>
