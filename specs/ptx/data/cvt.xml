<?xml version="1.0" encoding="UTF-8"?>
<refentry id="cvt" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>cvt</refname>
    <refpurpose>Convert a value to another type, or round it to an integral value</refpurpose>
    <refclass>PTX data movement and conversion</refclass>
    <x:entry name="cvt" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Converts <code>a</code> from the second type to the first. There are two kinds of rounding modifier, and no
      default. A conversion to an integer takes <code>.rni</code>, <code>.rzi</code>, <code>.rmi</code> or
      <code>.rpi</code>; C's cast is <code>.rzi</code>. One that makes a floating-point number from an integer or from a
      wider format takes <code>.rn</code>, <code>.rz</code>, <code>.rm</code> or <code>.rp</code>. Widening a float or
      changing an integer's size takes none.</para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Conversion</entry><entry>Rounding</entry><entry>Out of range</entry></row>
        </thead>
        <tbody>
          <row><entry>Integer to integer</entry><entry>None</entry><entry>Loses its high bits, or is clamped with
            <code>.sat</code></entry></row>
          <row><entry>Float to integer</entry><entry><code>.rni</code> and its kin</entry><entry>Is always
            clamped</entry></row>
          <row><entry>Integer to float</entry><entry><code>.rn</code> and its kin</entry><entry>Infinity or the largest
            value, as the mode directs</entry></row>
          <row><entry>Float to a narrower float</entry><entry><code>.rn</code> and its kin</entry><entry>The same, or
            the largest value with <code>.satfinite</code></entry></row>
          <row><entry>Float to a wider float</entry><entry>None</entry><entry>Cannot happen</entry></row>
          <row><entry>Float to the same type</entry><entry>Optional <code>.rni</code> and its kin, which give
            <code>rint</code>, <code>trunc</code>, <code>floor</code> and <code>ceil</code></entry><entry>Cannot
            happen</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>When an integer is widened, the sign of the source type decides how: <code>cvt.u64.s32</code> extends the
      sign. A register may be wider than its type here, which is how the 8-bit types are used.</para>
    <para>NaN converts to the integer 0, unless the source is <code>.f64</code> or the result has 64 bits. Then it gives
      the value with only the top bit set.</para>
  </refsect1>
  <refsect1 id="packed-results">
    <title>Packed results</title>
    <para>Where two floats become one packed register, <code>a</code> goes to the high half and <code>b</code> to the
      low half. That is the reverse of the order in memory and of <code>mov.b32 d, {low, high}</code>. The formats of 8
      bits and fewer come only packed, and all but <code>.ue8m0x2</code> need <code>.satfinite</code>.</para>
    <para><code>cvt.pack</code> saturates two 32-bit integers to a narrow type and packs them, again with <code>a</code>
      above <code>b</code>.</para>
  </refsect1>
  <x:forms>
    <x:form name="cvt.rzi.s32.f32">Float to int, toward zero, as a C cast does</x:form>
    <x:form name="cvt.rni.s32.f32">Float to the nearest int</x:form>
    <x:form name="cvt.rn.f32.s32">Int to float</x:form>
    <x:form name="cvt.rn.f16.f32">Float to half</x:form>
    <x:form name="cvt.f32.f16">Half to float, which is exact</x:form>
    <x:form name="cvt.rmi.f32.f32">Round down and stay a float, as <code>floorf</code> does</x:form>
    <x:form name="cvt.rn.bf16x2.f32">Two floats to a pair of bfloat16 values</x:form>
    <x:form name="cvt.rn.satfinite.e4m3x2.f32">Two floats to a pair of 8-bit floats</x:form>
    <x:group forms="to=integer from=float" brief="Floating point to integer">The result is always clamped to the
      integer's range.</x:group>
    <x:group forms="to=float from=integer" brief="Integer to floating point"/>
    <x:group forms="to=integer !.pack" brief="Integer to integer"><code>.sat</code> is allowed only where some value of
      the source does not fit.</x:group>
    <x:group forms="to=.f32|.f64|.f16|.bf16 !.rn|.rz" brief="To a wider or equal float">Between equal types, a rounding
      modifier gives an integral value.</x:group>
    <x:group forms="to=.f32|.f64|.f16|.bf16" brief="To a narrower float"/>
    <x:group forms=".tf32" brief="To TensorFloat-32"/>
    <x:group forms=".rs" brief="With stochastic rounding"/>
    <x:group forms="to=.f16x2|.bf16x2 from=.f32" brief="Two floats to a pair of 16-bit floats"/>
    <x:group forms=".ue8m0x2|.ue5m3x2" brief="Scale factors"/>
    <x:group forms=".s2f6x2" brief="Fixed point"/>
    <x:group forms="to=.f16x2|.bf16x2" brief="From 8-, 6- and 4-bit floats"/>
    <x:group forms="!.pack" brief="To 8-, 6- and 4-bit floats"/>
    <x:group forms=".pack" brief="Two integers, saturated and packed"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".rni" brief="round to the nearest integer, ties to even">Round to the nearest integer, and on a
      tie to the even one: 2.5 gives 2, and 3.5 gives 4.</x:modifier>
    <x:modifier name=".rzi" brief="round to an integer toward zero">Round to an integer toward zero, as a C cast does:
      2.7 gives 2, and -2.7 gives -2.</x:modifier>
    <x:modifier name=".rmi" brief="round down to an integer (floor)">Round to an integer toward negative infinity, as
      <code>floor</code> does: -2.1 gives -3.</x:modifier>
    <x:modifier name=".rpi" brief="round up to an integer (ceiling)">Round to an integer toward positive infinity, as
      <code>ceil</code> does: 2.1 gives 3.</x:modifier>
    <x:modifier name=".rn .rz .rm .rp" forms="to=.f32|.f64 from=.bf16" brief="no effect: the conversion is exact"/>
    <x:modifier name=".rna" brief="round to nearest, ties away from zero"/>
    <x:modifier name=".rs" brief="round stochastically">Add the random bits in <code>rbits</code> to the bits that are
      dropped, and round away from zero if that carries.</x:modifier>
    <x:modifier name=".ftz" forms="from=.f32 to=integer" brief="flush a subnormal input to zero">Flush a subnormal input
      to zero first. It shows only with <code>.rmi</code> and <code>.rpi</code>, which would give -1 or 1.</x:modifier>
    <x:modifier name=".ftz" forms="to=.f16 from=.f32 .rm|.rp" brief="meant to flush a subnormal input, but does not">By
      the manual it flushes a subnormal input to zero. An H100 does not: with <code>.rp</code> the smallest float still
      gives the smallest half.</x:modifier>
    <x:modifier name=".ftz" brief="flush single-precision subnormals to zero">Flush subnormal <code>.f32</code> inputs
      and results to a zero of the same sign. A value of another type is not flushed.</x:modifier>
    <x:modifier name=".sat" forms="from=float to=integer" brief="redundant: the result is always clamped">No effect: a
      conversion from floating point to an integer is clamped with or without it.</x:modifier>
    <x:modifier name=".sat" forms="to=integer" brief="clamp to the result's range">Clamp to the range of the result
      type, where the high bits would otherwise be dropped.</x:modifier>
    <x:modifier name=".satfinite" brief="clamp to the largest finite value">Give the largest finite value of the same
      sign for anything beyond it, infinity included. NaN stays NaN, or becomes the largest value in a format that has
      none.</x:modifier>
    <x:modifier name=".pack" brief="pack two saturated integers"/>
    <x:roles name="packed values; a and b" forms=".pack"/>
    <x:roles name="packed values; a and b; c" forms=".pack"/>
    <x:roles name="result; source"/>
    <x:operand name="a" forms=".pack">The value for the higher of the two fields.</x:operand>
    <x:operand name="b" forms=".pack">The value for the lowest field.</x:operand>
    <x:operand name="c" forms=".pack">Its low bits fill the rest of the result, above the two fields.</x:operand>
    <x:operand name="a" forms="to=.*x2 from=.f32">The value for the high half.</x:operand>
    <x:operand name="b">The value for the low half.</x:operand>
    <x:operand name="a" forms="to=.*x4">Four floats in braces, the first for the highest field.</x:operand>
    <x:operand name="a">The value to convert.</x:operand>
    <x:operand name="rbits">The random bits for <code>.rs</code>.</x:operand>
    <x:note forms="to=.*x2 from=.f32" brief="Packed"><code>a</code> becomes the high half of the result, and
      <code>b</code> the low half.</x:note>
    <x:note forms="to=.*x4" brief="Packed">The first float in braces becomes the highest field of the result, and the
      last the lowest.</x:note>
    <x:note forms="to=.*x2 from=.*x2" brief="Packed">Each half is converted separately, and keeps its place.</x:note>
    <x:note forms=".pack" brief="Packed"><code>b</code> becomes the lowest field of the result, and <code>a</code> the
      next one up.</x:note>
    <x:note forms="to=integer from=.f64" brief="Out of range">Values beyond the integer's range are clamped to it. NaN
      gives the value with only the top bit set.</x:note>
    <x:note forms="to=.s64|.u64 from=float" brief="Out of range">Values beyond the integer's range are clamped to it.
      NaN gives 0x8000000000000000.</x:note>
    <x:note forms="to=integer from=float" brief="Out of range">Values beyond the integer's range are clamped to it. NaN
      gives 0.</x:note>
    <x:note forms="to=integer from=integer !.sat" brief="Width">A narrower result keeps the low bits. A wider one is
      sign-extended if the source type is signed, and zero-extended if not.</x:note>
    <x:note forms=".rna" brief="NaN">On an H100, a NaN whose payload is all in the low 13 bits, such as
      <code>0f7F800001</code>, becomes infinity, or the largest finite value with <code>.satfinite</code>.</x:note>
    <x:note forms="to=float .rni|.rzi|.rmi|.rpi" brief="Result">An integral value, still in floating-point
      format.</x:note>
    <x:modifier name=".pzo" brief="give +0 in place of -0"/>
    <x:modifier name=".scaled::n1::ue8m0" brief="divide both values by one power of two"/>
    <x:modifier name=".scaled::n2::ue8m0" brief="scale each value by its own power of two"/>
    <x:operand name="scale">The scale factors, as <code>.ue8m0</code>. Narrowing divides by them, and widening
      multiplies.</x:operand>
  </x:glossary>
  <x:facts>
    <x:accuracy forms=".rn|.rz|.rm|.rp|.rna|.rni|.rzi|.rmi|.rpi" is="correctly-rounded"/>
    <x:accuracy forms="to=.f32|.f64 from=float !.rn|.rz|.rm|.rp|.rni|.rzi|.rmi|.rpi" is="exact"/>
    <x:special forms=".rna !.satfinite" arguments="nan" result="nan"
      advisory="the manual says that a NaN stays a NaN only of .satfinite"/>
    <x:special forms="to=.s64 from=float" arguments="nan" result="-0x1p63"/>
    <x:special forms="to=.u64 from=float" arguments="nan" result="0x1p63"/>
    <x:special forms="to=.s32 from=.f64" arguments="nan" result="-2147483648"/>
    <x:special forms="to=.u32 from=.f64" arguments="nan" result="2147483648"/>
    <x:special forms="to=.s16 from=.f64" arguments="nan" result="-32768"/>
    <x:special forms="to=.u16 from=.f64" arguments="nan" result="32768"/>
    <x:special forms="to=.s8 from=.f64" arguments="nan" result="-128"/>
    <x:special forms="to=.u8 from=.f64" arguments="nan" result="128"/>
    <x:special forms="to=integer !to=.s64|.u64 from=.f16|.bf16|.f32" arguments="nan" result="0"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;3&gt;;
.reg .f32 %f&lt;4&gt;;
.reg .f64 %fd&lt;2&gt;;

cvt.rzi.s32.f32 %r1, %f1;        // (int)x
cvt.rmi.f32.f32 %f2, %f1;        // floorf(x)
cvt.rn.f32.s32 %f3, %r1;         // (float)i
cvt.f64.f32 %fd1, %f1;           // exact, so it takes no mode
cvt.rn.f16x2.f32 %r2, %f2, %f1;  // %f1 lands in the low half
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:rounding</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:types</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:mov</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:__float2int_rn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:__float2half_rn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>convert</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Data Movement and Conversion Instructions</ulink></para>
  </refsect1>
</refentry>
