<?xml version="1.0" encoding="UTF-8"?>
<refentry id="asm-guarded-output" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>asm-guarded-output</refname>
    <refpurpose>A write-only output that is written only under a guard</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para><code>"="</code> tells the compiler that the template always writes the operand, so it drops the value that
      the variable had. Where the guard is false, the result is then whatever the register held. <code>"+"</code> keeps
      the old value.</para>
    <para>This is a warning if the function has just given the variable a value, and a hint if it may have one, as a
      reference parameter may. A variable that is declared without a value is not reported. Nor is an output that is
      written under several guards, or in a template with branches.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="cuda">
__device__ int load_or_zero(const int *p, int ok) {
  int v = 0;
  asm volatile("{ .reg .pred q; setp.ne.s32 q, %2, 0; @q ld.u32 %0, [%1]; }"
               : "=r"(v) : "l"(p), "r"(ok));
  return v;
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="cuda">
__device__ int load_or_zero(const int *p, int ok) {
  int v = 0;
  asm volatile("{ .reg .pred q; setp.ne.s32 q, %2, 0; @q ld.u32 %0, [%1]; }"
               : "+r"(v) : "l"(p), "r"(ok));
  return v;
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>The fix changes <code>=</code> to <code>+</code>. It is marked unsafe since it changes the result.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>If the value is never used where the guard is false.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>asm-read-before-write</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:inline-asm</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/inline-ptx-assembly/index.html#parameters">Inline PTX Assembly in CUDA: Parameters</ulink></para>
  </refsect1>
</refentry>
