<?xml version="1.0" encoding="UTF-8"?>
<refentry id="ambiguous-overload" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>ambiguous-overload</refname>
    <refpurpose>A call that older compilers cannot resolve</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Functions such as <code>clamp</code>, <code>max</code> and <code>mix</code> take a vector together with either
      scalars or more vectors. If no scalar has the type of the vector's elements, the compiler can convert the scalars
      or widen them. Today's Clang converts them. Clang 4 cannot choose, and drivers with a compiler like it refuse the
      kernel with "call to 'clamp' is ambiguous".</para>
    <para>It is easy to write <code>clamp(v, 0.0f, 1.0f)</code> in code that is then built with <code>half4</code> for
      <code>v</code>.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="opencl">
kernel void limit(global float4 *pixels) {
  size_t i = get_global_id(0);
  pixels[i] = clamp(pixels[i], 0, 1);
}
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="opencl">
kernel void limit(global float4 *pixels) {
  size_t i = get_global_id(0);
  pixels[i] = clamp(pixels[i], 0.0f, 1.0f);
}
    </programlisting>
  </refsect1>
  <refsect1 id="fixes">
    <title>Fixes</title>
    <para>Unsafe, because another build may give the vector another type: cast the scalars.</para>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>If you know every driver that the kernel will run on.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>clamp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mix</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>min</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#usual-arithmetic-conversions">OpenCL C: Usual Arithmetic Conversions</ulink></para>
  </refsect1>
</refentry>
