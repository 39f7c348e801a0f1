<?xml version="1.0" encoding="UTF-8"?>
<refentry id="asm-single-percent" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>asm-single-percent</refname>
    <refpurpose>A special register written with one % in a template with operands</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>In an asm statement with operands, <code>%</code> starts an escape, and <code>%%</code> stands for the
      character. nvcc lets <code>%laneid</code> pass, but Clang rejects it, so the file builds with only one of the
      two. This is a hint, unless the file is OpenCL C or its compile command runs Clang.</para>
    <para>A statement with no operands is not reported: nvcc copies its template unchanged, so there the single
      <code>%</code> is right.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="cuda">
__device__ unsigned lane() {
  unsigned id;
  asm("mov.u32 %0, %laneid;" : "=r"(id));
  return id;
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="cuda">
__device__ unsigned lane() {
  unsigned id;
  asm("mov.u32 %0, %%laneid;" : "=r"(id));
  return id;
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>Doubling the <code>%</code> is safe: nvcc emits the same PTX for both.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>If only nvcc will ever compile the file.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>asm-operand-number</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:inline-asm</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/inline-ptx-assembly/index.html#parameters">Inline PTX Assembly in CUDA: Parameters</ulink></para>
  </refsect1>
</refentry>
