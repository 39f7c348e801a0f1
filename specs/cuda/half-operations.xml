<?xml version="1.0" encoding="UTF-8"?>
<refentry id="half-operations" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__hfma2 and its kin</refname>
    <refpurpose>Arithmetic on halves and bfloat16 values</refpurpose>
    <refclass>CUDA arithmetic</refclass>
    <x:entry name="__hadd">Add halves or bfloat16 values, or take the mean of two ints</x:entry>
    <x:entry name="__hadd_sat">Add halves or bfloat16 values, and clamp to the range from 0 to 1</x:entry>
    <x:entry name="__hsub">Subtract halves or bfloat16 values</x:entry>
    <x:entry name="__hsub_sat">Subtract halves or bfloat16 values, and clamp to the range from 0 to 1</x:entry>
    <x:entry name="__hmul">Multiply halves or bfloat16 values</x:entry>
    <x:entry name="__hmul_sat">Multiply halves or bfloat16 values, and clamp to the range from 0 to 1</x:entry>
    <x:entry name="__hfma">Multiply and add halves or bfloat16 values</x:entry>
    <x:entry name="__hfma_sat">Multiply and add halves or bfloat16 values, and clamp to the range from 0 to 1</x:entry>
    <x:entry name="__hfma_relu">Multiply and add halves or bfloat16 values, and raise a negative result to 0</x:entry>
    <x:entry name="__hdiv">Divide halves or bfloat16 values</x:entry>
    <x:entry name="__hneg">Negate halves or bfloat16 values</x:entry>
    <x:entry name="__habs">Absolute value of halves or bfloat16 values</x:entry>
    <x:entry name="__hmax">Larger of two halves or bfloat16 values, passing over a NaN</x:entry>
    <x:entry name="__hmax_nan">Larger of two halves or bfloat16 values, or NaN if either is</x:entry>
    <x:entry name="__hmin">Smaller of two halves or bfloat16 values, passing over a NaN</x:entry>
    <x:entry name="__hmin_nan">Smaller of two halves or bfloat16 values, or NaN if either is</x:entry>
    <x:entry name="__hadd2">Add pairs of halves or bfloat16 values</x:entry>
    <x:entry name="__hadd2_sat">Add pairs of halves or bfloat16 values, and clamp to the range from 0 to 1</x:entry>
    <x:entry name="__hsub2">Subtract pairs of halves or bfloat16 values</x:entry>
    <x:entry name="__hsub2_sat">
      Subtract pairs of halves or bfloat16 values, and clamp to the range from 0 to 1
    </x:entry>
    <x:entry name="__hmul2">Multiply pairs of halves or bfloat16 values</x:entry>
    <x:entry name="__hmul2_sat">
      Multiply pairs of halves or bfloat16 values, and clamp to the range from 0 to 1
    </x:entry>
    <x:entry name="__hfma2">Multiply and add pairs of halves or bfloat16 values</x:entry>
    <x:entry name="__hfma2_sat">
      Multiply and add pairs of halves or bfloat16 values, and clamp to the range from 0 to 1
    </x:entry>
    <x:entry name="__hfma2_relu">
      Multiply and add pairs of halves or bfloat16 values, and raise a negative result to 0
    </x:entry>
    <x:entry name="__h2div">Divide pairs of halves or bfloat16 values</x:entry>
    <x:entry name="__hneg2">Negate pairs of halves or bfloat16 values</x:entry>
    <x:entry name="__habs2">Absolute value of pairs of halves or bfloat16 values</x:entry>
    <x:entry name="__hmax2">Larger of two pairs of halves or bfloat16 values, passing over a NaN</x:entry>
    <x:entry name="__hmax2_nan">Larger of two pairs of halves or bfloat16 values, or NaN if either is</x:entry>
    <x:entry name="__hmin2">Smaller of two pairs of halves or bfloat16 values, passing over a NaN</x:entry>
    <x:entry name="__hmin2_nan">Smaller of two pairs of halves or bfloat16 values, or NaN if either is</x:entry>
    <x:entry name="__hcmadd">Multiply and add complex numbers, held as pairs</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      __half __hadd(__half a, __half b);
      __nv_bfloat16 __hadd(__nv_bfloat16 a, __nv_bfloat16 b);
      int __hadd(int a, int b);
      __half __hadd_sat(__half a, __half b);
      __nv_bfloat16 __hadd_sat(__nv_bfloat16 a, __nv_bfloat16 b);
      __half __hsub(__half a, __half b);
      __nv_bfloat16 __hsub(__nv_bfloat16 a, __nv_bfloat16 b);
      __half __hsub_sat(__half a, __half b);
      __nv_bfloat16 __hsub_sat(__nv_bfloat16 a, __nv_bfloat16 b);
      __half __hmul(__half a, __half b);
      __nv_bfloat16 __hmul(__nv_bfloat16 a, __nv_bfloat16 b);
      __half __hmul_sat(__half a, __half b);
      __nv_bfloat16 __hmul_sat(__nv_bfloat16 a, __nv_bfloat16 b);
      __half __hfma(__half a, __half b, __half c);
      __nv_bfloat16 __hfma(__nv_bfloat16 a, __nv_bfloat16 b, __nv_bfloat16 c);
      __half __hfma_sat(__half a, __half b, __half c);
      __nv_bfloat16 __hfma_sat(__nv_bfloat16 a, __nv_bfloat16 b, __nv_bfloat16 c);
      __half __hfma_relu(__half a, __half b, __half c);
      __nv_bfloat16 __hfma_relu(__nv_bfloat16 a, __nv_bfloat16 b, __nv_bfloat16 c);
      __half __hdiv(__half a, __half b);
      __nv_bfloat16 __hdiv(__nv_bfloat16 a, __nv_bfloat16 b);
      __half __hneg(__half a);
      __nv_bfloat16 __hneg(__nv_bfloat16 a);
      __half __habs(__half a);
      __nv_bfloat16 __habs(__nv_bfloat16 a);
      __half __hmax(__half a, __half b);
      __nv_bfloat16 __hmax(__nv_bfloat16 a, __nv_bfloat16 b);
      __half __hmax_nan(__half a, __half b);
      __nv_bfloat16 __hmax_nan(__nv_bfloat16 a, __nv_bfloat16 b);
      __half __hmin(__half a, __half b);
      __nv_bfloat16 __hmin(__nv_bfloat16 a, __nv_bfloat16 b);
      __half __hmin_nan(__half a, __half b);
      __nv_bfloat16 __hmin_nan(__nv_bfloat16 a, __nv_bfloat16 b);
      __half2 __hadd2(__half2 a, __half2 b);
      __nv_bfloat162 __hadd2(__nv_bfloat162 a, __nv_bfloat162 b);
      __half2 __hadd2_sat(__half2 a, __half2 b);
      __nv_bfloat162 __hadd2_sat(__nv_bfloat162 a, __nv_bfloat162 b);
      __half2 __hsub2(__half2 a, __half2 b);
      __nv_bfloat162 __hsub2(__nv_bfloat162 a, __nv_bfloat162 b);
      __half2 __hsub2_sat(__half2 a, __half2 b);
      __nv_bfloat162 __hsub2_sat(__nv_bfloat162 a, __nv_bfloat162 b);
      __half2 __hmul2(__half2 a, __half2 b);
      __nv_bfloat162 __hmul2(__nv_bfloat162 a, __nv_bfloat162 b);
      __half2 __hmul2_sat(__half2 a, __half2 b);
      __nv_bfloat162 __hmul2_sat(__nv_bfloat162 a, __nv_bfloat162 b);
      __half2 __hfma2(__half2 a, __half2 b, __half2 c);
      __nv_bfloat162 __hfma2(__nv_bfloat162 a, __nv_bfloat162 b, __nv_bfloat162 c);
      __half2 __hfma2_sat(__half2 a, __half2 b, __half2 c);
      __nv_bfloat162 __hfma2_sat(__nv_bfloat162 a, __nv_bfloat162 b, __nv_bfloat162 c);
      __half2 __hfma2_relu(__half2 a, __half2 b, __half2 c);
      __nv_bfloat162 __hfma2_relu(__nv_bfloat162 a, __nv_bfloat162 b, __nv_bfloat162 c);
      __half2 __h2div(__half2 a, __half2 b);
      __nv_bfloat162 __h2div(__nv_bfloat162 a, __nv_bfloat162 b);
      __half2 __hneg2(__half2 a);
      __nv_bfloat162 __hneg2(__nv_bfloat162 a);
      __half2 __habs2(__half2 a);
      __nv_bfloat162 __habs2(__nv_bfloat162 a);
      __half2 __hmax2(__half2 a, __half2 b);
      __nv_bfloat162 __hmax2(__nv_bfloat162 a, __nv_bfloat162 b);
      __half2 __hmax2_nan(__half2 a, __half2 b);
      __nv_bfloat162 __hmax2_nan(__nv_bfloat162 a, __nv_bfloat162 b);
      __half2 __hmin2(__half2 a, __half2 b);
      __nv_bfloat162 __hmin2(__nv_bfloat162 a, __nv_bfloat162 b);
      __half2 __hmin2_nan(__half2 a, __half2 b);
      __nv_bfloat162 __hmin2_nan(__nv_bfloat162 a, __nv_bfloat162 b);
      __half2 __hcmadd(__half2 a, __half2 b, __half2 c);
      __nv_bfloat162 __hcmadd(__nv_bfloat162 a, __nv_bfloat162 b, __nv_bfloat162 c);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>These round to nearest even. Most forms with a 2 work on both elements of a pair in one instruction, so keep
      data in <code>__half2</code> for full speed. A <code>__hmul</code> and a <code>__hadd</code> may be fused into one
      rounding; <citerefentry><refentrytitle>cuda:__hadd_rn</refentrytitle></citerefentry> forbids that.</para>
    <para>Beware of <code>__hadd</code> on two <code>int</code> arguments, which is their mean. <code>_sat</code> turns
      NaN into 0, and <code>_relu</code> keeps it. A half overflows above 65504, so sum long rows in
      <code>float</code>.</para>
    <para>They are declared in <code>cuda_fp16.h</code> and <code>cuda_bf16.h</code>. Several of the bfloat16
      instructions need <code>sm_90</code>, and for older targets the header uses other sequences.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__hadd" ptx="add.f16"/>
    <x:equivalent function="__hadd" ptx="add.bf16"/>
    <x:equivalent function="__hadd" ptx="and.b32 xor.b32 shr.s32 add.s32">
      For ints, these give the mean, rounded down.
    </x:equivalent>
    <x:equivalent function="__hadd_sat" ptx="add.sat.f16"/>
    <x:equivalent function="__hadd_sat" ptx="fma.rn.bf16 max.bf16 min.bf16">
      For bfloat16 the clamp is separate.
    </x:equivalent>
    <x:equivalent function="__hsub" ptx="sub.f16"/>
    <x:equivalent function="__hsub" ptx="sub.bf16"/>
    <x:equivalent function="__hsub_sat" ptx="sub.sat.f16"/>
    <x:equivalent function="__hsub_sat" ptx="fma.rn.bf16 max.bf16 min.bf16">
      For bfloat16 the clamp is separate.
    </x:equivalent>
    <x:equivalent function="__hmul" ptx="mul.f16"/>
    <x:equivalent function="__hmul" ptx="mul.bf16"/>
    <x:equivalent function="__hmul_sat" ptx="mul.sat.f16"/>
    <x:equivalent function="__hmul_sat" ptx="fma.rn.bf16 max.bf16 min.bf16">
      For bfloat16 the clamp is separate.
    </x:equivalent>
    <x:equivalent function="__hfma" ptx="fma.rn.f16"/>
    <x:equivalent function="__hfma" ptx="fma.rn.bf16"/>
    <x:equivalent function="__hfma_sat" ptx="fma.rn.sat.f16"/>
    <x:equivalent function="__hfma_sat" ptx="fma.rn.bf16 max.bf16 min.bf16">
      For bfloat16 the clamp is separate.
    </x:equivalent>
    <x:equivalent function="__hfma_relu" ptx="fma.rn.relu.f16"/>
    <x:equivalent function="__hfma_relu" ptx="fma.rn.relu.bf16"/>
    <x:equivalent function="__hdiv" ptx="cvt.f32.f16 rcp.approx.ftz.f32 cvt.rn.f16.f32">
      It works in float.
    </x:equivalent>
    <x:equivalent function="__hdiv" ptx="cvt.f32.bf16 div.approx.f32 cvt.rn.bf16.f32">It works in float.</x:equivalent>
    <x:equivalent function="__hneg" ptx="neg.f16"/>
    <x:equivalent function="__hneg" ptx="neg.bf16"/>
    <x:equivalent function="__habs" ptx="abs.f16"/>
    <x:equivalent function="__habs" ptx="abs.bf16"/>
    <x:equivalent function="__hmax" ptx="max.f16"/>
    <x:equivalent function="__hmax" ptx="max.bf16"/>
    <x:equivalent function="__hmax_nan" ptx="max.NaN.f16"/>
    <x:equivalent function="__hmax_nan" ptx="max.NaN.bf16"/>
    <x:equivalent function="__hmin" ptx="min.f16"/>
    <x:equivalent function="__hmin" ptx="min.bf16"/>
    <x:equivalent function="__hmin_nan" ptx="min.NaN.f16"/>
    <x:equivalent function="__hmin_nan" ptx="min.NaN.bf16"/>
    <x:equivalent function="__hadd2" ptx="add.f16x2"/>
    <x:equivalent function="__hadd2" ptx="add.bf16x2"/>
    <x:equivalent function="__hadd2_sat" ptx="add.sat.f16x2"/>
    <x:equivalent function="__hadd2_sat" ptx="fma.rn.bf16x2 max.bf16x2 min.bf16x2">
      For bfloat16 the clamp is separate.
    </x:equivalent>
    <x:equivalent function="__hsub2" ptx="sub.f16x2"/>
    <x:equivalent function="__hsub2" ptx="sub.bf16x2"/>
    <x:equivalent function="__hsub2_sat" ptx="sub.sat.f16x2"/>
    <x:equivalent function="__hsub2_sat" ptx="fma.rn.bf16x2 max.bf16x2 min.bf16x2">
      For bfloat16 the clamp is separate.
    </x:equivalent>
    <x:equivalent function="__hmul2" ptx="mul.f16x2"/>
    <x:equivalent function="__hmul2" ptx="mul.bf16x2"/>
    <x:equivalent function="__hmul2_sat" ptx="mul.sat.f16x2"/>
    <x:equivalent function="__hmul2_sat" ptx="fma.rn.bf16x2 max.bf16x2 min.bf16x2">
      For bfloat16 the clamp is separate.
    </x:equivalent>
    <x:equivalent function="__hfma2" ptx="fma.rn.f16x2"/>
    <x:equivalent function="__hfma2" ptx="fma.rn.bf16x2"/>
    <x:equivalent function="__hfma2_sat" ptx="fma.rn.sat.f16x2"/>
    <x:equivalent function="__hfma2_sat" ptx="fma.rn.bf16x2 max.bf16x2 min.bf16x2">
      For bfloat16 the clamp is separate.
    </x:equivalent>
    <x:equivalent function="__hfma2_relu" ptx="fma.rn.relu.f16x2"/>
    <x:equivalent function="__hfma2_relu" ptx="fma.rn.relu.bf16x2"/>
    <x:equivalent function="__h2div" ptx="cvt.f32.f16 rcp.approx.ftz.f32 cvt.rn.f16.f32">
      It works in float.
    </x:equivalent>
    <x:equivalent function="__h2div" ptx="cvt.f32.bf16 div.approx.f32 cvt.rn.bf16.f32">It works in float.</x:equivalent>
    <x:equivalent function="__hneg2" ptx="neg.f16x2"/>
    <x:equivalent function="__hneg2" ptx="neg.bf16x2"/>
    <x:equivalent function="__habs2" ptx="abs.f16x2"/>
    <x:equivalent function="__habs2" ptx="abs.bf16x2"/>
    <x:equivalent function="__hmax2" ptx="max.f16x2"/>
    <x:equivalent function="__hmax2" ptx="max.bf16x2"/>
    <x:equivalent function="__hmax2_nan" ptx="max.NaN.f16x2"/>
    <x:equivalent function="__hmax2_nan" ptx="max.NaN.bf16x2"/>
    <x:equivalent function="__hmin2" ptx="min.f16x2"/>
    <x:equivalent function="__hmin2" ptx="min.bf16x2"/>
    <x:equivalent function="__hmin2_nan" ptx="min.NaN.f16x2"/>
    <x:equivalent function="__hmin2_nan" ptx="min.NaN.bf16x2"/>
    <x:equivalent function="__hcmadd" ptx="fma.rn.f16 neg.f16">It takes four multiply-adds.</x:equivalent>
    <x:equivalent function="__hcmadd" ptx="fma.rn.bf16 neg.bf16">It takes four multiply-adds.</x:equivalent>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
#include &lt;cuda_fp16.h&gt;

__device__ __half2 dense_relu(__half2 x, __half2 weight, __half2 bias) {
  return __hfma2_relu(x, weight, bias);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:fma</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:add</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:half-arithmetic</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:half-comparison</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:half-math</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
