<?xml version="1.0" encoding="UTF-8"?>
<refentry id="half-math" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>hexp and its kin</refname>
    <refpurpose>Roots, logarithms, exponentials and rounding for halves and bfloat16 values</refpurpose>
    <refclass>CUDA arithmetic</refclass>
    <x:entry name="htrunc">Round a half or bfloat16 to an integer, toward zero</x:entry>
    <x:entry name="hceil">Round a half or bfloat16 to an integer, up</x:entry>
    <x:entry name="hfloor">Round a half or bfloat16 to an integer, down</x:entry>
    <x:entry name="hrint">Round a half or bfloat16 to an integer, to nearest even</x:entry>
    <x:entry name="hsqrt">Square root of a half or bfloat16</x:entry>
    <x:entry name="hrsqrt">Reciprocal square root of a half or bfloat16</x:entry>
    <x:entry name="hrcp">Reciprocal of a half or bfloat16</x:entry>
    <x:entry name="hlog">Natural logarithm of a half or bfloat16</x:entry>
    <x:entry name="hlog2">Base-2 logarithm of a half or bfloat16</x:entry>
    <x:entry name="hlog10">Base-10 logarithm of a half or bfloat16</x:entry>
    <x:entry name="hexp">Natural exponential of a half or bfloat16</x:entry>
    <x:entry name="hexp2">Base-2 exponential of a half or bfloat16</x:entry>
    <x:entry name="hexp10">Base-10 exponential of a half or bfloat16</x:entry>
    <x:entry name="htanh">Hyperbolic tangent of a half or bfloat16</x:entry>
    <x:entry name="hsin">Sine of a half or bfloat16</x:entry>
    <x:entry name="hcos">Cosine of a half or bfloat16</x:entry>
    <x:entry name="htanh_approx">Approximate hyperbolic tangent of a half or bfloat16</x:entry>
    <x:entry name="h2trunc">Round a pair of halves or bfloat16 values to an integer, toward zero</x:entry>
    <x:entry name="h2ceil">Round a pair of halves or bfloat16 values to an integer, up</x:entry>
    <x:entry name="h2floor">Round a pair of halves or bfloat16 values to an integer, down</x:entry>
    <x:entry name="h2rint">Round a pair of halves or bfloat16 values to an integer, to nearest even</x:entry>
    <x:entry name="h2sqrt">Square root of a pair of halves or bfloat16 values</x:entry>
    <x:entry name="h2rsqrt">Reciprocal square root of a pair of halves or bfloat16 values</x:entry>
    <x:entry name="h2rcp">Reciprocal of a pair of halves or bfloat16 values</x:entry>
    <x:entry name="h2log">Natural logarithm of a pair of halves or bfloat16 values</x:entry>
    <x:entry name="h2log2">Base-2 logarithm of a pair of halves or bfloat16 values</x:entry>
    <x:entry name="h2log10">Base-10 logarithm of a pair of halves or bfloat16 values</x:entry>
    <x:entry name="h2exp">Natural exponential of a pair of halves or bfloat16 values</x:entry>
    <x:entry name="h2exp2">Base-2 exponential of a pair of halves or bfloat16 values</x:entry>
    <x:entry name="h2exp10">Base-10 exponential of a pair of halves or bfloat16 values</x:entry>
    <x:entry name="h2tanh">Hyperbolic tangent of a pair of halves or bfloat16 values</x:entry>
    <x:entry name="h2sin">Sine of a pair of halves or bfloat16 values</x:entry>
    <x:entry name="h2cos">Cosine of a pair of halves or bfloat16 values</x:entry>
    <x:entry name="h2tanh_approx">Approximate hyperbolic tangent of a pair of halves or bfloat16 values</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      __half htrunc(__half x);
      __nv_bfloat16 htrunc(__nv_bfloat16 x);
      __half hceil(__half x);
      __nv_bfloat16 hceil(__nv_bfloat16 x);
      __half hfloor(__half x);
      __nv_bfloat16 hfloor(__nv_bfloat16 x);
      __half hrint(__half x);
      __nv_bfloat16 hrint(__nv_bfloat16 x);
      __half hsqrt(__half x);
      __nv_bfloat16 hsqrt(__nv_bfloat16 x);
      __half hrsqrt(__half x);
      __nv_bfloat16 hrsqrt(__nv_bfloat16 x);
      __half hrcp(__half x);
      __nv_bfloat16 hrcp(__nv_bfloat16 x);
      __half hlog(__half x);
      __nv_bfloat16 hlog(__nv_bfloat16 x);
      __half hlog2(__half x);
      __nv_bfloat16 hlog2(__nv_bfloat16 x);
      __half hlog10(__half x);
      __nv_bfloat16 hlog10(__nv_bfloat16 x);
      __half hexp(__half x);
      __nv_bfloat16 hexp(__nv_bfloat16 x);
      __half hexp2(__half x);
      __nv_bfloat16 hexp2(__nv_bfloat16 x);
      __half hexp10(__half x);
      __nv_bfloat16 hexp10(__nv_bfloat16 x);
      __half htanh(__half x);
      __nv_bfloat16 htanh(__nv_bfloat16 x);
      __half hsin(__half x);
      __nv_bfloat16 hsin(__nv_bfloat16 x);
      __half hcos(__half x);
      __nv_bfloat16 hcos(__nv_bfloat16 x);
      __half htanh_approx(__half x);
      __nv_bfloat16 htanh_approx(__nv_bfloat16 x);
      __half2 h2trunc(__half2 x);
      __nv_bfloat162 h2trunc(__nv_bfloat162 x);
      __half2 h2ceil(__half2 x);
      __nv_bfloat162 h2ceil(__nv_bfloat162 x);
      __half2 h2floor(__half2 x);
      __nv_bfloat162 h2floor(__nv_bfloat162 x);
      __half2 h2rint(__half2 x);
      __nv_bfloat162 h2rint(__nv_bfloat162 x);
      __half2 h2sqrt(__half2 x);
      __nv_bfloat162 h2sqrt(__nv_bfloat162 x);
      __half2 h2rsqrt(__half2 x);
      __nv_bfloat162 h2rsqrt(__nv_bfloat162 x);
      __half2 h2rcp(__half2 x);
      __nv_bfloat162 h2rcp(__nv_bfloat162 x);
      __half2 h2log(__half2 x);
      __nv_bfloat162 h2log(__nv_bfloat162 x);
      __half2 h2log2(__half2 x);
      __nv_bfloat162 h2log2(__nv_bfloat162 x);
      __half2 h2log10(__half2 x);
      __nv_bfloat162 h2log10(__nv_bfloat162 x);
      __half2 h2exp(__half2 x);
      __nv_bfloat162 h2exp(__nv_bfloat162 x);
      __half2 h2exp2(__half2 x);
      __nv_bfloat162 h2exp2(__nv_bfloat162 x);
      __half2 h2exp10(__half2 x);
      __nv_bfloat162 h2exp10(__nv_bfloat162 x);
      __half2 h2tanh(__half2 x);
      __nv_bfloat162 h2tanh(__nv_bfloat162 x);
      __half2 h2sin(__half2 x);
      __nv_bfloat162 h2sin(__nv_bfloat162 x);
      __half2 h2cos(__half2 x);
      __nv_bfloat162 h2cos(__nv_bfloat162 x);
      __half2 h2tanh_approx(__half2 x);
      __nv_bfloat162 h2tanh_approx(__nv_bfloat162 x);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Most of these widen to <code>float</code>, compute there and round back, so they are no quicker than
      <code>__expf</code> and its kin, and an <code>h2</code> form does the work twice. For a chain of them, convert
      once and stay in <code>float</code>.</para>
    <para>The exceptions are the roundings and <code>htanh_approx</code>, which have 16-bit instructions.
      <code>hexp</code> of a half overflows once <parameter>x</parameter> passes about 11.1.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="htrunc" ptx="cvt.rzi.f16.f16"/>
    <x:equivalent function="htrunc" ptx="cvt.rzi.bf16.bf16"/>
    <x:equivalent function="hceil" ptx="cvt.rpi.f16.f16"/>
    <x:equivalent function="hceil" ptx="cvt.rpi.bf16.bf16"/>
    <x:equivalent function="hfloor" ptx="cvt.rmi.f16.f16"/>
    <x:equivalent function="hfloor" ptx="cvt.rmi.bf16.bf16"/>
    <x:equivalent function="hrint" ptx="cvt.rni.f16.f16"/>
    <x:equivalent function="hrint" ptx="cvt.rni.bf16.bf16"/>
    <x:equivalent function="hsqrt" ptx="sqrt.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hsqrt" ptx="sqrt.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hrsqrt" ptx="rsqrt.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hrsqrt" ptx="rsqrt.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hrcp" ptx="rcp.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hrcp" ptx="rcp.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hlog" ptx="lg2.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hlog" ptx="lg2.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hlog2" ptx="lg2.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hlog2" ptx="lg2.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hlog10" ptx="lg2.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hlog10" ptx="lg2.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hexp" ptx="ex2.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hexp" ptx="ex2.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hexp2" ptx="ex2.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hexp2" ptx="ex2.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hexp10" ptx="ex2.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hexp10" ptx="ex2.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="htanh" ptx="ex2.approx.ftz.f32 rcp.approx.ftz.f32">
      It works in float, and rounds the result.
    </x:equivalent>
    <x:equivalent function="htanh" ptx="tanh.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="hsin" ptx="fma.rn.f32">
      It evaluates a polynomial in float, and rounds the result.
    </x:equivalent>
    <x:equivalent function="hsin" ptx="fma.rn.f32">
      It evaluates a polynomial in float, and rounds the result.
    </x:equivalent>
    <x:equivalent function="hcos" ptx="fma.rn.f32">
      It evaluates a polynomial in float, and rounds the result.
    </x:equivalent>
    <x:equivalent function="hcos" ptx="fma.rn.f32">
      It evaluates a polynomial in float, and rounds the result.
    </x:equivalent>
    <x:equivalent function="htanh_approx" ptx="tanh.approx.f16"/>
    <x:equivalent function="htanh_approx" ptx="tanh.approx.bf16"/>
    <x:equivalent function="h2trunc" ptx="cvt.rzi.f16.f16">It takes one for each element.</x:equivalent>
    <x:equivalent function="h2trunc" ptx="cvt.rzi.bf16.bf16">It takes one for each element.</x:equivalent>
    <x:equivalent function="h2ceil" ptx="cvt.rpi.f16.f16">It takes one for each element.</x:equivalent>
    <x:equivalent function="h2ceil" ptx="cvt.rpi.bf16.bf16">It takes one for each element.</x:equivalent>
    <x:equivalent function="h2floor" ptx="cvt.rmi.f16.f16">It takes one for each element.</x:equivalent>
    <x:equivalent function="h2floor" ptx="cvt.rmi.bf16.bf16">It takes one for each element.</x:equivalent>
    <x:equivalent function="h2rint" ptx="cvt.rni.f16.f16">It takes one for each element.</x:equivalent>
    <x:equivalent function="h2rint" ptx="cvt.rni.bf16.bf16">It takes one for each element.</x:equivalent>
    <x:equivalent function="h2sqrt" ptx="sqrt.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2sqrt" ptx="sqrt.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2rsqrt" ptx="rsqrt.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2rsqrt" ptx="rsqrt.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2rcp" ptx="rcp.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2rcp" ptx="rcp.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2log" ptx="lg2.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2log" ptx="lg2.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2log2" ptx="lg2.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2log2" ptx="lg2.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2log10" ptx="lg2.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2log10" ptx="lg2.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2exp" ptx="ex2.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2exp" ptx="ex2.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2exp2" ptx="ex2.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2exp2" ptx="ex2.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2exp10" ptx="ex2.approx.ftz.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2exp10" ptx="ex2.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2tanh" ptx="ex2.approx.ftz.f32 rcp.approx.ftz.f32">
      It works in float, and rounds the result.
    </x:equivalent>
    <x:equivalent function="h2tanh" ptx="tanh.approx.f32">It works in float, and rounds the result.</x:equivalent>
    <x:equivalent function="h2sin" ptx="fma.rn.f32">
      It evaluates a polynomial in float, and rounds the result.
    </x:equivalent>
    <x:equivalent function="h2sin" ptx="fma.rn.f32">
      It evaluates a polynomial in float, and rounds the result.
    </x:equivalent>
    <x:equivalent function="h2cos" ptx="fma.rn.f32">
      It evaluates a polynomial in float, and rounds the result.
    </x:equivalent>
    <x:equivalent function="h2cos" ptx="fma.rn.f32">
      It evaluates a polynomial in float, and rounds the result.
    </x:equivalent>
    <x:equivalent function="h2tanh_approx" ptx="tanh.approx.f16x2"/>
    <x:equivalent function="h2tanh_approx" ptx="tanh.approx.bf16x2"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
#include &lt;cuda_fp16.h&gt;

__device__ __half2 activation(__half2 x) {
  return h2tanh_approx(x);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>cuda:fast-math</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:half-operations</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:tanh</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:ex2</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
