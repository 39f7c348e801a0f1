<?xml version="1.0" encoding="UTF-8"?>
<refentry id="async_work_group_copy_fence" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>async_work_group_copy_fence</refname>
    <refpurpose>Order later asynchronous copies after earlier ones</refpurpose>
    <refclass>Async copies</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_khr_async_work_group_copy_fence">
      void async_work_group_copy_fence(cl_mem_fence_flags flags);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>flags</term>
        <listitem><para><code>CLK_LOCAL_MEM_FENCE</code>, <code>CLK_GLOBAL_MEM_FENCE</code>, or both joined by
          <code>|</code>.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Holds back the copies that follow until those before it have finished with the named memory, while the
      work-items run on. It orders only copies: your own loads and stores still need
      <function>wait_group_events</function>. Every work-item must make the call with the same flags.</para>
    <para>Use it to refill a local buffer that an earlier copy is still reading.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Moves 256 floats through local memory, with one wait.
kernel void relay(global const float *in, global float *out) {
  local float buffer[256];
  event_t copies = async_work_group_copy(buffer, in, 256, 0);
  async_work_group_copy_fence(CLK_LOCAL_MEM_FENCE);
  copies = async_work_group_copy(out, buffer, 256, copies);
  wait_group_events(1, &amp;copies);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>async_work_group_copy</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>async_work_group_copy_2D2D</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>wait_group_events</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#cl_khr_async_work_group_copy_fence">OpenCL C: Async Work-group Copy Fence</ulink></para>
  </refsect1>
</refentry>
