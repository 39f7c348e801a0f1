<?xml version="1.0" encoding="UTF-8"?>
<refentry id="bitfield_extract_signed" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>bitfield_extract</refname>
    <refpurpose>Read a run of bits from an integer</refpurpose>
    <refclass>Integer</refclass>
    <x:entry name="bitfield_extract_signed">Read a run of bits as a signed number</x:entry>
    <x:entry name="bitfield_extract_unsigned">Read a run of bits as an unsigned number</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      igentype bitfield_extract_signed(gentype base, uint offset, uint count);
      ugentype bitfield_extract_unsigned(gentype base, uint offset, uint count);
    </synopsis>
    <x:where name="gentype"
        is="char charn uchar ucharn short shortn ushort ushortn int intn uint uintn long longn ulong ulongn"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry><term>base</term><listitem><para>The value that holds the field.</para></listitem></varlistentry>
      <varlistentry>
        <term>offset</term>
        <listitem><para>The field's lowest bit, where bit 0 is the least significant. One value serves all
          elements.</para></listitem>
      </varlistentry>
      <varlistentry><term>count</term><listitem><para>The number of bits in the field.</para></listitem></varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Returns <parameter>count</parameter> bits of <parameter>base</parameter>, from bit
      <parameter>offset</parameter> up, moved down to bit 0. The name, not the type of <parameter>base</parameter>,
      decides whether the field's top bit is a sign, and whether the result's type is signed. If
      <code>offset + count</code> exceeds the bits in an element, the result is undefined.</para>
    <para>The four bits 1110 read as -2 signed and 14 unsigned. A signed field of one bit is 0 or -1, which makes a
      handy mask. A <parameter>count</parameter> of 0 gives 0.</para>
    <para>Both are core in OpenCL C 3.1.</para>
  </refsect1>
  <x:facts>
    <x:accuracy is="exact"/>
    <x:domain types="char uchar" arguments="any; [0, 8]; [0, 8]" outside="undefined"/>
    <x:domain types="short ushort" arguments="any; [0, 16]; [0, 16]" outside="undefined"/>
    <x:domain types="int uint" arguments="any; [0, 32]; [0, 32]" outside="undefined"/>
    <x:domain types="long ulong" arguments="any; [0, 64]; [0, 64]" outside="undefined"/>
    <x:equivalent function="bitfield_extract_signed" types="int uint" ptx="bfe.s32">
      It also defines a field that runs past the top.
    </x:equivalent>
    <x:equivalent function="bitfield_extract_signed" types="long ulong" ptx="bfe.s64">
      It also defines a field that runs past the top.
    </x:equivalent>
    <x:equivalent function="bitfield_extract_unsigned" types="int uint" ptx="bfe.u32">
      It also defines a field that runs past the top.
    </x:equivalent>
    <x:equivalent function="bitfield_extract_unsigned" types="long ulong" ptx="bfe.u64">
      It also defines a field that runs past the top.
    </x:equivalent>
    <x:precondition types="char uchar" holds="offset + count &lt;= 8">a field within the 8 bits</x:precondition>
    <x:precondition types="short ushort" holds="offset + count &lt;= 16">a field within the 16 bits</x:precondition>
    <x:precondition types="int uint" holds="offset + count &lt;= 32">a field within the 32 bits</x:precondition>
    <x:precondition types="long ulong" holds="offset + count &lt;= 64">a field within the 64 bits</x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// Unpacks signed 4-bit weights, eight to a word.
kernel void dequantise(global const uint *packed, float scale, global float *weights) {
  size_t i = get_global_id(0);
  int level = bitfield_extract_signed(packed[i / 8], 4 * (uint)(i % 8), 4);
  weights[i] = scale * (float)level;
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>bitfield_insert</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>amd_bfe</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#extended-bit-operations">OpenCL C: Extended Bit Operations</ulink></para>
  </refsect1>
</refentry>
