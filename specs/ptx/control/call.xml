<?xml version="1.0" encoding="UTF-8"?>
<refentry id="call" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>call</refname>
    <refpurpose>Call a device function</refpurpose>
    <refclass>PTX control flow</refclass>
    <x:entry name="call" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Calls a <link linkend="ptx:.func"><code>.func</code></link>, written
      <code>call (result), name, (arguments);</code>. The result comes first, and either list is left out if it is
      empty. The function must be declared earlier in the file.</para>
    <para>Arguments go by value, in registers, as constants or in <code>.param</code> variables; structures need the
      last. The <code>st.param</code> and <code>ld.param</code> around a call cannot have guards. A call through a
      register needs one more operand: the label of a
      <link linkend="ptx:.callprototype"><code>.callprototype</code></link> or a
      <link linkend="ptx:.calltargets"><code>.calltargets</code></link> list.</para>
  </refsect1>
  <x:glossary>
    <x:operand name="results">The registers or parameters that receive the results.</x:operand>
    <x:operand name="function">The function, or a register that holds its address.</x:operand>
    <x:operand name="arguments">The values to pass.</x:operand>
    <x:operand name="targets">For an indirect call, the label of a prototype or of a list of functions.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.func (.param .f32 result) twice(.param .f32 x) {
  .reg .f32 %f1;
  ld.param.f32 %f1, [x];
  add.rn.f32 %f1, %f1, %f1;
  st.param.f32 [result], %f1;
  ret;
}

.entry caller() {
  .reg .f32 %f1;
  .param .f32 argument;
  .param .f32 returned;
  st.param.f32 [argument], 0f3F800000;
  call.uni (returned), twice, (argument);
  ld.param.f32 %f1, [returned];
  ret;
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:ret</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:.func</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:.callprototype</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Control Flow Instructions</ulink></para>
  </refsect1>
</refentry>
