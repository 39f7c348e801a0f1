<?xml version="1.0" encoding="UTF-8"?>
<refentry id="div" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>div</refname>
    <refpurpose>Divide integers, or floating-point numbers exactly or approximately</refpurpose>
    <refclass>PTX arithmetic</refclass>
    <x:entry name="div" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Computes <code>a / b</code>. A floating-point division must say how: a rounding mode gives the IEEE result,
      <code>.full</code> is within 2 ulp, and <code>.approx</code> is within 2 ulp only while the divisor's magnitude is
      from 2<superscript>-126</superscript> to 2<superscript>126</superscript>. Above that range it returns 0, even for
      <code>x / x</code>.</para>
    <para><code>.approx</code> multiplies by the reciprocal, and <code>.full</code> scales the operands first. Both
      exist only for <code>.f32</code>, and <code>.full</code> must come straight after the opcode. There is no division
      of halves.</para>
    <para>An integer division by zero does not trap; its result is unspecified.</para>
  </refsect1>
  <x:forms>
    <x:form name="div.rn.f32">Correctly rounded</x:form>
    <x:form name="div.approx.f32">Fast and approximate</x:form>
    <x:form name="div.full.f32">Approximate, over the whole range</x:form>
    <x:form name="div.rn.f64">Doubles, correctly rounded</x:form>
    <x:form name="div.s32">Integers, toward zero</x:form>
    <x:group forms=".rn" brief="Correctly rounded"/>
    <x:group forms="float" brief="Approximate"/>
    <x:group forms="integer" brief="Integers"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".approx" brief="multiply by an approximate reciprocal">Compute <code>a * (1 / b)</code>. For a
      finite <code>b</code> above 2<superscript>126</superscript> in magnitude the result is zero, or NaN if
      <code>a</code> is infinite.</x:modifier>
    <x:modifier name=".full" brief="approximate over the whole range">Approximate, but scale the operands so that the
      bound holds for all of them. It is not correctly rounded.</x:modifier>
    <x:note forms="integer" brief="Division by zero">The result is unspecified, and nothing traps.</x:note>
  </x:glossary>
  <x:facts>
    <x:accuracy forms=".rn|.rz|.rm|.rp" is="correctly-rounded"/>
    <x:accuracy forms=".full" ulp="2"/>
    <x:accuracy forms=".approx" ulp="2" over="any; [-0x1p126, -0x1p-126] | [0x1p-126, 0x1p126]"/>
    <x:special forms=".approx" arguments="+inf | -inf; (-inf, -0x1p126) | (0x1p126, +inf)" result="nan"/>
    <x:special forms=".approx" arguments="(0, +inf); (0x1p126, +inf)" result="+0"/>
    <x:special forms=".approx" arguments="(-inf, 0); (0x1p126, +inf)" result="-0"/>
    <x:special forms=".approx" arguments="(0, +inf); (-inf, -0x1p126)" result="-0"/>
    <x:special forms=".approx" arguments="(-inf, 0); (-inf, -0x1p126)" result="+0"/>
    <x:special forms=".rn|.rz|.rm|.rp" arguments="+0 | -0; +0 | -0" result="nan"/>
    <x:special forms=".rn|.rz|.rm|.rp" arguments="+inf | -inf; +inf | -inf" result="nan"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .f32 %f&lt;6&gt;;

div.rn.f32 %f3, %f1, %f2;      // what nvcc emits for x / y
div.full.f32 %f4, %f1, %f2;    // the same with -prec-div=false
div.approx.f32 %f5, %f1, %f2;  // __fdividef(x, y)
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:rcp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:rem</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:__fdiv_rn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>native_divide</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Integer, Floating Point and Half Precision Instructions</ulink></para>
  </refsect1>
</refentry>
