<?xml version="1.0" encoding="UTF-8"?>
<refentry id="mad" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>mad</refname>
    <refpurpose>Add a product to an accumulator</refpurpose>
    <refclass>PTX arithmetic</refclass>
    <x:entry name="mad" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Computes <code>a * b + c</code>. On integers it adds <code>c</code> to the part of the product that
      <code>.lo</code>, <code>.hi</code> or <code>.wide</code> picks. On floating point it is just another name for
      <link linkend="ptx:fma"><code>fma</code></link>, with one rounding and a required mode; it is not the loose
      operation that OpenCL calls <code>mad</code>.</para>
    <para>With <code>.wide</code>, <code>c</code> is as wide as the result. With <code>.hi</code>, <code>c</code> is
      added to the high half, and no carry comes up from the low one; <code>.cc</code> and
      <link linkend="ptx:madc"><code>madc</code></link> provide that.</para>
    <para>Only on <code>sm_1x</code> did <code>mad.f32</code> take no rounding modifier, and there it truncated the
      product.</para>
  </refsect1>
  <x:forms>
    <x:form name="mad.lo.s32">The low half of the product, plus <code>c</code></x:form>
    <x:form name="mad.wide.u32">The whole product, plus a 64-bit <code>c</code></x:form>
    <x:form name="mad.rn.f32">The same as <code>fma.rn.f32</code></x:form>
    <x:group forms="integer" brief="Integers"/>
    <x:group forms="float" brief="Floating point"/>
  </x:forms>
  <x:facts>
    <x:accuracy forms="float" is="correctly-rounded"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;5&gt;;

// The thread's index in the grid.
mov.u32 %r1, %ctaid.x;
mov.u32 %r2, %ntid.x;
mov.u32 %r3, %tid.x;
mad.lo.u32 %r4, %r1, %r2, %r3;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:fma</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:mul</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:madc</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:mad24</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Integer, Floating Point and Half Precision Instructions</ulink></para>
  </refsect1>
</refentry>
