<?xml version="1.0" encoding="UTF-8"?>
<refentry id="divergent-barrier" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>divergent-barrier</refname>
    <refpurpose>A barrier or group function that only some of the group reach</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Every work-item of a work-group must reach a barrier, a work-group function or an asynchronous copy if any
      does, and as often. The same holds within a sub-group for its functions, and within a warp for PTX instructions
      with <code>.aligned</code>. Otherwise the kernel may hang, or compute with data that is not there yet.</para>
    <para>The usual causes are a branch on an id, an early <code>return</code> for work-items past the end of the data,
      and a loop whose count differs between work-items. A condition on whole warps does not split a warp, and in PTX a
      barrier does not wait for warps that have ended.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
kernel void first_of_group(global float *data, local float *tile, int count) {
  if (get_global_id(0) >= count) return;
  tile[get_local_id(0)] = data[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[get_global_id(0)] = tile[0];
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl">
kernel void first_of_group(global float *data, local float *tile, int count) {
  bool is_inside = get_global_id(0) &lt; count;
  if (is_inside) tile[get_local_id(0)] = data[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  if (is_inside) data[get_global_id(0)] = tile[0];
}
    </programlisting>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>Where the host guarantees that the whole group goes one way, as when the count is always a multiple of its
      size.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:bar</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#synchronization-functions">OpenCL C: Synchronization Functions</ulink></para>
  </refsect1>
</refentry>
