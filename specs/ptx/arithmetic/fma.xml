<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fma" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>fma</refname>
    <refpurpose>Multiply and add floating-point numbers with one rounding</refpurpose>
    <refclass>PTX arithmetic</refclass>
    <x:entry name="fma" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Computes <code>a * b + c</code> exactly and rounds once. The rounding modifier has no default:
      <code>fma.f32</code> is an error, and so is <code>fma.f16</code>. For integers use
      <link linkend="ptx:mad"><code>mad</code></link>.</para>
    <para>As the product is not rounded, it cannot overflow by itself, and <code>fma(a, b, -p)</code> gives the exact
      error of <code>p = a * b</code> unless that underflows. It also breaks symmetry: <code>a*d - b*c</code> done with
      one <code>fma</code> need not be 0 when the two products are equal.</para>
    <para>The 16-bit formats round only with <code>.rn</code>. ptxas also assembles the other modes for bfloat16, but
      the manual does not list them and they do not work. The forms with two types multiply halves or bfloat16 values
      and add a float.</para>
  </refsect1>
  <x:forms>
    <x:form name="fma.rn.f32">Floats, rounded once to nearest</x:form>
    <x:form name="fma.rn.ftz.f32">The same, with subnormals flushed to zero</x:form>
    <x:form name="fma.rn.f64">Doubles</x:form>
    <x:form name="fma.rn.f16x2">Two sets of halves at once</x:form>
    <x:form name="fma.rn.relu.bf16x2">Two sets of bfloat16 values, with negative results set to 0</x:form>
    <x:group forms="!from=float .f32|.f64|.f32x2" brief="Single and double precision"/>
    <x:group forms="!from=float" brief="Half precision and bfloat16"/>
    <x:group forms="to=.f32" brief="Mixed precision"/>
    <x:group forms="to=.f32x2" brief="Pairs of mixed precision"/>
    <x:group forms=".e4m3x4" brief="Packed 8-bit floats"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".oob" brief="give 0 for a tensor's out-of-bounds NaN">Give +0 if an operand is the special NaN
      that a tensor copy fills in outside the tensor's bounds.</x:modifier>
    <x:modifier name=".rz .rm .rp" forms="to=.bf16|.bf16x2" brief="undocumented, and gives wrong results">Do not use it:
      ptxas accepts it, but the manual lists only <code>.rn</code> here. On an H100 the <code>.bf16</code> form gives
      wrong values, and the <code>.bf16x2</code> form ignores the mode.</x:modifier>
    <x:roles name="result and c; a and b"/>
  </x:glossary>
  <x:facts>
    <x:accuracy forms="!to=.bf16|.bf16x2" is="correctly-rounded"/>
    <x:accuracy forms="to=.bf16|.bf16x2 .rn" is="correctly-rounded"/>
    <x:accuracy forms="to=.bf16|.bf16x2 !.rn" is="implementation-defined"/>
    <x:special arguments="+0 | -0; +inf | -inf; any" result="nan" forms="!.oob !to=.bf16|.bf16x2"/>
    <x:special arguments="+inf | -inf; +0 | -0; any" result="nan" forms="!.oob !to=.bf16|.bf16x2"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .f32 %f&lt;6&gt;;

// Splits a product into its rounded value %f3 and the exact rest %f5.
mul.rn.f32 %f3, %f1, %f2;
neg.f32 %f4, %f3;
fma.rn.f32 %f5, %f1, %f2, %f4;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:mad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:mul</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:add</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:rounding</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:__fmaf_rn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fma</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Integer, Floating Point and Half Precision Instructions</ulink></para>
  </refsect1>
</refentry>
