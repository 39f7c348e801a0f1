<?xml version="1.0" encoding="UTF-8"?>
<refentry id="bitfield_insert" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>bitfield_insert</refname>
    <refpurpose>Replace a run of bits in an integer</refpurpose>
    <refclass>Integer</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      gentype bitfield_insert(gentype base, gentype insert, uint offset, uint count);
    </synopsis>
    <x:where name="gentype"
        is="char charn uchar ucharn short shortn ushort ushortn int intn uint uintn long longn ulong ulongn"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>base</term>
        <listitem><para>The value that supplies every bit outside the field.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>insert</term>
        <listitem><para>The new contents of the field, in its lowest <parameter>count</parameter> bits. Its other bits
          are ignored.</para></listitem>
      </varlistentry>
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
    <para>Returns <parameter>base</parameter> with <parameter>count</parameter> bits, from bit
      <parameter>offset</parameter> up, taken from the bottom of <parameter>insert</parameter>. Do not shift
      <parameter>insert</parameter> into place first. If <code>offset + count</code> exceeds the bits in an element, the
      result is undefined.</para>
    <para>A <parameter>count</parameter> of 0 returns <parameter>base</parameter>. A field of the full width works too,
      where the mask <code>(1u &lt;&lt; count) - 1</code> comes out as 0 because shift counts wrap.</para>
    <para>OpenCL C has no bit-field members in structures, so this is the way to pack them. It is core in OpenCL C
      3.1.</para>
  </refsect1>
  <x:facts>
    <x:accuracy is="exact"/>
    <x:domain types="char uchar" arguments="any; any; [0, 8]; [0, 8]" outside="undefined"/>
    <x:domain types="short ushort" arguments="any; any; [0, 16]; [0, 16]" outside="undefined"/>
    <x:domain types="int uint" arguments="any; any; [0, 32]; [0, 32]" outside="undefined"/>
    <x:domain types="long ulong" arguments="any; any; [0, 64]; [0, 64]" outside="undefined"/>
    <x:equivalent types="int uint" ptx="bfi.b32">
      It takes the inserted value before the base, and cuts off a field that runs past the top.
    </x:equivalent>
    <x:equivalent types="long ulong" ptx="bfi.b64">
      It takes the inserted value before the base, and cuts off a field that runs past the top.
    </x:equivalent>
    <x:precondition types="char uchar" holds="offset + count &lt;= 8">a field within the 8 bits</x:precondition>
    <x:precondition types="short ushort" holds="offset + count &lt;= 16">a field within the 16 bits</x:precondition>
    <x:precondition types="int uint" holds="offset + count &lt;= 32">a field within the 32 bits</x:precondition>
    <x:precondition types="long ulong" holds="offset + count &lt;= 64">a field within the 64 bits</x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// Replaces the middle channel of pixels packed as 10:10:10:2.
kernel void set_green(global uint *pixels, global const float *green) {
  size_t i = get_global_id(0);
  uint level = convert_uint_rte(clamp(green[i], 0.0f, 1.0f) * 1023.0f);
  pixels[i] = bitfield_insert(pixels[i], level, 10, 10);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>bitfield_extract_signed</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>bitselect</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>upsample</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#extended-bit-operations">OpenCL C: Extended Bit Operations</ulink></para>
  </refsect1>
</refentry>
