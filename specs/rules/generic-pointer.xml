<?xml version="1.0" encoding="UTF-8"?>
<refentry id="generic-pointer" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>generic-pointer</refname>
    <refpurpose>Code that builds as OpenCL C 1.2, but not with generic pointers</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>In OpenCL C 1.2, a pointer with no address space points to private memory. From 2.0 on it is generic, and does
      not convert to a pointer that is declared <code>private</code>. A parameter that is declared as an array stays
      private.</para>
    <para>With no <code>-cl-std</code> option a driver should build OpenCL C 1.2, but PoCL 5 and NVIDIA's driver 580 use
      generic pointers. They refuse such a call or assignment with "changes address space of pointer". The rule is
      silent if your settings choose a version.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
float sum(const float values[2]) { return values[0] + values[1]; }
float mean(const float *values) { return sum(values) / 2; }
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl">
float sum(const float *values) { return values[0] + values[1]; }
float mean(const float *values) { return sum(values) / 2; }
    </programlisting>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>If the host always passes <code>-cl-std=CL1.2</code>. Add that flag to your settings too.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>language-version</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>to_global</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#the-generic-address-space">OpenCL C: The Generic Address Space</ulink></para>
  </refsect1>
</refentry>
