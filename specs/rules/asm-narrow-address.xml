<?xml version="1.0" encoding="UTF-8"?>
<refentry id="asm-narrow-address" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>asm-narrow-address</refname>
    <refpurpose>A 32-bit operand as a generic or global address</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>An address in 32 bits is an offset into shared, local or constant memory, and the instruction must name that
      state space. Without one it takes a generic address, which like a global one has 64 bits. Where ptxas rejects
      such an address, as in <code>ld</code>, the finding is an error. It passes <code>ldmatrix</code> in silence.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="cuda">
__device__ unsigned load_tile(const void *tile) {
  unsigned at = __cvta_generic_to_shared(tile), v;
  asm volatile("ldmatrix.sync.aligned.m8n8.x1.b16 {%0}, [%1];" : "=r"(v) : "r"(at));
  return v;
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="cuda">
__device__ unsigned load_tile(const void *tile) {
  unsigned at = __cvta_generic_to_shared(tile), v;
  asm volatile("ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%0}, [%1];" : "=r"(v) : "r"(at));
  return v;
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>One fix adds <code>.shared</code>, and the other changes the constraint to <code>"l"</code>, for a pointer.
      Which is right depends on the value, so both are unsafe.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>In code that only an old toolkit builds, with 32-bit pointers.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>asm-constraint</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:state-spaces</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/index.html#generic-addressing">PTX ISA: Generic Addressing</ulink></para>
  </refsect1>
</refentry>
