<?xml version="1.0" encoding="UTF-8"?>
<refentry id="uninitialised-read" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>uninitialised-read</refname>
    <refpurpose>A variable is read before anything sets it</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Private and local memory start with whatever was left there. That is often zero in a small test, and something
      else in use.</para>
    <para>The rule follows calls and pointers, and covers arrays that nothing has been written to. It reports only a
      read that no path can have set, once for each variable.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
kernel void total(global float *out, global const float *in) {
  float sum;
  for (int i = 0; i &lt; 4; i++) sum += in[4 * get_global_id(0) + i];
  out[get_global_id(0)] = sum;
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl">
kernel void total(global float *out, global const float *in) {
  float sum = 0;
  for (int i = 0; i &lt; 4; i++) sum += in[4 * get_global_id(0) + i];
  out[get_global_id(0)] = sum;
}
    </programlisting>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>Where the value is masked away or never used.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>barrier</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#address-space-qualifiers">OpenCL C: Address Space Qualifiers</ulink></para>
  </refsect1>
</refentry>
