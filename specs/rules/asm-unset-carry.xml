<?xml version="1.0" encoding="UTF-8"?>
<refentry id="asm-unset-carry" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>asm-unset-carry</refname>
    <refpurpose>A carry that nothing earlier in the function sets</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para><code>addc</code>, <code>subc</code> and <code>madc</code> take in the carry flag that an instruction with
      <code>.cc</code> leaves. The flag is not preserved across calls, and the compiler does not know that one asm
      statement depends on another. A function that starts with such an instruction works only while it is inlined right
      behind the one that sets the flag.</para>
    <para>Taken to set the flag are: an earlier <code>.cc</code> in the function, a template with a macro in it, and a
      function or macro that has either, in this file or its headers. If a header is missing, so is any call whose
      definition clptx cannot find. The body of a macro is not checked.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="cuda">
__device__ void add64(unsigned &amp;lo, unsigned &amp;hi, unsigned x) {
  asm("add.u32 %0, %0, %2; addc.u32 %1, %1, 0;" : "+r"(lo), "+r"(hi) : "r"(x));
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="cuda">
__device__ void add64(unsigned &amp;lo, unsigned &amp;hi, unsigned x) {
  asm("add.cc.u32 %0, %0, %2; addc.u32 %1, %1, 0;" : "+r"(lo), "+r"(hi) : "r"(x));
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>None. Add <code>.cc</code> to the instruction that produces the carry, and keep the whole chain in one
      statement.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>In a library of one-instruction wrappers that are all <code>volatile</code> and always inlined, if you accept
      that the compiler promises nothing for it.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:addc</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:inline-asm</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/index.html#extended-precision-integer-arithmetic-instructions">PTX ISA: Extended-Precision Integer Arithmetic Instructions</ulink></para>
  </refsect1>
</refentry>
