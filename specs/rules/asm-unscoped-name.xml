<?xml version="1.0" encoding="UTF-8"?>
<refentry id="asm-unscoped-name" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>asm-unscoped-name</refname>
    <refpurpose>A register or label that is declared outside braces</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>A template is pasted into its function wherever the statement is inlined or unrolled. A name outside braces is
      then declared once for each copy, and ptxas rejects the second. The code builds until someone calls the function
      twice.</para>
    <para>The rule is silent in a kernel or a <code>__noinline__</code> function before its first loop, for a name that
      holds <code>%=</code>, and for one that another statement of the function uses.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="cuda">
__device__ int cube(int x) {
  int y;
  asm(".reg .s32 t; mul.lo.s32 t, %1, %1; mul.lo.s32 %0, t, %1;" : "=r"(y) : "r"(x));
  return y;
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="cuda">
__device__ int cube(int x) {
  int y;
  asm("{ .reg .s32 t; mul.lo.s32 t, %1, %1; mul.lo.s32 %0, t, %1; }" : "=r"(y) : "r"(x));
  return y;
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>The fix puts the template in braces. It is marked unsafe, since a statement elsewhere may use the name.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>If the function is called once in each kernel, and not in a loop.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx-duplicate-symbol</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:inline-asm</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/inline-ptx-assembly/index.html#namespace-conflicts">Inline PTX Assembly in CUDA: Namespace Conflicts</ulink></para>
  </refsect1>
</refentry>
