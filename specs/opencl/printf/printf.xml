<?xml version="1.0" encoding="UTF-8"?>
<refentry id="printf" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>printf</refname>
    <refpurpose>Print formatted text, vectors included, from a kernel</refpurpose>
    <refclass>Output</refclass>
    <x:entry name="cl_arm_printf" kind="extension">printf on Mali, with a callback that receives the output</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      int printf(constant const char *format, ...);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>format</term>
        <listitem><para>The text and its conversions. It must be known at compile time.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Prints as C's function does, and adds a vector specifier: <code>%v4hlf</code> prints a <type>float4</type>. It
      returns 0 on success and -1 on failure, not a count of characters. The text may not appear until the kernel has
      finished, and that of different work-items comes in any order.</para>
    <para>Output passes through a buffer of <constant>CL_DEVICE_PRINTF_BUFFER_SIZE</constant> bytes, which need be no
      more than 1 MB in the full profile. Print from a few chosen work-items, put the id in each line, and write each
      line with one call. <code>clFinish</code> flushes the output; a kernel that hangs may show none.</para>
    <bridgehead>Vectors</bridgehead>
    <para>A conversion is written <code>%[flags][width][.precision][vN][length]conversion</code>, where <code>N</code>
      is 2, 3, 4, 8 or 16. The flags, width and precision apply to each element, and commas separate the elements. A
      vector needs a length modifier, and both must match the argument exactly, or the behaviour is undefined.</para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Elements</entry><entry>Length</entry><entry>Example</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><type>char</type>, <type>uchar</type></entry>
            <entry><code>hh</code></entry>
            <entry><code>%v4hhx</code></entry>
          </row>
          <row>
            <entry><type>short</type>, <type>ushort</type></entry>
            <entry><code>h</code></entry>
            <entry><code>%v8hd</code></entry>
          </row>
          <row>
            <entry><type>int</type>, <type>uint</type></entry>
            <entry><code>hl</code></entry>
            <entry><code>%v2hlu</code></entry>
          </row>
          <row>
            <entry><type>long</type>, <type>ulong</type></entry>
            <entry><code>l</code></entry>
            <entry><code>%v2ld</code></entry>
          </row>
          <row><entry><type>half</type></entry><entry><code>h</code></entry><entry><code>%v4hf</code></entry></row>
          <row><entry><type>float</type></entry><entry><code>hl</code></entry><entry><code>%.3v4hlf</code></entry></row>
          <row><entry><type>double</type></entry><entry><code>l</code></entry><entry><code>%v2lg</code></entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para><code>hl</code> is for vectors only, and <code>c</code>, <code>s</code> and <code>p</code> take no vector
      specifier.</para>
    <bridgehead>Differences from C</bridgehead>
    <itemizedlist>
      <listitem><para><code>%s</code> takes a string literal and nothing else, not even a pointer to
        one.</para></listitem>
      <listitem><para><type>long</type> has 64 bits, so use <code>%ld</code> and <code>%lu</code>. The modifiers
        <code>ll</code>, <code>j</code> and <code>L</code> are reserved.</para></listitem>
      <listitem><para><code>z</code> and <code>t</code> exist only from OpenCL C 3.1. Before that, cast a
        <type>size_t</type> such as <code>get_global_id(0)</code> to <type>ulong</type> and use
        <code>%lu</code>.</para></listitem>
      <listitem><para>There is no <code>*</code> for a width or precision, no <code>%n</code>, and no <code>%lc</code>
        or <code>%ls</code>.</para></listitem>
      <listitem><para>A <type>float</type> argument becomes <type>double</type> only on a device that has that type.
        <code>%f</code> works either way.</para></listitem>
    </itemizedlist>
    <para>To see a <type>float</type> exactly, use <code>%a</code>, or <code>%.9g</code> for decimal digits that read
      back as the same value. The default <code>%f</code> shows anything below 5e-7 as zero.</para>
  </refsect1>
  <x:facts>
    <x:equivalent cuda="printf">It has no vector specifier.</x:equivalent>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Reports the points that are not finite, one line for each.
kernel void check(global const float4 *points) {
  size_t i = get_global_id(0);
  if (!all(isfinite(points[i])))
    printf("point %lu is (%.9v4hlg)\n", (ulong)i, points[i]);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>get_global_id</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vector-types</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#printf">OpenCL C: printf</ulink></para>
  </refsect1>
</refentry>
