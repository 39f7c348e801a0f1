<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE refentry [<!ENTITY modes SYSTEM "modes.ent">]>
<refentry id="to-half" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__float2half_rn and its kin</refname>
    <refpurpose>Convert a float or an integer to a half with a chosen rounding</refpurpose>
    <refclass>CUDA conversions</refclass>
    <x:entry name="__float2half{mode}">Convert a float to a half with a chosen rounding</x:entry>
    <x:entry name="__floats2half2_rn">Round two floats to a pair of halves, the first in the low half</x:entry>
    <x:entry name="__float22half2_rn">Round a float2 to a pair of halves</x:entry>
    <x:entry name="__float2half2_rn">Round one float, and put it in both elements of a pair of halves</x:entry>
    <x:entry name="__short2half{mode}">Convert a short to a half with a chosen rounding</x:entry>
    <x:entry name="__ushort2half{mode}">Convert an unsigned short to a half with a chosen rounding</x:entry>
    <x:entry name="__int2half{mode}">Convert an int to a half with a chosen rounding</x:entry>
    <x:entry name="__uint2half{mode}">Convert an unsigned int to a half with a chosen rounding</x:entry>
    <x:entry name="__ll2half{mode}">Convert a long long to a half with a chosen rounding</x:entry>
    <x:entry name="__ull2half{mode}">Convert an unsigned long long to a half with a chosen rounding</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      __half __float2half<replaceable>mode</replaceable>(float x);
      __half2 __floats2half2_rn(float low, float high);
      __half2 __float22half2_rn(float2 x);
      __half2 __float2half2_rn(float x);
      __half __short2half<replaceable>mode</replaceable>(short x);
      __half __ushort2half<replaceable>mode</replaceable>(unsigned short x);
      __half __int2half<replaceable>mode</replaceable>(int x);
      __half __uint2half<replaceable>mode</replaceable>(unsigned int x);
      __half __ll2half<replaceable>mode</replaceable>(long long x);
      __half __ull2half<replaceable>mode</replaceable>(unsigned long long x);
    </synopsis>
    &modes;
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>These round to half precision, which has 11 significant bits and ends at 65504. With <code>_rn</code>,
      anything from 65520 up becomes infinity, even an <code>unsigned short</code>; <code>_rz</code> stops at 65504.
      Going from a double through a float rounds twice, which <code>__double2half</code> avoids.</para>
    <para><code>__floats2half2_rn(low, high)</code> takes the low element first, whereas the instruction takes the high
      one first. For targets before <code>sm_80</code> it becomes two conversions. All are declared in
      <code>cuda_fp16.h</code>.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__float2half{mode}" ptx="cvt{mode}.f16.f32"/>
    <x:equivalent function="__floats2half2_rn" ptx="cvt.rn.f16x2.f32"/>
    <x:equivalent function="__float22half2_rn" ptx="cvt.rn.f16x2.f32"/>
    <x:equivalent function="__float2half2_rn" ptx="cvt.rn.f16.f32">The result is then copied into both
      elements.</x:equivalent>
    <x:equivalent function="__short2half{mode}" ptx="cvt{mode}.f16.s16"/>
    <x:equivalent function="__ushort2half{mode}" ptx="cvt{mode}.f16.u16"/>
    <x:equivalent function="__int2half{mode}" ptx="cvt{mode}.f16.s32"/>
    <x:equivalent function="__uint2half{mode}" ptx="cvt{mode}.f16.u32"/>
    <x:equivalent function="__ll2half{mode}" ptx="cvt{mode}.f16.s64"/>
    <x:equivalent function="__ull2half{mode}" ptx="cvt{mode}.f16.u64"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
#include &lt;cuda_fp16.h&gt;

// A bounding interval in 32 bits that never shrinks.
__device__ __half2 pack_bounds(float low, float high) {
  return __halves2half2(__float2half_rd(low), __float2half_ru(high));
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:cvt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:__half2int_rn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:__float2bfloat16_rn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>convert</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
