<?xml version="1.0" encoding="UTF-8"?>
<refentry id="half-comparison" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__hlt and its kin</refname>
    <refpurpose>Compare halves and bfloat16 values</refpurpose>
    <refclass>CUDA arithmetic</refclass>
    <x:entry name="__heq">Whether a half or bfloat16 is equal</x:entry>
    <x:entry name="__heq2">Compare pairs, giving 1.0 in each element that is equal</x:entry>
    <x:entry name="__heq2_mask">Compare pairs, giving all ones in each element that is equal</x:entry>
    <x:entry name="__hbeq2">Whether both elements of a pair are equal</x:entry>
    <x:entry name="__hequ">Whether a half or bfloat16 is equal or unordered</x:entry>
    <x:entry name="__hequ2">Compare pairs, giving 1.0 in each element that is equal or unordered</x:entry>
    <x:entry name="__hequ2_mask">Compare pairs, giving all ones in each element that is equal or unordered</x:entry>
    <x:entry name="__hbequ2">Whether both elements of a pair are equal or unordered</x:entry>
    <x:entry name="__hne">Whether a half or bfloat16 is not equal</x:entry>
    <x:entry name="__hne2">Compare pairs, giving 1.0 in each element that is not equal</x:entry>
    <x:entry name="__hne2_mask">Compare pairs, giving all ones in each element that is not equal</x:entry>
    <x:entry name="__hbne2">Whether both elements of a pair are not equal</x:entry>
    <x:entry name="__hneu">Whether a half or bfloat16 is not equal or unordered</x:entry>
    <x:entry name="__hneu2">Compare pairs, giving 1.0 in each element that is not equal or unordered</x:entry>
    <x:entry name="__hneu2_mask">Compare pairs, giving all ones in each element that is not equal or unordered</x:entry>
    <x:entry name="__hbneu2">Whether both elements of a pair are not equal or unordered</x:entry>
    <x:entry name="__hlt">Whether a half or bfloat16 is less</x:entry>
    <x:entry name="__hlt2">Compare pairs, giving 1.0 in each element that is less</x:entry>
    <x:entry name="__hlt2_mask">Compare pairs, giving all ones in each element that is less</x:entry>
    <x:entry name="__hblt2">Whether both elements of a pair are less</x:entry>
    <x:entry name="__hltu">Whether a half or bfloat16 is less or unordered</x:entry>
    <x:entry name="__hltu2">Compare pairs, giving 1.0 in each element that is less or unordered</x:entry>
    <x:entry name="__hltu2_mask">Compare pairs, giving all ones in each element that is less or unordered</x:entry>
    <x:entry name="__hbltu2">Whether both elements of a pair are less or unordered</x:entry>
    <x:entry name="__hle">Whether a half or bfloat16 is less or equal</x:entry>
    <x:entry name="__hle2">Compare pairs, giving 1.0 in each element that is less or equal</x:entry>
    <x:entry name="__hle2_mask">Compare pairs, giving all ones in each element that is less or equal</x:entry>
    <x:entry name="__hble2">Whether both elements of a pair are less or equal</x:entry>
    <x:entry name="__hleu">Whether a half or bfloat16 is less or equal or unordered</x:entry>
    <x:entry name="__hleu2">Compare pairs, giving 1.0 in each element that is less or equal or unordered</x:entry>
    <x:entry name="__hleu2_mask">
      Compare pairs, giving all ones in each element that is less or equal or unordered
    </x:entry>
    <x:entry name="__hbleu2">Whether both elements of a pair are less or equal or unordered</x:entry>
    <x:entry name="__hgt">Whether a half or bfloat16 is greater</x:entry>
    <x:entry name="__hgt2">Compare pairs, giving 1.0 in each element that is greater</x:entry>
    <x:entry name="__hgt2_mask">Compare pairs, giving all ones in each element that is greater</x:entry>
    <x:entry name="__hbgt2">Whether both elements of a pair are greater</x:entry>
    <x:entry name="__hgtu">Whether a half or bfloat16 is greater or unordered</x:entry>
    <x:entry name="__hgtu2">Compare pairs, giving 1.0 in each element that is greater or unordered</x:entry>
    <x:entry name="__hgtu2_mask">Compare pairs, giving all ones in each element that is greater or unordered</x:entry>
    <x:entry name="__hbgtu2">Whether both elements of a pair are greater or unordered</x:entry>
    <x:entry name="__hge">Whether a half or bfloat16 is greater or equal</x:entry>
    <x:entry name="__hge2">Compare pairs, giving 1.0 in each element that is greater or equal</x:entry>
    <x:entry name="__hge2_mask">Compare pairs, giving all ones in each element that is greater or equal</x:entry>
    <x:entry name="__hbge2">Whether both elements of a pair are greater or equal</x:entry>
    <x:entry name="__hgeu">Whether a half or bfloat16 is greater or equal or unordered</x:entry>
    <x:entry name="__hgeu2">Compare pairs, giving 1.0 in each element that is greater or equal or unordered</x:entry>
    <x:entry name="__hgeu2_mask">
      Compare pairs, giving all ones in each element that is greater or equal or unordered
    </x:entry>
    <x:entry name="__hbgeu2">Whether both elements of a pair are greater or equal or unordered</x:entry>
    <x:entry name="__hisnan">Whether a half or bfloat16 is NaN</x:entry>
    <x:entry name="__hisnan2">Give 1.0 in each element of a pair that is NaN</x:entry>
    <x:entry name="__hisinf">Give 1 or -1 for an infinity of that sign, and else 0</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      bool __heq(__half a, __half b);
      bool __heq(__nv_bfloat16 a, __nv_bfloat16 b);
      __half2 __heq2(__half2 a, __half2 b);
      __nv_bfloat162 __heq2(__nv_bfloat162 a, __nv_bfloat162 b);
      unsigned int __heq2_mask(__half2 a, __half2 b);
      unsigned int __heq2_mask(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hbeq2(__half2 a, __half2 b);
      bool __hbeq2(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hequ(__half a, __half b);
      bool __hequ(__nv_bfloat16 a, __nv_bfloat16 b);
      __half2 __hequ2(__half2 a, __half2 b);
      __nv_bfloat162 __hequ2(__nv_bfloat162 a, __nv_bfloat162 b);
      unsigned int __hequ2_mask(__half2 a, __half2 b);
      unsigned int __hequ2_mask(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hbequ2(__half2 a, __half2 b);
      bool __hbequ2(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hne(__half a, __half b);
      bool __hne(__nv_bfloat16 a, __nv_bfloat16 b);
      __half2 __hne2(__half2 a, __half2 b);
      __nv_bfloat162 __hne2(__nv_bfloat162 a, __nv_bfloat162 b);
      unsigned int __hne2_mask(__half2 a, __half2 b);
      unsigned int __hne2_mask(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hbne2(__half2 a, __half2 b);
      bool __hbne2(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hneu(__half a, __half b);
      bool __hneu(__nv_bfloat16 a, __nv_bfloat16 b);
      __half2 __hneu2(__half2 a, __half2 b);
      __nv_bfloat162 __hneu2(__nv_bfloat162 a, __nv_bfloat162 b);
      unsigned int __hneu2_mask(__half2 a, __half2 b);
      unsigned int __hneu2_mask(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hbneu2(__half2 a, __half2 b);
      bool __hbneu2(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hlt(__half a, __half b);
      bool __hlt(__nv_bfloat16 a, __nv_bfloat16 b);
      __half2 __hlt2(__half2 a, __half2 b);
      __nv_bfloat162 __hlt2(__nv_bfloat162 a, __nv_bfloat162 b);
      unsigned int __hlt2_mask(__half2 a, __half2 b);
      unsigned int __hlt2_mask(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hblt2(__half2 a, __half2 b);
      bool __hblt2(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hltu(__half a, __half b);
      bool __hltu(__nv_bfloat16 a, __nv_bfloat16 b);
      __half2 __hltu2(__half2 a, __half2 b);
      __nv_bfloat162 __hltu2(__nv_bfloat162 a, __nv_bfloat162 b);
      unsigned int __hltu2_mask(__half2 a, __half2 b);
      unsigned int __hltu2_mask(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hbltu2(__half2 a, __half2 b);
      bool __hbltu2(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hle(__half a, __half b);
      bool __hle(__nv_bfloat16 a, __nv_bfloat16 b);
      __half2 __hle2(__half2 a, __half2 b);
      __nv_bfloat162 __hle2(__nv_bfloat162 a, __nv_bfloat162 b);
      unsigned int __hle2_mask(__half2 a, __half2 b);
      unsigned int __hle2_mask(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hble2(__half2 a, __half2 b);
      bool __hble2(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hleu(__half a, __half b);
      bool __hleu(__nv_bfloat16 a, __nv_bfloat16 b);
      __half2 __hleu2(__half2 a, __half2 b);
      __nv_bfloat162 __hleu2(__nv_bfloat162 a, __nv_bfloat162 b);
      unsigned int __hleu2_mask(__half2 a, __half2 b);
      unsigned int __hleu2_mask(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hbleu2(__half2 a, __half2 b);
      bool __hbleu2(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hgt(__half a, __half b);
      bool __hgt(__nv_bfloat16 a, __nv_bfloat16 b);
      __half2 __hgt2(__half2 a, __half2 b);
      __nv_bfloat162 __hgt2(__nv_bfloat162 a, __nv_bfloat162 b);
      unsigned int __hgt2_mask(__half2 a, __half2 b);
      unsigned int __hgt2_mask(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hbgt2(__half2 a, __half2 b);
      bool __hbgt2(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hgtu(__half a, __half b);
      bool __hgtu(__nv_bfloat16 a, __nv_bfloat16 b);
      __half2 __hgtu2(__half2 a, __half2 b);
      __nv_bfloat162 __hgtu2(__nv_bfloat162 a, __nv_bfloat162 b);
      unsigned int __hgtu2_mask(__half2 a, __half2 b);
      unsigned int __hgtu2_mask(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hbgtu2(__half2 a, __half2 b);
      bool __hbgtu2(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hge(__half a, __half b);
      bool __hge(__nv_bfloat16 a, __nv_bfloat16 b);
      __half2 __hge2(__half2 a, __half2 b);
      __nv_bfloat162 __hge2(__nv_bfloat162 a, __nv_bfloat162 b);
      unsigned int __hge2_mask(__half2 a, __half2 b);
      unsigned int __hge2_mask(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hbge2(__half2 a, __half2 b);
      bool __hbge2(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hgeu(__half a, __half b);
      bool __hgeu(__nv_bfloat16 a, __nv_bfloat16 b);
      __half2 __hgeu2(__half2 a, __half2 b);
      __nv_bfloat162 __hgeu2(__nv_bfloat162 a, __nv_bfloat162 b);
      unsigned int __hgeu2_mask(__half2 a, __half2 b);
      unsigned int __hgeu2_mask(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hbgeu2(__half2 a, __half2 b);
      bool __hbgeu2(__nv_bfloat162 a, __nv_bfloat162 b);
      bool __hisnan(__half a);
      bool __hisnan(__nv_bfloat16 a);
      __half2 __hisnan2(__half2 a);
      __nv_bfloat162 __hisnan2(__nv_bfloat162 a);
      int __hisinf(__half a);
      int __hisinf(__nv_bfloat16 a);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>A comparison with NaN is false, unless a <code>u</code> follows the relation, which makes it true. That holds
      for <code>__hne</code> too, so <code>__hneu</code> is the one that matches <code>!=</code>.</para>
    <para>Pairs come in three forms. <code>__hlt2</code> gives 1.0 or 0.0 in each element, to multiply by.
      <code>__hlt2_mask</code> gives <code>0xffff</code> or 0 in each half of a word, to combine with
      <code>&amp;</code>. <code>__hblt2</code> gives one <code>bool</code>, true only if both elements pass.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__heq" ptx="setp.eq.f16"/>
    <x:equivalent function="__heq" ptx="setp.eq.bf16"/>
    <x:equivalent function="__heq2" ptx="set.eq.f16x2.f16x2"/>
    <x:equivalent function="__heq2" ptx="set.eq.bf16x2.bf16x2"/>
    <x:equivalent function="__heq2_mask" ptx="set.eq.u32.f16x2"/>
    <x:equivalent function="__heq2_mask" ptx="set.eq.u32.bf16x2"/>
    <x:equivalent function="__hbeq2" ptx="set.eq.u32.f16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hbeq2" ptx="set.eq.bf16x2.bf16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hequ" ptx="setp.equ.f16"/>
    <x:equivalent function="__hequ" ptx="setp.equ.bf16"/>
    <x:equivalent function="__hequ2" ptx="set.equ.f16x2.f16x2"/>
    <x:equivalent function="__hequ2" ptx="set.equ.bf16x2.bf16x2"/>
    <x:equivalent function="__hequ2_mask" ptx="set.equ.u32.f16x2"/>
    <x:equivalent function="__hequ2_mask" ptx="set.equ.u32.bf16x2"/>
    <x:equivalent function="__hbequ2" ptx="set.equ.u32.f16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hbequ2" ptx="set.equ.bf16x2.bf16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hne" ptx="setp.ne.f16"/>
    <x:equivalent function="__hne" ptx="setp.ne.bf16"/>
    <x:equivalent function="__hne2" ptx="set.ne.f16x2.f16x2"/>
    <x:equivalent function="__hne2" ptx="set.ne.bf16x2.bf16x2"/>
    <x:equivalent function="__hne2_mask" ptx="set.ne.u32.f16x2"/>
    <x:equivalent function="__hne2_mask" ptx="set.ne.u32.bf16x2"/>
    <x:equivalent function="__hbne2" ptx="set.ne.u32.f16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hbne2" ptx="set.ne.bf16x2.bf16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hneu" ptx="setp.neu.f16"/>
    <x:equivalent function="__hneu" ptx="setp.neu.bf16"/>
    <x:equivalent function="__hneu2" ptx="set.neu.f16x2.f16x2"/>
    <x:equivalent function="__hneu2" ptx="set.neu.bf16x2.bf16x2"/>
    <x:equivalent function="__hneu2_mask" ptx="set.neu.u32.f16x2"/>
    <x:equivalent function="__hneu2_mask" ptx="set.neu.u32.bf16x2"/>
    <x:equivalent function="__hbneu2" ptx="set.neu.u32.f16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hbneu2" ptx="set.neu.bf16x2.bf16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hlt" ptx="setp.lt.f16"/>
    <x:equivalent function="__hlt" ptx="setp.lt.bf16"/>
    <x:equivalent function="__hlt2" ptx="set.lt.f16x2.f16x2"/>
    <x:equivalent function="__hlt2" ptx="set.lt.bf16x2.bf16x2"/>
    <x:equivalent function="__hlt2_mask" ptx="set.lt.u32.f16x2"/>
    <x:equivalent function="__hlt2_mask" ptx="set.lt.u32.bf16x2"/>
    <x:equivalent function="__hblt2" ptx="set.lt.u32.f16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hblt2" ptx="set.lt.bf16x2.bf16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hltu" ptx="setp.ltu.f16"/>
    <x:equivalent function="__hltu" ptx="setp.ltu.bf16"/>
    <x:equivalent function="__hltu2" ptx="set.ltu.f16x2.f16x2"/>
    <x:equivalent function="__hltu2" ptx="set.ltu.bf16x2.bf16x2"/>
    <x:equivalent function="__hltu2_mask" ptx="set.ltu.u32.f16x2"/>
    <x:equivalent function="__hltu2_mask" ptx="set.ltu.u32.bf16x2"/>
    <x:equivalent function="__hbltu2" ptx="set.ltu.u32.f16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hbltu2" ptx="set.ltu.bf16x2.bf16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hle" ptx="setp.le.f16"/>
    <x:equivalent function="__hle" ptx="setp.le.bf16"/>
    <x:equivalent function="__hle2" ptx="set.le.f16x2.f16x2"/>
    <x:equivalent function="__hle2" ptx="set.le.bf16x2.bf16x2"/>
    <x:equivalent function="__hle2_mask" ptx="set.le.u32.f16x2"/>
    <x:equivalent function="__hle2_mask" ptx="set.le.u32.bf16x2"/>
    <x:equivalent function="__hble2" ptx="set.le.u32.f16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hble2" ptx="set.le.bf16x2.bf16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hleu" ptx="setp.leu.f16"/>
    <x:equivalent function="__hleu" ptx="setp.leu.bf16"/>
    <x:equivalent function="__hleu2" ptx="set.leu.f16x2.f16x2"/>
    <x:equivalent function="__hleu2" ptx="set.leu.bf16x2.bf16x2"/>
    <x:equivalent function="__hleu2_mask" ptx="set.leu.u32.f16x2"/>
    <x:equivalent function="__hleu2_mask" ptx="set.leu.u32.bf16x2"/>
    <x:equivalent function="__hbleu2" ptx="set.leu.u32.f16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hbleu2" ptx="set.leu.bf16x2.bf16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hgt" ptx="setp.gt.f16"/>
    <x:equivalent function="__hgt" ptx="setp.gt.bf16"/>
    <x:equivalent function="__hgt2" ptx="set.gt.f16x2.f16x2"/>
    <x:equivalent function="__hgt2" ptx="set.gt.bf16x2.bf16x2"/>
    <x:equivalent function="__hgt2_mask" ptx="set.gt.u32.f16x2"/>
    <x:equivalent function="__hgt2_mask" ptx="set.gt.u32.bf16x2"/>
    <x:equivalent function="__hbgt2" ptx="set.gt.u32.f16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hbgt2" ptx="set.gt.bf16x2.bf16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hgtu" ptx="setp.gtu.f16"/>
    <x:equivalent function="__hgtu" ptx="setp.gtu.bf16"/>
    <x:equivalent function="__hgtu2" ptx="set.gtu.f16x2.f16x2"/>
    <x:equivalent function="__hgtu2" ptx="set.gtu.bf16x2.bf16x2"/>
    <x:equivalent function="__hgtu2_mask" ptx="set.gtu.u32.f16x2"/>
    <x:equivalent function="__hgtu2_mask" ptx="set.gtu.u32.bf16x2"/>
    <x:equivalent function="__hbgtu2" ptx="set.gtu.u32.f16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hbgtu2" ptx="set.gtu.bf16x2.bf16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hge" ptx="setp.ge.f16"/>
    <x:equivalent function="__hge" ptx="setp.ge.bf16"/>
    <x:equivalent function="__hge2" ptx="set.ge.f16x2.f16x2"/>
    <x:equivalent function="__hge2" ptx="set.ge.bf16x2.bf16x2"/>
    <x:equivalent function="__hge2_mask" ptx="set.ge.u32.f16x2"/>
    <x:equivalent function="__hge2_mask" ptx="set.ge.u32.bf16x2"/>
    <x:equivalent function="__hbge2" ptx="set.ge.u32.f16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hbge2" ptx="set.ge.bf16x2.bf16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hgeu" ptx="setp.geu.f16"/>
    <x:equivalent function="__hgeu" ptx="setp.geu.bf16"/>
    <x:equivalent function="__hgeu2" ptx="set.geu.f16x2.f16x2"/>
    <x:equivalent function="__hgeu2" ptx="set.geu.bf16x2.bf16x2"/>
    <x:equivalent function="__hgeu2_mask" ptx="set.geu.u32.f16x2"/>
    <x:equivalent function="__hgeu2_mask" ptx="set.geu.u32.bf16x2"/>
    <x:equivalent function="__hbgeu2" ptx="set.geu.u32.f16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hbgeu2" ptx="set.geu.bf16x2.bf16x2">It then tests both results.</x:equivalent>
    <x:equivalent function="__hisnan" ptx="set.nan.f16.f16">It compares the value with itself.</x:equivalent>
    <x:equivalent function="__hisnan" ptx="set.nan.bf16.bf16">It compares the value with itself.</x:equivalent>
    <x:equivalent function="__hisnan2" ptx="set.nan.f16x2.f16x2">It compares the pair with itself.</x:equivalent>
    <x:equivalent function="__hisnan2" ptx="set.nan.bf16x2.bf16x2">It compares the pair with itself.</x:equivalent>
    <x:equivalent function="__hisinf" ptx="setp.eq.s16">It compares the bits.</x:equivalent>
    <x:equivalent function="__hisinf" ptx="setp.eq.s16">It compares the bits.</x:equivalent>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
#include &lt;cuda_fp16.h&gt;

// The gradient of ReLU.
__device__ __half2 backward(__half2 x, __half2 gradient) {
  return __hmul2(__hgt2(x, __float2half2_rn(0.0f)), gradient);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:set</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:setp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:half-operations</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
