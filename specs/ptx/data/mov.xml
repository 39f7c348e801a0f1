<?xml version="1.0" encoding="UTF-8"?>
<refentry id="mov" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>mov</refname>
    <refpurpose>Copy a value, take an address, or pack and unpack a register</refpurpose>
    <refclass>PTX data movement and conversion</refclass>
    <x:entry name="mov" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Copies a register, a constant or a special register with no conversion: <code>mov.b32</code> between a float
      and an integer register keeps the bits. Given a variable it yields the address and not the contents, and that
      address is relative to the variable's state space. Use it with <code>ld.shared</code> and the like, or make it
      generic with <link linkend="ptx:cvta"><code>cvta</code></link>.</para>
    <para>With a bit type and braces on one side, it joins or splits a register. The first element is the lowest, and
      <code>_</code> drops an element. There is no <code>mov.f16</code>; use <code>.b16</code>.</para>
  </refsect1>
  <x:forms>
    <x:form name="mov.u32">Copy a register, a constant or a special register such as <code>%tid.x</code></x:form>
    <x:form name="mov.b32">Copy bits between types, or pack and unpack two halves</x:form>
    <x:form name="mov.u64">Take the address of a variable, in its own state space</x:form>
  </x:forms>
  <x:glossary>
    <x:operand name="d">The register to write, or several in braces, the lowest part first.</x:operand>
    <x:operand name="a">A register, a constant, a special register, the name of a variable or function, or registers in
      braces.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;4&gt;;
.reg .f32 %f&lt;2&gt;;
.reg .f64 %fd&lt;2&gt;;

mov.u32 %r1, %tid.x;
mov.f32 %f1, 0f3F800000;   // 1.0
mov.b64 {%r2, %r3}, %fd1;  // the low and the high word of a double
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:cvt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:cvta</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:ld</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:literals</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Data Movement and Conversion Instructions</ulink></para>
  </refsect1>
</refentry>
