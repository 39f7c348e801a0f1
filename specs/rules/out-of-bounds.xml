<?xml version="1.0" encoding="UTF-8"?>
<refentry id="out-of-bounds" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>out-of-bounds</refname>
    <refpurpose>An access outside an array</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>A GPU rarely traps such an access. It reads or overwrites a neighbouring variable instead.</para>
    <para>The index is followed through loops and calls, and through the ids that <code>reqd_work_group_size</code> or
      <code>.reqntid</code> allow. The offset of <code>vload4</code> and <code>vstore4</code> counts whole vectors, not
      elements. An index that depends on an argument, on data, or on a size of work-group that the kernel does not fix
      is not reported.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
kernel void pick(global float *out, global const float *in) {
  float window[4];
  for (int i = 0; i &lt;= 4; i++) window[i] = in[i];
  out[get_global_id(0)] = window[get_global_id(0) % 4];
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl">
kernel void pick(global float *out, global const float *in) {
  float window[4];
  for (int i = 0; i &lt; 4; i++) window[i] = in[i];
  out[get_global_id(0)] = window[get_global_id(0) % 4];
}
    </programlisting>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>Where an array of one element stands for a longer one at the end of a struct.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>vloadn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reqd_work_group_size</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#vector-data-load-and-store-functions">OpenCL C: Vector Data Load and Store Functions</ulink></para>
  </refsect1>
</refentry>
