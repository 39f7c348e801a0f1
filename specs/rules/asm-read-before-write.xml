<?xml version="1.0" encoding="UTF-8"?>
<refentry id="asm-read-before-write" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>asm-read-before-write</refname>
    <refpurpose>A write-only asm operand that is read first</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para><code>=</code> tells the compiler that the operand's old value does not matter, so it gives the template a
      fresh register. Reading that register before writing it yields whatever it happens to hold. <code>+</code> passes
      the value in and takes the result out. The accumulator of <code>wgmma.mma_async</code> is read too, unless its
      scale operand is false.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="cuda">
__device__ int accumulate(int total, int x) {
  asm("add.s32 %0, %0, %1;" : "=r"(total) : "r"(x));
  return total;
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="cuda">
__device__ int accumulate(int total, int x) {
  asm("add.s32 %0, %0, %1;" : "+r"(total) : "r"(x));
  return total;
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>Changing <code>=</code> to <code>+</code> is unsafe: it changes the result, and the mistake may be a wrong
      operand number instead.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>If the value that is read cannot affect the result, as in <code>xor.b32 %0, %0, %0;</code>.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>asm-written-input</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:inline-asm</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/inline-ptx-assembly/index.html#parameters">Inline PTX Assembly in CUDA: Parameters</ulink></para>
  </refsect1>
</refentry>
