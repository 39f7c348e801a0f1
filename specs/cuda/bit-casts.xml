<?xml version="1.0" encoding="UTF-8"?>
<refentry id="bit-casts" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__float_as_int and its kin</refname>
    <refpurpose>Read the bits of a number as another type</refpurpose>
    <refclass>CUDA conversions</refclass>
    <x:entry name="__int_as_float">Read the bits of an int as a float</x:entry>
    <x:entry name="__float_as_int">Read the bits of a float as an int</x:entry>
    <x:entry name="__uint_as_float">Read the bits of an unsigned int as a float</x:entry>
    <x:entry name="__float_as_uint">Read the bits of a float as an unsigned int</x:entry>
    <x:entry name="__half_as_short">Read the bits of a half as a short</x:entry>
    <x:entry name="__half_as_ushort">Read the bits of a half as an unsigned short</x:entry>
    <x:entry name="__short_as_half">Read the bits of a short as a half</x:entry>
    <x:entry name="__ushort_as_half">Read the bits of an unsigned short as a half</x:entry>
    <x:entry name="__bfloat16_as_short">Read the bits of a bfloat16 as a short</x:entry>
    <x:entry name="__bfloat16_as_ushort">Read the bits of a bfloat16 as an unsigned short</x:entry>
    <x:entry name="__short_as_bfloat16">Read the bits of a short as a bfloat16</x:entry>
    <x:entry name="__ushort_as_bfloat16">Read the bits of an unsigned short as a bfloat16</x:entry>
    <x:entry name="__double_as_longlong">Read the bits of a double as a long long</x:entry>
    <x:entry name="__longlong_as_double">Read the bits of a long long as a double</x:entry>
    <x:entry name="__double2hiint">The high 32 bits of a double</x:entry>
    <x:entry name="__double2loint">The low 32 bits of a double</x:entry>
    <x:entry name="__hiloint2double">Make a double from its high and low 32 bits</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      float __int_as_float(int x);
      int __float_as_int(float x);
      float __uint_as_float(unsigned int x);
      unsigned int __float_as_uint(float x);
      short __half_as_short(__half x);
      unsigned short __half_as_ushort(__half x);
      __half __short_as_half(short x);
      __half __ushort_as_half(unsigned short x);
      short __bfloat16_as_short(__nv_bfloat16 x);
      unsigned short __bfloat16_as_ushort(__nv_bfloat16 x);
      __nv_bfloat16 __short_as_bfloat16(short x);
      __nv_bfloat16 __ushort_as_bfloat16(unsigned short x);
      long long __double_as_longlong(double x);
      double __longlong_as_double(long long x);
      int __double2hiint(double x);
      int __double2loint(double x);
      double __hiloint2double(int high, int low);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>These keep the bits and change the value, where a cast keeps the value: <code>__float_as_int(1.0f)</code> is
      <code>0x3f800000</code>. They are the way to pass a <code>__half</code> to the <code>"h"</code> constraint of an
      <code>asm</code> statement, and to get it back.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__int_as_float" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__float_as_int" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__uint_as_float" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__float_as_uint" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__half_as_short" ptx="mov.b16">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__half_as_ushort" ptx="mov.b16">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__short_as_half" ptx="mov.b16">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__ushort_as_half" ptx="mov.b16">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__bfloat16_as_short" ptx="mov.b16">
      It only moves bits, and often costs nothing.
    </x:equivalent>
    <x:equivalent function="__bfloat16_as_ushort" ptx="mov.b16">
      It only moves bits, and often costs nothing.
    </x:equivalent>
    <x:equivalent function="__short_as_bfloat16" ptx="mov.b16">
      It only moves bits, and often costs nothing.
    </x:equivalent>
    <x:equivalent function="__ushort_as_bfloat16" ptx="mov.b16">
      It only moves bits, and often costs nothing.
    </x:equivalent>
    <x:equivalent function="__double_as_longlong" ptx="mov.b64">It only moves bits.</x:equivalent>
    <x:equivalent function="__longlong_as_double" ptx="mov.b64">It only moves bits.</x:equivalent>
    <x:equivalent function="__double2hiint" ptx="mov.b64">It only moves bits.</x:equivalent>
    <x:equivalent function="__double2loint" ptx="mov.b64">It only moves bits.</x:equivalent>
    <x:equivalent function="__hiloint2double" ptx="mov.b64">It only moves bits.</x:equivalent>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
__device__ int exponent_of(float x) {
  return (__float_as_int(x) &gt;&gt; 23 &amp; 0xff) - 127;
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:mov</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>as_type</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:half-packing</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
