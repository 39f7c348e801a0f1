<?xml version="1.0" encoding="UTF-8"?>
<refentry id="half-packing" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__half2float and its kin</refname>
    <refpurpose>Widen, pack and unpack halves and bfloat16 values</refpurpose>
    <refclass>CUDA conversions</refclass>
    <x:entry name="__half2float">Widen a half to a float</x:entry>
    <x:entry name="__half22float2">Widen a pair of half values to a float2</x:entry>
    <x:entry name="__float2half">Round a float to the nearest half</x:entry>
    <x:entry name="__double2half">Round a double to the nearest half</x:entry>
    <x:entry name="__bfloat162float">Widen a bfloat16 to a float</x:entry>
    <x:entry name="__bfloat1622float2">Widen a pair of bfloat16 values to a float2</x:entry>
    <x:entry name="__float2bfloat16">Round a float to the nearest bfloat16</x:entry>
    <x:entry name="__double2bfloat16">Round a double to the nearest bfloat16</x:entry>
    <x:entry name="__low2float">Widen the low element of a pair to a float</x:entry>
    <x:entry name="__high2float">Widen the high element of a pair to a float</x:entry>
    <x:entry name="make_half2">Make a pair of two half values</x:entry>
    <x:entry name="__halves2half2">Make a pair of two half values</x:entry>
    <x:entry name="__half2half2">Make a pair of one half twice</x:entry>
    <x:entry name="__low2half">The low element of a pair of half values</x:entry>
    <x:entry name="__low2half2">Repeat the low element of a pair of half values</x:entry>
    <x:entry name="__lows2half2">Make a pair of the low elements of two pairs of half values</x:entry>
    <x:entry name="__high2half">The high element of a pair of half values</x:entry>
    <x:entry name="__high2half2">Repeat the high element of a pair of half values</x:entry>
    <x:entry name="__highs2half2">Make a pair of the high elements of two pairs of half values</x:entry>
    <x:entry name="make_bfloat162">Make a pair of two bfloat16 values</x:entry>
    <x:entry name="__halves2bfloat162">Make a pair of two bfloat16 values</x:entry>
    <x:entry name="__bfloat162bfloat162">Make a pair of one bfloat16 twice</x:entry>
    <x:entry name="__low2bfloat16">The low element of a pair of bfloat16 values</x:entry>
    <x:entry name="__low2bfloat162">Repeat the low element of a pair of bfloat16 values</x:entry>
    <x:entry name="__lows2bfloat162">Make a pair of the low elements of two pairs of bfloat16 values</x:entry>
    <x:entry name="__high2bfloat16">The high element of a pair of bfloat16 values</x:entry>
    <x:entry name="__high2bfloat162">Repeat the high element of a pair of bfloat16 values</x:entry>
    <x:entry name="__highs2bfloat162">Make a pair of the high elements of two pairs of bfloat16 values</x:entry>
    <x:entry name="__lowhigh2highlow">Swap the elements of a pair</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      float __half2float(__half x);
      float2 __half22float2(__half2 x);
      __half __float2half(float x);
      __half __double2half(double x);
      float __bfloat162float(__nv_bfloat16 x);
      float2 __bfloat1622float2(__nv_bfloat162 x);
      __nv_bfloat16 __float2bfloat16(float x);
      __nv_bfloat16 __double2bfloat16(double x);
      float __low2float(__half2 x);
      float __low2float(__nv_bfloat162 x);
      float __high2float(__half2 x);
      float __high2float(__nv_bfloat162 x);
      __half2 make_half2(__half low, __half high);
      __half2 __halves2half2(__half low, __half high);
      __half2 __half2half2(__half x);
      __half __low2half(__half2 x);
      __half2 __low2half2(__half2 x);
      __half2 __lows2half2(__half2 a, __half2 b);
      __half __high2half(__half2 x);
      __half2 __high2half2(__half2 x);
      __half2 __highs2half2(__half2 a, __half2 b);
      __nv_bfloat162 make_bfloat162(__nv_bfloat16 low, __nv_bfloat16 high);
      __nv_bfloat162 __halves2bfloat162(__nv_bfloat16 low, __nv_bfloat16 high);
      __nv_bfloat162 __bfloat162bfloat162(__nv_bfloat16 x);
      __nv_bfloat16 __low2bfloat16(__nv_bfloat162 x);
      __nv_bfloat162 __low2bfloat162(__nv_bfloat162 x);
      __nv_bfloat162 __lows2bfloat162(__nv_bfloat162 a, __nv_bfloat162 b);
      __nv_bfloat16 __high2bfloat16(__nv_bfloat162 x);
      __nv_bfloat162 __high2bfloat162(__nv_bfloat162 x);
      __nv_bfloat162 __highs2bfloat162(__nv_bfloat162 a, __nv_bfloat162 b);
      __half2 __lowhigh2highlow(__half2 x);
      __nv_bfloat162 __lowhigh2highlow(__nv_bfloat162 x);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>In these names a 2 between two words means "to", and one at the end of a type means a pair. So
      <code>__half2float</code> takes a single half, and <code>__half22float2</code> takes a <code>__half2</code>. The
      low element of a pair is <code>.x</code>, which lies at the lower address.</para>
    <para>Widening is exact. Narrowing rounds to nearest even; <code>__double2half</code> rounds once, where going
      through <code>float</code> would round twice.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__half2float" ptx="cvt.f32.f16"/>
    <x:equivalent function="__half22float2" ptx="cvt.f32.f16">It takes one for each element.</x:equivalent>
    <x:equivalent function="__float2half" ptx="cvt.rn.f16.f32"/>
    <x:equivalent function="__double2half" ptx="cvt.rn.f16.f64"/>
    <x:equivalent function="__bfloat162float" ptx="cvt.f32.bf16"/>
    <x:equivalent function="__bfloat1622float2" ptx="cvt.f32.bf16">It takes one for each element.</x:equivalent>
    <x:equivalent function="__float2bfloat16" ptx="cvt.rn.bf16.f32"/>
    <x:equivalent function="__double2bfloat16" ptx="cvt.rn.bf16.f64"/>
    <x:equivalent function="__low2float" ptx="cvt.f32.f16">It unpacks the pair first.</x:equivalent>
    <x:equivalent function="__low2float" ptx="cvt.f32.bf16">It unpacks the pair first.</x:equivalent>
    <x:equivalent function="__high2float" ptx="cvt.f32.f16">It unpacks the pair first.</x:equivalent>
    <x:equivalent function="__high2float" ptx="cvt.f32.bf16">It unpacks the pair first.</x:equivalent>
    <x:equivalent function="make_half2" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__halves2half2" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__half2half2" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__low2half" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__low2half2" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__lows2half2" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__high2half" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__high2half2" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__highs2half2" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="make_bfloat162" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__halves2bfloat162" ptx="mov.b32">
      It only moves bits, and often costs nothing.
    </x:equivalent>
    <x:equivalent function="__bfloat162bfloat162" ptx="mov.b32">
      It only moves bits, and often costs nothing.
    </x:equivalent>
    <x:equivalent function="__low2bfloat16" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__low2bfloat162" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__lows2bfloat162" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__high2bfloat16" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__high2bfloat162" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__highs2bfloat162" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__lowhigh2highlow" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
    <x:equivalent function="__lowhigh2highlow" ptx="mov.b32">It only moves bits, and often costs nothing.</x:equivalent>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
#include &lt;cuda_fp16.h&gt;

__device__ float sum_of_pair(__half2 pair) {
  return __low2float(pair) + __high2float(pair);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>cuda:to-half</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:to-bfloat16</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:bit-casts</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:cvt</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
