<?xml version="1.0" encoding="UTF-8"?>
<refentry id="asm-missing-volatile" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>asm-missing-volatile</refname>
    <refpurpose>A statement that must run each time, and that the compiler takes for pure</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>The compiler does not read a template. Unless a statement is <code>volatile</code>, has a
      <code>"memory"</code> clobber or has no output, it assumes that the outputs depend on the inputs alone. That is
      wrong for a load that synchronises, an atomic, a wait on a barrier and a clock.</para>
    <para>nvcc 13.0 moves the load below out of its loop for sm_80, and deletes the whole loop for sm_100. It also
      deletes an <code>atom</code> whose result is unused, and for sm_100 makes the difference of two clock readings
      zero.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="cuda">
__device__ void wait_for(unsigned *flag) {
  unsigned seen;
  do {
    asm("ld.acquire.gpu.u32 %0, [%1];" : "=r"(seen) : "l"(flag));
  } while (seen == 0);
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="cuda">
__device__ void wait_for(unsigned *flag) {
  unsigned seen;
  do {
    asm volatile("ld.acquire.gpu.u32 %0, [%1];" : "=r"(seen) : "l"(flag) : "memory");
  } while (seen == 0);
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>Adding <code>volatile</code> changes the generated code, so the fix is marked unsafe.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>If one reading may stand for all the others, and may be dropped.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>asm-missing-memory</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:inline-asm</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/inline-ptx-assembly/index.html#incorrect-optimization">Inline PTX Assembly in CUDA: Incorrect Optimization</ulink></para>
  </refsect1>
</refentry>
