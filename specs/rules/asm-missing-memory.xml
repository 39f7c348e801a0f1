<?xml version="1.0" encoding="UTF-8"?>
<refentry id="asm-missing-memory" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>asm-missing-memory</refname>
    <refpurpose>A statement that touches or orders memory without a "memory" clobber</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para><code>volatile</code> keeps a statement in order with other volatile statements. Only a <code>"memory"</code>
      clobber keeps the compiler from moving ordinary loads and stores across it, or from holding a value in a register
      across it.</para>
    <para>The rule reports fences, barriers, waits, stores and atomics. It reports a plain load only if the statement is
      not <code>volatile</code> either, and never one with <code>.nc</code>, <code>.const</code> or
      <code>.param</code>.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="cuda">
__device__ float after_copy(const float *tile) {
  asm volatile("cp.async.wait_all;");
  return tile[0];
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="cuda">
__device__ float after_copy(const float *tile) {
  asm volatile("cp.async.wait_all;" ::: "memory");
  return tile[0];
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>Adding the clobber can slow the code around it, so the fix is marked unsafe.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>If that memory is accessed only by volatile asm statements, or a <code>__syncthreads()</code> stands in
      between. Tuned libraries often leave the clobber out for that reason, which is why this is a hint.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>asm-missing-volatile</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:inline-asm</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/inline-ptx-assembly/index.html#incorrect-optimization">Inline PTX Assembly in CUDA: Incorrect Optimization</ulink></para>
  </refsect1>
</refentry>
