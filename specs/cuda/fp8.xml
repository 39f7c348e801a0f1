<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fp8" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__nv_cvt_float_to_fp8 and its kin</refname>
    <refpurpose>Convert to and from 8-bit floats</refpurpose>
    <refclass>CUDA conversions</refclass>
    <x:entry name="__nv_cvt_double_to_fp8">Round a double to 8 bits</x:entry>
    <x:entry name="__nv_cvt_double2_to_fp8x2">Round two doubles to 8 bits</x:entry>
    <x:entry name="__nv_cvt_float_to_fp8">Round a float to 8 bits</x:entry>
    <x:entry name="__nv_cvt_float2_to_fp8x2">Round two floats to 8 bits</x:entry>
    <x:entry name="__nv_cvt_halfraw_to_fp8">Round a half to 8 bits</x:entry>
    <x:entry name="__nv_cvt_halfraw2_to_fp8x2">Round two halves to 8 bits</x:entry>
    <x:entry name="__nv_cvt_bfloat16raw_to_fp8">Round a bfloat16 to 8 bits</x:entry>
    <x:entry name="__nv_cvt_bfloat16raw2_to_fp8x2">Round two bfloat16 values to 8 bits</x:entry>
    <x:entry name="__nv_cvt_fp8_to_halfraw">Widen an 8-bit float to a half</x:entry>
    <x:entry name="__nv_cvt_fp8x2_to_halfraw2">Widen two 8-bit floats to halves</x:entry>
    <x:entry name="__nv_cvt_bfloat16raw_to_e8m0">Round a bfloat16 to a power of two, as an 8-bit scale</x:entry>
    <x:entry name="__nv_cvt_bfloat162raw_to_e8m0x2">
      Round two bfloat16 values to a power of two, as an 8-bit scale
    </x:entry>
    <x:entry name="__nv_cvt_float_to_e8m0">Round a float to a power of two, as an 8-bit scale</x:entry>
    <x:entry name="__nv_cvt_float2_to_e8m0x2">Round two floats to a power of two, as an 8-bit scale</x:entry>
    <x:entry name="__nv_cvt_double_to_e8m0">Round a double to a power of two, as an 8-bit scale</x:entry>
    <x:entry name="__nv_cvt_double2_to_e8m0x2">Round two doubles to a power of two, as an 8-bit scale</x:entry>
    <x:entry name="__nv_cvt_e8m0_to_bf16raw">Widen an 8-bit scale to a bfloat16</x:entry>
    <x:entry name="__nv_cvt_e8m0x2_to_bf162raw">Widen two 8-bit scales to bfloat16</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      __nv_fp8_storage_t __nv_cvt_double_to_fp8(double x, __nv_saturation_t saturation,
          __nv_fp8_interpretation_t format);
      __nv_fp8x2_storage_t __nv_cvt_double2_to_fp8x2(double2 x, __nv_saturation_t saturation,
          __nv_fp8_interpretation_t format);
      __nv_fp8_storage_t __nv_cvt_float_to_fp8(float x, __nv_saturation_t saturation, __nv_fp8_interpretation_t format);
      __nv_fp8x2_storage_t __nv_cvt_float2_to_fp8x2(float2 x, __nv_saturation_t saturation,
          __nv_fp8_interpretation_t format);
      __nv_fp8_storage_t __nv_cvt_halfraw_to_fp8(__half_raw x, __nv_saturation_t saturation,
          __nv_fp8_interpretation_t format);
      __nv_fp8x2_storage_t __nv_cvt_halfraw2_to_fp8x2(__half2_raw x, __nv_saturation_t saturation,
          __nv_fp8_interpretation_t format);
      __nv_fp8_storage_t __nv_cvt_bfloat16raw_to_fp8(__nv_bfloat16_raw x, __nv_saturation_t saturation,
          __nv_fp8_interpretation_t format);
      __nv_fp8x2_storage_t __nv_cvt_bfloat16raw2_to_fp8x2(__nv_bfloat162_raw x, __nv_saturation_t saturation,
          __nv_fp8_interpretation_t format);
      __half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t x, __nv_fp8_interpretation_t format);
      __half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t x, __nv_fp8_interpretation_t format);
      __nv_fp8_storage_t __nv_cvt_bfloat16raw_to_e8m0(__nv_bfloat16_raw x, __nv_saturation_t saturation,
          cudaRoundMode rounding);
      __nv_fp8x2_storage_t __nv_cvt_bfloat162raw_to_e8m0x2(__nv_bfloat162_raw x, __nv_saturation_t saturation,
          cudaRoundMode rounding);
      __nv_fp8_storage_t __nv_cvt_float_to_e8m0(float x, __nv_saturation_t saturation, cudaRoundMode rounding);
      __nv_fp8x2_storage_t __nv_cvt_float2_to_e8m0x2(float2 x, __nv_saturation_t saturation, cudaRoundMode rounding);
      __nv_fp8_storage_t __nv_cvt_double_to_e8m0(double x, __nv_saturation_t saturation, cudaRoundMode rounding);
      __nv_fp8x2_storage_t __nv_cvt_double2_to_e8m0x2(double2 x, __nv_saturation_t saturation, cudaRoundMode rounding);
      __nv_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t x);
      __nv_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(__nv_fp8x2_storage_t x);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>An 8-bit float travels as a plain byte, so pass the same <parameter>format</parameter>, <code>__NV_E4M3</code>
      or <code>__NV_E5M2</code>, in both directions. Narrowing rounds to nearest even. Choose
      <code>__NV_SATFINITE</code>, which clamps to 448 or 57344 and is one instruction from <code>sm_89</code> on.
      <code>__NV_NOSAT</code> is computed in software, and an overflow gives NaN in E4M3 and infinity in E5M2.</para>
    <para>In a pair, <code>.x</code> is the low byte; the instruction takes its operands the other way round.</para>
    <para>E8M0 is an exponent with no sign or fraction, the scale of a block of numbers. Its
      <parameter>rounding</parameter> is <code>cudaRoundZero</code> or <code>cudaRoundPosInf</code>, and only Blackwell
      targets such as <code>sm_100a</code> have instructions for it. All are declared in <code>cuda_fp8.h</code>.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__nv_cvt_double_to_fp8" ptx="shl.b64 shr.u64 and.b64">
      There is no such conversion in PTX, so it works on the bits.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_double2_to_fp8x2" ptx="shl.b64 shr.u64 and.b64">
      There is no such conversion in PTX, so it works on the bits.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_float_to_fp8" ptx="cvt.rn.satfinite.e5m2x2.f32 cvt.rn.satfinite.e4m3x2.f32">
      The format chooses one. <code>__NV_NOSAT</code> takes a long sequence instead.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_float2_to_fp8x2" ptx="cvt.rn.satfinite.e5m2x2.f32 cvt.rn.satfinite.e4m3x2.f32">
      The format chooses one. <code>__NV_NOSAT</code> takes a long sequence instead.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_halfraw_to_fp8" ptx="cvt.rn.satfinite.e5m2x2.f16x2 cvt.rn.satfinite.e4m3x2.f16x2">
      The format chooses one. <code>__NV_NOSAT</code> takes a long sequence instead.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_halfraw2_to_fp8x2"
        ptx="cvt.rn.satfinite.e5m2x2.f16x2 cvt.rn.satfinite.e4m3x2.f16x2">
      The format chooses one. <code>__NV_NOSAT</code> takes a long sequence instead.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_bfloat16raw_to_fp8" ptx="cvt.rn.satfinite.e5m2x2.f32 cvt.rn.satfinite.e4m3x2.f32">
      The format chooses one. <code>__NV_NOSAT</code> takes a long sequence instead.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_bfloat16raw2_to_fp8x2"
        ptx="cvt.rn.satfinite.e5m2x2.f32 cvt.rn.satfinite.e4m3x2.f32">
      The format chooses one. <code>__NV_NOSAT</code> takes a long sequence instead.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_fp8_to_halfraw" ptx="cvt.rn.f16x2.e5m2x2 cvt.rn.f16x2.e4m3x2">
      The format chooses one.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_fp8x2_to_halfraw2" ptx="cvt.rn.f16x2.e5m2x2 cvt.rn.f16x2.e4m3x2">
      The format chooses one.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_bfloat16raw_to_e8m0"
        ptx="cvt.rz.satfinite.ue8m0x2.bf16x2 cvt.rp.satfinite.ue8m0x2.bf16x2">
      The rounding chooses one, and <code>__NV_NOSAT</code> drops <code>.satfinite</code>.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_bfloat162raw_to_e8m0x2"
        ptx="cvt.rz.satfinite.ue8m0x2.bf16x2 cvt.rp.satfinite.ue8m0x2.bf16x2">
      The rounding chooses one, and <code>__NV_NOSAT</code> drops <code>.satfinite</code>.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_float_to_e8m0" ptx="cvt.rz.satfinite.ue8m0x2.f32 cvt.rp.satfinite.ue8m0x2.f32">
      The rounding chooses one, and <code>__NV_NOSAT</code> drops <code>.satfinite</code>.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_float2_to_e8m0x2" ptx="cvt.rz.satfinite.ue8m0x2.f32 cvt.rp.satfinite.ue8m0x2.f32">
      The rounding chooses one, and <code>__NV_NOSAT</code> drops <code>.satfinite</code>.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_double_to_e8m0" ptx="cvt.rz.satfinite.ue8m0x2.f32 cvt.rp.satfinite.ue8m0x2.f32">
      The rounding chooses one, and <code>__NV_NOSAT</code> drops <code>.satfinite</code>.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_double2_to_e8m0x2"
        ptx="cvt.rz.satfinite.ue8m0x2.f32 cvt.rp.satfinite.ue8m0x2.f32">
      The rounding chooses one, and <code>__NV_NOSAT</code> drops <code>.satfinite</code>.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_e8m0_to_bf16raw" ptx="cvt.rn.bf16x2.ue8m0x2">
      It uses one element of the pair.
    </x:equivalent>
    <x:equivalent function="__nv_cvt_e8m0x2_to_bf162raw" ptx="cvt.rn.bf16x2.ue8m0x2"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
#include &lt;cuda_fp8.h&gt;

__device__ __nv_fp8x2_storage_t quantise(float2 x, float scale) {
  return __nv_cvt_float2_to_fp8x2(make_float2(x.x * scale, x.y * scale), __NV_SATFINITE, __NV_E4M3);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:cvt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:to-half</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:half-packing</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
