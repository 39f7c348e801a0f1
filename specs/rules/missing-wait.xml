<?xml version="1.0" encoding="UTF-8"?>
<refentry id="missing-wait" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>missing-wait</refname>
    <refpurpose>Data is used before the asynchronous work on it is waited for</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>An asynchronous copy or multiply only starts where it is written. Its destination holds the result, and its
      source may change, only after the matching wait: <code>wait_group_events</code>, <code>cp.async.wait_group</code>,
      <code>cp.async.bulk.wait_group</code> or <code>wgmma.wait_group</code>. A barrier does not wait for it.</para>
    <para>In PTX a wait covers only the groups that were committed, and leaves as many of the latest unfinished as its
      operand says.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
kernel void halve(global float *out, global const float *in, local float *tile) {
  event_t copied = async_work_group_copy(tile, in, get_local_size(0), 0);
  out[get_global_id(0)] = tile[get_local_id(0)] / 2;
  wait_group_events(1, &amp;copied);
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl">
kernel void halve(global float *out, global const float *in, local float *tile) {
  event_t copied = async_work_group_copy(tile, in, get_local_size(0), 0);
  wait_group_events(1, &amp;copied);
  out[get_global_id(0)] = tile[get_local_id(0)] / 2;
}
    </programlisting>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>Where the value that is read early is never used.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>wait_group_events</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>async_work_group_copy</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:cp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:wgmma</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#async-copies">OpenCL C: Async Copies</ulink></para>
  </refsect1>
</refentry>
