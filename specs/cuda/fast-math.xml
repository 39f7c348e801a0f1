<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fast-math" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__expf and its kin</refname>
    <refpurpose>Quick approximations for float</refpurpose>
    <refclass>CUDA arithmetic</refclass>
    <x:entry name="__expf">Approximate e to the power x</x:entry>
    <x:entry name="__exp10f">Approximate 10 to the power x</x:entry>
    <x:entry name="__log2f">Approximate base-2 logarithm</x:entry>
    <x:entry name="__logf">Approximate natural logarithm</x:entry>
    <x:entry name="__log10f">Approximate base-10 logarithm</x:entry>
    <x:entry name="__powf">Approximate x to the power y</x:entry>
    <x:entry name="__sinf">Approximate sine</x:entry>
    <x:entry name="__cosf">Approximate cosine</x:entry>
    <x:entry name="__sincosf">Approximate sine and cosine</x:entry>
    <x:entry name="__tanf">Approximate tangent</x:entry>
    <x:entry name="__tanhf">Approximate hyperbolic tangent</x:entry>
    <x:entry name="__fdividef">Approximate quotient</x:entry>
    <x:entry name="__saturatef">Clamp to the range from 0 to 1</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      float __expf(float x);
      float __exp10f(float x);
      float __log2f(float x);
      float __logf(float x);
      float __log10f(float x);
      float __powf(float x, float y);
      float __sinf(float x);
      float __cosf(float x);
      void __sincosf(float x, float *sine, float *cosine);
      float __tanf(float x);
      float __tanhf(float x);
      float __fdividef(float x, float y);
      float __saturatef(float x);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>These trade accuracy for speed, and <code>--use_fast_math</code> puts them in place of <code>expf</code>,
      <code>sinf</code> and the like everywhere. The error depends on the argument: <code>__expf</code> may be off by 2
      + 1.173 |x| ulp, and <code>__exp10f</code> by 2 + 2.97 |x|.</para>
    <para>Sine and cosine are good to about 2^-21 between -π and π, and get worse outside. The logarithms are as good
      between 0.5 and 2, and within 3 ulp elsewhere. Those bounds are absolute, so a result near 0 can have no correct
      digit.</para>
    <para><code>__powf</code> gives NaN for a negative <parameter>x</parameter>, even if <parameter>y</parameter> is an
      integer. <code>__fdividef</code> gives 0 if |y| is above 2^126. <code>__saturatef</code> is exact, and turns NaN
      into 0. With <code>-ftz=true</code> the instructions gain <code>.ftz</code>.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__expf" ptx="mul.f32 ex2.approx.f32">It scales x first.</x:equivalent>
    <x:equivalent function="__exp10f" ptx="mul.f32 ex2.approx.f32">It scales x first.</x:equivalent>
    <x:equivalent function="__log2f" ptx="lg2.approx.f32"/>
    <x:equivalent function="__logf" ptx="lg2.approx.f32 mul.f32">It scales the result.</x:equivalent>
    <x:equivalent function="__log10f" ptx="lg2.approx.f32 mul.f32">It scales the result.</x:equivalent>
    <x:equivalent function="__powf" ptx="lg2.approx.f32 mul.f32 ex2.approx.f32">
      It computes 2 to the power y × log2(x).
    </x:equivalent>
    <x:equivalent function="__sinf" ptx="sin.approx.f32"/>
    <x:equivalent function="__cosf" ptx="cos.approx.f32"/>
    <x:equivalent function="__sincosf" ptx="sin.approx.f32 cos.approx.f32">It takes one of each.</x:equivalent>
    <x:equivalent function="__tanf" ptx="sin.approx.f32 cos.approx.f32 div.approx.f32">
      It divides the sine by the cosine.
    </x:equivalent>
    <x:equivalent function="__tanhf" ptx="tanh.approx.f32"/>
    <x:equivalent function="__fdividef" ptx="div.approx.f32"/>
    <x:equivalent function="__saturatef" ptx="cvt.sat.f32.f32"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
__device__ float sigmoid(float x) {
  return __fdividef(1.0f, 1.0f + __expf(-x));
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:ex2</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:lg2</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:sin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:div</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>native_exp</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
