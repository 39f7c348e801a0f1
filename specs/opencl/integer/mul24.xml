<?xml version="1.0" encoding="UTF-8"?>
<refentry id="mul24" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>mul24</refname>
    <refpurpose>Multiply integers that fit in 24 bits</refpurpose>
    <refclass>Integer</refclass>
    <x:entry name="mul24">Multiply integers that fit in 24 bits</x:entry>
    <x:entry name="mad24">Multiply integers that fit in 24 bits and add a 32-bit value</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      gentype mul24(gentype x, gentype y);
      gentype mad24(gentype x, gentype y, gentype z);
    </synopsis>
    <x:where name="gentype" is="int intn uint uintn"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>x, y</term>
        <listitem><para>The factors: from -8388608 to 8388607 if signed, and up to 16777215 if
          unsigned.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>z</term>
        <listitem><para>The value added to the product. It may use all 32 bits.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Returns the lower 32 bits of <code>x * y</code>, plus <parameter>z</parameter> for <function>mad24</function>,
      provided that both factors fit in 24 bits. Beyond that the result is implementation-defined. One device multiplies
      in full and another drops the upper 8 bits, so a kernel can pass its tests and fail elsewhere.</para>
    <para>The limit is easy to cross by nesting. In <code>mad24(mad24(z, height, y), width, x)</code> the inner result
      is a factor of the outer call.</para>
    <para>They pay only on hardware whose 24-bit multiplier is faster than its 32-bit one. Elsewhere they can cost extra
      instructions to cut the factors down, so measure against a plain <code>*</code>.</para>
  </refsect1>
  <x:facts>
    <x:accuracy is="exact"/>
    <x:domain function="mul24" types="int" arguments="[-8388608, 8388607]; [-8388608, 8388607]"
        outside="implementation-defined"/>
    <x:domain function="mul24" types="uint" arguments="[0, 16777215]; [0, 16777215]"
        outside="implementation-defined"/>
    <x:domain function="mad24" types="int" arguments="[-8388608, 8388607]; [-8388608, 8388607]; any"
        outside="implementation-defined"/>
    <x:domain function="mad24" types="uint" arguments="[0, 16777215]; [0, 16777215]; any"
        outside="implementation-defined"/>
    <x:equivalent function="mul24" types="int" ptx="mul24.lo.s32" cuda="__mul24"/>
    <x:equivalent function="mul24" types="uint" ptx="mul24.lo.u32" cuda="__umul24"/>
    <x:equivalent function="mad24" types="int" ptx="mad24.lo.s32"/>
    <x:equivalent function="mad24" types="uint" ptx="mad24.lo.u32"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// The row number and the pitch each fit in 24 bits. Their product need not.
kernel void invert(global uchar *pixels, int pitch) {
  int x = (int)get_global_id(0), y = (int)get_global_id(1);
  int at = mad24(y, pitch, x);
  pixels[at] = 255 - pixels[at];
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>mul_hi</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mad_sat</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mad</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#table-builtin-fast-integer">OpenCL C: 24-bit Integer Functions</ulink></para>
  </refsect1>
</refentry>
