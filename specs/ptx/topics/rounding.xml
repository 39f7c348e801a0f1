<?xml version="1.0" encoding="UTF-8"?>
<refentry id="rounding" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>Rounding in PTX</refname>
    <refpurpose>Rounding modes, fusion, flushing and saturation in PTX</refpurpose>
    <refclass>PTX topics</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>PTX has no rounding state: each instruction names its mode. In single and double precision
      <link linkend="ptx:add"><code>add</code></link>, <link linkend="ptx:sub"><code>sub</code></link> and
      <link linkend="ptx:mul"><code>mul</code></link> have a default, and leaving the mode out of them also allows
      fusion. <link linkend="ptx:fma"><code>fma</code></link>, <link linkend="ptx:mad"><code>mad</code></link>,
      <link linkend="ptx:div"><code>div</code></link>,
      <link linkend="ptx:rcp"><code>rcp</code></link>, <link linkend="ptx:sqrt"><code>sqrt</code></link> and an inexact
      <link linkend="ptx:cvt"><code>cvt</code></link> must say how they round.</para>
    <informaltable>
      <tgroup cols="7">
        <thead>
          <row><entry>Direction</entry><entry>To a float</entry><entry>To an
            integer</entry><entry>CUDA</entry><entry>OpenCL C</entry><entry>2.5 becomes</entry><entry>-2.5
            becomes</entry></row>
        </thead>
        <tbody>
          <row><entry>Nearest, ties to
            even</entry><entry><code>.rn</code></entry><entry><code>.rni</code></entry><entry><code>_rn</code></entry><entry><code>_rte</code></entry><entry>2</entry><entry>-2</entry></row>
          <row><entry>Toward
            zero</entry><entry><code>.rz</code></entry><entry><code>.rzi</code></entry><entry><code>_rz</code></entry><entry><code>_rtz</code></entry><entry>2</entry><entry>-2</entry></row>
          <row><entry>Down</entry><entry><code>.rm</code></entry><entry><code>.rmi</code></entry><entry><code>_rd</code></entry><entry><code>_rtn</code></entry><entry>2</entry><entry>-3</entry></row>
          <row><entry>Up</entry><entry><code>.rp</code></entry><entry><code>.rpi</code></entry><entry><code>_ru</code></entry><entry><code>_rtp</code></entry><entry>3</entry><entry>-2</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>Note that OpenCL's <code>_rtn</code> is not <code>.rn</code>. Two more modes exist in <code>cvt</code> alone:
      <code>.rna</code> sends ties away from zero, for <code>.tf32</code>, and <code>.rs</code> rounds by random
      bits.</para>
  </refsect1>
  <refsect1 id="fusion">
    <title>Fusion</title>
    <para>ptxas may turn a bare <code>mul</code> and a bare <code>add</code> or <code>sub</code> that uses it into one
      <code>fma</code>, which does not round the product. The result is usually more accurate, but it depends on the
      optimizer, and it ruins code that recovers a rounding error. A written <code>.rn</code> on either instruction
      prevents it, as does <code>--fmad false</code>.</para>
  </refsect1>
  <refsect1 id="subnormals">
    <title>Subnormals</title>
    <para>Subnormals are kept unless an instruction has <code>.ftz</code>, which flushes its inputs as well as its
      result to a zero of the same sign. nvcc adds it to single-precision instructions under <code>-ftz=true</code> or
      <code>--use_fast_math</code>, but not inside inline assembly. The page on
      <link linkend="ptx:modifier.ftz"><code>.ftz</code></link> lists the instructions that take it.</para>
  </refsect1>
  <refsect1 id="saturation">
    <title>Saturation</title>
    <para>On a floating-point result <code>.sat</code> clamps to [0, 1] and turns NaN into +0. On an integer result it
      clamps to the type's range. <code>.satfinite</code> clamps a conversion to the largest finite value, and
      <code>.relu</code> replaces negative results by 0.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .f32 %f&lt;6&gt;;

// Never fused, so if %f2 is the larger term, %f5 is exactly what the addition lost.
mul.rn.f32 %f3, %f1, %f1;
add.rn.f32 %f4, %f2, %f3;
sub.rn.f32 %f5, %f4, %f2;
sub.rn.f32 %f5, %f3, %f5;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:cvt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:modifiers</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rounding-modes</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Rounding Modifiers</ulink></para>
  </refsect1>
</refentry>
