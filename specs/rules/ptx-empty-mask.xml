<?xml version="1.0" encoding="UTF-8"?>
<refentry id="ptx-empty-mask" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>ptx-empty-mask</refname>
    <refpurpose>A member mask that names no thread</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>The last operand of <code>shfl.sync</code>, <code>vote.sync</code>, <code>match.sync</code>,
      <code>redux.sync</code>, <code>elect.sync</code> and <code>bar.warp.sync</code> has one bit for each lane that
      takes part. The behaviour is undefined if a thread runs the instruction without being in the mask, so a mask of 0
      is always wrong.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="ptx">
.version 8.0
.target sm_80
.address_size 64

.func (.reg .b32 y) neighbour(.reg .b32 x) {
  shfl.sync.bfly.b32 y, x, 1, 31, 0;
  ret;
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="ptx">
.version 8.0
.target sm_80
.address_size 64

.func (.reg .b32 y) neighbour(.reg .b32 x) {
  shfl.sync.bfly.b32 y, x, 1, 31, 0xffffffff;
  ret;
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>The fix names all 32 lanes. It is unsafe, since fewer may reach the instruction.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>In code that never runs.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:shfl</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/index.html#data-movement-and-conversion-instructions-shfl-sync">PTX ISA: shfl.sync</ulink></para>
  </refsect1>
</refentry>
