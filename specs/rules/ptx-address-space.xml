<?xml version="1.0" encoding="UTF-8"?>
<refentry id="ptx-address-space" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>ptx-address-space</refname>
    <refpurpose>A generic address where an offset in a state space is needed, or the reverse</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>An address in <code>.shared</code>, <code>.local</code> or <code>.const</code> is an offset in that space.
      <code>cvta</code> turns it into a generic address, and <code>cvta.to</code> turns that back. Both are plain
      integers to the assembler, so it lets them be mixed up, or <code>cvta</code> be applied twice.</para>
    <para>In CUDA every pointer is generic. Inline PTX with <code>.shared</code> needs the result of
      <code>__cvta_generic_to_shared</code>.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="ptx">
.version 8.0
.target sm_90a
.address_size 64

.visible .entry clear() {
  .shared .align 4 .b32 cell;
  .reg .b64 %generic;
  cvta.shared.u64 %generic, cell;
  st.shared.b32 [%generic], 0;
  ret;
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="ptx">
.version 8.0
.target sm_90a
.address_size 64

.visible .entry clear() {
  .shared .align 4 .b32 cell;
  .reg .b64 %generic;
  cvta.shared.u64 %generic, cell;
  st.b32 [%generic], 0;
  ret;
}
    </programlisting>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>Where the code relies on the low 32 bits of a generic address being the offset, which PTX does not
      promise.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:cvta</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/index.html#generic-addressing">PTX ISA: Generic Addressing</ulink></para>
  </refsect1>
</refentry>
