<?xml version="1.0" encoding="UTF-8"?>
<refentry id="min" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>min</refname>
    <refpurpose>The smaller or larger of two values</refpurpose>
    <refclass>Common</refclass>
    <x:entry name="min">The smaller of two integers or finite numbers</x:entry>
    <x:entry name="max">The larger of two integers or finite numbers</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      gentype min(gentype x, gentype y);
      gentype min(gentype x, sgentype y);
      gentype max(gentype x, gentype y);
      gentype max(gentype x, sgentype y);
    </synopsis>
    <x:where name="gentype"
        is="char charn uchar ucharn short shortn ushort ushortn int intn uint uintn long longn ulong ulongn
            float floatn double doublen half halfn"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>x</term>
        <listitem><para>The first value, which is the result if the two compare equal.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>y</term>
        <listitem><para>The second value. For a vector <parameter>x</parameter> it may be a scalar.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para><function>min</function> returns the smaller argument and <function>max</function> the larger, element by
      element. In floating point the result is undefined if either argument is NaN or infinite. A search that starts
      from <code>INFINITY</code> therefore needs <function>fmin</function> or <function>fmax</function>.</para>
    <para>These are overloaded functions, not macros, so scalar arguments must agree in type. <code>max(x, 0)</code> is
      ambiguous for a <type>float</type> or a <type>uint</type>, and so is <code>min(get_global_id(0), n)</code> for an
      <type>int</type> <code>n</code>.</para>
    <para>By the definition, +0 and -0 tie and <parameter>x</parameter> is returned. Do not rely on the sign of a zero
      result, though: PoCL 3.1 returns <parameter>y</parameter>, and PTX's instructions put -0 below +0.</para>
    <para>The integer forms that pair a vector with a scalar arrived in OpenCL C 1.1.</para>
  </refsect1>
  <x:facts>
    <x:accuracy is="exact"/>
    <x:domain types="char uchar short ushort int uint long ulong" arguments="any; any"/>
    <x:domain types="float double half" arguments="(-inf, +inf); (-inf, +inf)"/>
    <x:special types="float double half" arguments="+0 | -0; +0 | -0" result="x"
      advisory="the definition gives the first zero, but the two are equal, and fmin and fmax may give either"/>
    <x:equivalent function="min" types="int" ptx="min.s32" cuda="min"/>
    <x:equivalent function="min" types="uint" ptx="min.u32" cuda="umin"/>
    <x:equivalent function="min" types="long" ptx="min.s64" cuda="llmin"/>
    <x:equivalent function="min" types="ulong" ptx="min.u64" cuda="ullmin"/>
    <x:equivalent function="min" types="half" ptx="min.f16" cuda="__hmin">
      They ignore one NaN, accept infinities, and put -0 below +0.
    </x:equivalent>
    <x:equivalent function="min" types="float" ptx="min.f32" cuda="fminf">
      They ignore one NaN, accept infinities, and put -0 below +0.
    </x:equivalent>
    <x:equivalent function="min" types="double" ptx="min.f64" cuda="fmin">
      They ignore one NaN, accept infinities, and put -0 below +0.
    </x:equivalent>
    <x:equivalent function="max" types="int" ptx="max.s32" cuda="max"/>
    <x:equivalent function="max" types="uint" ptx="max.u32" cuda="umax"/>
    <x:equivalent function="max" types="long" ptx="max.s64" cuda="llmax"/>
    <x:equivalent function="max" types="ulong" ptx="max.u64" cuda="ullmax"/>
    <x:equivalent function="max" types="half" ptx="max.f16" cuda="__hmax">
      They ignore one NaN, accept infinities, and put -0 below +0.
    </x:equivalent>
    <x:equivalent function="max" types="float" ptx="max.f32" cuda="fmaxf">
      They ignore one NaN, accept infinities, and put -0 below +0.
    </x:equivalent>
    <x:equivalent function="max" types="double" ptx="max.f64" cuda="fmax">
      They ignore one NaN, accept infinities, and put -0 below +0.
    </x:equivalent>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// The median of three frames, channel by channel, which removes flicker.
kernel void median(global const uchar4 *a, global const uchar4 *b, global const uchar4 *c, global uchar4 *out) {
  size_t i = get_global_id(0);
  out[i] = max(min(a[i], b[i]), min(max(a[i], b[i]), c[i]));
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>fmin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fmax</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>maxmag</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clamp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_min</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#common-functions">OpenCL C: Common Functions</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#integer-functions">OpenCL C: Integer Functions</ulink></para>
  </refsect1>
</refentry>
