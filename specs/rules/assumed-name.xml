<?xml version="1.0" encoding="UTF-8"?>
<refentry id="assumed-name" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>assumed-name</refname>
    <refpurpose>A name or header that is taken to come from the host program</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Nothing in the kernel declares this name, and no settings say how the kernel is built. Host programs supply
      such names with <code>-D</code> options, generated headers and joined files, so clptx works out from its use what
      the name must be, and checks the rest of the kernel. Whatever depends on the name's real meaning is not checked.
      The hint stands on the first use.</para>
    <para>The hint also shows an extension that the device is taken to have, where a kernel chooses a vendor with
      <code>#ifdef</code> and is incomplete for any other. The setting <code>device</code> decides that.</para>
    <para>It also marks a file that is taken for a template, for the inside of a function or for another language. The
      setting <code>language</code> decides that.</para>
    <para>A near miss of a visible name, a wrong builtin and a variable that nothing in the project supplies are still
      errors.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
kernel void twice(global ELEM *data) {
  data[get_global_id(0)] *= 2;
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl" x:flags="-DELEM=float">
kernel void twice(global ELEM *data) {
  data[get_global_id(0)] *= 2;
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>None in the source. The editor offers to define the name in <code>clptx.toml</code>, and
      <code>clptx capture</code> records what the host program really passes.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>If the host does supply the name, nothing is wrong. To have every unknown name reported as an error, set
      <code>unknown-names = "error"</code> in <code>clptx.toml</code>.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>compile-error</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#preprocessor-options">OpenCL API: Preprocessor Options</ulink></para>
  </refsect1>
</refentry>
