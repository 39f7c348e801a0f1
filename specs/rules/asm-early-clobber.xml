<?xml version="1.0" encoding="UTF-8"?>
<refentry id="asm-early-clobber" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>asm-early-clobber</refname>
    <refpurpose>An output that is written before an input is read</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>The compiler assumes that a template reads all its inputs before it writes any output, so it may give an input
      and an output one register. An <code>&amp;</code> in the constraint forbids that. Below, nvcc 13.0 uses one
      register for <code>%0</code> and <code>%2</code>, and the function returns the square of <code>y + 1</code>. With
      <code>"=r"</code> it does the same inside a loop.</para>
    <para>This is a warning where both operands are the same expression. For a <code>"+"</code> output and another input
      it is a hint, since they share a register only if a caller passes one value for both. Templates with branches are
      not checked.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="cuda">
__device__ int scale(int x, int y) {
  asm("add.s32 %0, %1, 1; mul.lo.s32 %0, %0, %2;" : "+r"(x) : "r"(y), "r"(x));
  return x;
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="cuda">
__device__ int scale(int x, int y) {
  asm("add.s32 %0, %1, 1; mul.lo.s32 %0, %0, %2;" : "+&amp;r"(x) : "r"(y), "r"(x));
  return x;
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>The fix adds <code>&amp;</code>. It is marked unsafe since it changes the result.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>If the two operands can never hold the same value.</para>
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
