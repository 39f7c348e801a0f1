<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE refentry [<!ENTITY modes SYSTEM "modes.ent">]>
<refentry id="integer-to-float" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__int2float_rn and its kin</refname>
    <refpurpose>Convert an integer or a double to floating point with a chosen rounding</refpurpose>
    <refclass>CUDA conversions</refclass>
    <x:entry name="__int2float{mode}">Convert an int to a float with a chosen rounding</x:entry>
    <x:entry name="__uint2float{mode}">Convert an unsigned int to a float with a chosen rounding</x:entry>
    <x:entry name="__ll2float{mode}">Convert a long long to a float with a chosen rounding</x:entry>
    <x:entry name="__ull2float{mode}">Convert an unsigned long long to a float with a chosen rounding</x:entry>
    <x:entry name="__double2float{mode}">Convert a double to a float with a chosen rounding</x:entry>
    <x:entry name="__int2double_rn">Convert an int to a double, exactly</x:entry>
    <x:entry name="__uint2double_rn">Convert an unsigned int to a double, exactly</x:entry>
    <x:entry name="__ll2double{mode}">Convert a long long to a double with a chosen rounding</x:entry>
    <x:entry name="__ull2double{mode}">Convert an unsigned long long to a double with a chosen rounding</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      float __int2float<replaceable>mode</replaceable>(int x);
      float __uint2float<replaceable>mode</replaceable>(unsigned int x);
      float __ll2float<replaceable>mode</replaceable>(long long x);
      float __ull2float<replaceable>mode</replaceable>(unsigned long long x);
      float __double2float<replaceable>mode</replaceable>(double x);
      double __int2double_rn(int x);
      double __uint2double_rn(unsigned int x);
      double __ll2double<replaceable>mode</replaceable>(long long x);
      double __ull2double<replaceable>mode</replaceable>(unsigned long long x);
    </synopsis>
    &modes;
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>A float holds integers exactly only up to 2<superscript>24</superscript>, and a double up to
      2<superscript>53</superscript>; beyond that the suffix decides which neighbour is taken. A C cast is
      <code>_rn</code>, which can round up: the largest <code>unsigned</code> becomes 2<superscript>32</superscript>, so
      scaling it does not stay below 1.</para>
    <para>Every 32-bit integer fits a double, so those two conversions have only the <code>_rn</code> name.
      <code>__double2float_rz</code> gives the largest float, not infinity, for a finite double that is too
      large.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__int2float{mode}" ptx="cvt{mode}.f32.s32"/>
    <x:equivalent function="__uint2float{mode}" ptx="cvt{mode}.f32.u32"/>
    <x:equivalent function="__ll2float{mode}" ptx="cvt{mode}.f32.s64"/>
    <x:equivalent function="__ull2float{mode}" ptx="cvt{mode}.f32.u64"/>
    <x:equivalent function="__double2float{mode}" ptx="cvt{mode}.f32.f64"/>
    <x:equivalent function="__int2double_rn" ptx="cvt.rn.f64.s32"/>
    <x:equivalent function="__uint2double_rn" ptx="cvt.rn.f64.u32"/>
    <x:equivalent function="__ll2double{mode}" ptx="cvt{mode}.f64.s64"/>
    <x:equivalent function="__ull2double{mode}" ptx="cvt{mode}.f64.u64"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
// A uniform number in [0, 1). With _rn it could be exactly 1.
__device__ float uniform(unsigned int bits) {
  return __uint2float_rz(bits) * 0x1p-32f;
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:cvt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:rounding</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:__float2int_rn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>convert</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
