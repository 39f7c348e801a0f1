<?xml version="1.0" encoding="UTF-8"?>
<refentry id="missing-fence" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>missing-fence</refname>
    <refpurpose>A barrier or an asynchronous operation that lacks its fence</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>A barrier in OpenCL C orders only the memory that its flags name. With <code>CLK_GLOBAL_MEM_FENCE</code>
      alone, a work-item may not see what another wrote to local memory before it.</para>
    <para>In PTX, bulk copies, <code>wgmma</code> and <code>tcgen05.mma</code> read shared memory through the async
      proxy, and see ordinary writes only after a <code>fence.proxy.async</code>. A <code>wgmma.fence</code> must come
      before the first <code>wgmma.mma_async</code>, and again after other instructions have changed its
      accumulator.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
kernel void reverse(global float *data) {
  local float tile[64];
  size_t i = get_local_id(0);
  tile[i] = data[get_global_id(0)];
  barrier(CLK_GLOBAL_MEM_FENCE);
  data[get_global_id(0)] = tile[63 - i];
}
    </programlisting>
    <programlisting language="ptx">
.version 8.0
.target sm_90a
.address_size 64

.visible .entry send(.param .u64 to) {
  .shared .align 16 .b32 stage[4];
  .reg .b64 %to;
  ld.param.u64 %to, [to];
  st.shared.v4.b32 [stage], {1, 2, 3, 4};
  cp.async.bulk.global.shared::cta.bulk_group [%to], [stage], 16;
  cp.async.bulk.commit_group;
  cp.async.bulk.wait_group 0;
  ret;
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl">
kernel void reverse(global float *data) {
  local float tile[64];
  size_t i = get_local_id(0);
  tile[i] = data[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[get_global_id(0)] = tile[63 - i];
}
    </programlisting>
    <programlisting language="ptx">
.version 8.0
.target sm_90a
.address_size 64

.visible .entry send(.param .u64 to) {
  .shared .align 16 .b32 stage[4];
  .reg .b64 %to;
  ld.param.u64 %to, [to];
  st.shared.v4.b32 [stage], {1, 2, 3, 4};
  fence.proxy.async;
  cp.async.bulk.global.shared::cta.bulk_group [%to], [stage], 16;
  cp.async.bulk.commit_group;
  cp.async.bulk.wait_group 0;
  ret;
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>Safe, since a barrier that orders more cannot break working code: add the missing flag.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>Never for portable code. Many drivers order all memory at every barrier, but they need not.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:fence</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:wgmma</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#synchronization-functions">OpenCL C: Synchronization Functions</ulink></para>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/index.html#async-proxy">PTX ISA: Async proxy</ulink></para>
  </refsect1>
</refentry>
