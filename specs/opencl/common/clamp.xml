<?xml version="1.0" encoding="UTF-8"?>
<refentry id="clamp" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>clamp</refname>
    <refpurpose>Limit a value to a range</refpurpose>
    <refclass>Common</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      gentype clamp(gentype x, gentype minval, gentype maxval);
      gentype clamp(gentype x, sgentype minval, sgentype maxval);
    </synopsis>
    <x:where name="gentype"
        is="char charn uchar ucharn short shortn ushort ushortn int intn uint uintn long longn ulong ulongn
            float floatn double doublen half halfn"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry><term>x</term><listitem><para>The value to limit.</para></listitem></varlistentry>
      <varlistentry>
        <term>minval</term>
        <listitem><para>The lowest result. For a vector <parameter>x</parameter>, both limits may be
          scalars.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>maxval</term>
        <listitem><para>The highest result. It must not be below <parameter>minval</parameter>.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Returns <parameter>x</parameter>, or the nearer limit if <parameter>x</parameter> lies outside them. The
      result is undefined if <parameter>minval</parameter> exceeds <parameter>maxval</parameter>, as in
      <code>clamp(i, 0, n - 1)</code> with an <code>n</code> of 0. A NaN does not pass through: it comes out as
      <parameter>minval</parameter>.</para>
    <para>The floating-point forms are <code>fmin(fmax(x, minval), maxval)</code>, so infinities are fine here, although
      they are not for <function>min</function> and <function>max</function>. The treatment of NaN cannot be relied on
      under <code>-cl-finite-math-only</code> or <code>-cl-fast-relaxed-math</code>.</para>
    <para>Give scalar limits the type of <parameter>x</parameter>. For a <type>float</type>, <code>clamp(x, 0, 1)</code>
      is ambiguous; write <code>0.0f</code> and <code>1.0f</code>. To clamp to the range of a narrower integer type, a
      conversion with <code>_sat</code> does both steps.</para>
    <para>The integer forms arrived in OpenCL C 1.1.</para>
  </refsect1>
  <x:facts>
    <x:accuracy is="exact"/>
    <x:domain arguments="any; any; any"/>
    <x:special types="float double half" arguments="nan; [-inf, +inf]; [-inf, +inf]" result="minval">
      Where <parameter>minval</parameter> is at most <parameter>maxval</parameter>.
    </x:special>
    <x:equivalent types="float" ptx="cvt.sat.f32.f32" cuda="__saturatef">
      For the limits 0 and 1 only. NaN becomes +0.
    </x:equivalent>
    <x:precondition holds="minval &lt;= maxval">its limits in order</x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// A three-point blur that repeats the first and last samples. count is at least 1.
kernel void blur(global const float *in, global float *out, int count) {
  int i = (int)get_global_id(0);
  float left = in[clamp(i - 1, 0, count - 1)], right = in[clamp(i + 1, 0, count - 1)];
  out[i] = 0.25f * left + 0.5f * in[i] + 0.25f * right;
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>min</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fmin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>smoothstep</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>convert</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#common-functions">OpenCL C: Common Functions</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#integer-functions">OpenCL C: Integer Functions</ulink></para>
  </refsect1>
</refentry>
