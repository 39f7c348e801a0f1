<?xml version="1.0" encoding="UTF-8"?>
<refentry id="multimem" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>multimem</refname>
    <refpurpose>Access the copies of a buffer on several GPUs at once</refpurpose>
    <refclass>PTX data movement and conversion</refclass>
    <x:entry name="multimem" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Works on a multicast address, which the host has mapped to memory on several GPUs. <code>multimem.st</code>
      writes every copy, <code>multimem.red</code> updates every copy, and <code>multimem.ld_reduce</code> reads them
      all and combines them into one value. Using such an address with <link linkend="ptx:ld"><code>ld</code></link> or
      <link linkend="ptx:st"><code>st</code></link>, or an ordinary address here, is undefined.</para>
    <para>Narrow floats are summed in their own precision unless <code>.acc::f32</code> or <code>.acc::f16</code> widens
      the accumulator.</para>
  </refsect1>
  <x:forms>
    <x:form name="multimem.ld_reduce.relaxed.sys.global.add.v4.f32">Sum four floats over every GPU's copy</x:form>
    <x:form name="multimem.st.relaxed.sys.global.v4.f32">Write four floats to every copy</x:form>
    <x:form name="multimem.red.release.sys.global.add.u32">Add to a counter in every copy</x:form>
    <x:group forms=".ld_reduce" brief="Reading and combining every copy"/>
    <x:group forms=".st !.async" brief="Writing every copy"/>
    <x:group forms=".red !.async" brief="Updating every copy"/>
    <x:group forms="!.cp" brief="Asynchronous stores and additions"/>
    <x:group forms="!.reduce" brief="Bulk copies"/>
    <x:group forms=".reduce" brief="Bulk reductions"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".ld_reduce" brief="read every copy, and combine them"/>
    <x:modifier name=".st" brief="write every copy"/>
    <x:modifier name=".red" brief="update every copy"/>
    <x:operand name="b">The value to store or to combine with.</x:operand>
    <x:modifier name=".cp" brief="copy from shared memory to every copy"/>
    <x:modifier name=".reduce" brief="combine with the destination, element by element"/>
    <x:operand name="dst">The multicast address to copy to.</x:operand>
    <x:operand name="src">The address to copy from.</x:operand>
    <x:operand name="size">The number of bytes, a multiple of 16.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b64 %rd&lt;2&gt;;
.reg .f32 %f&lt;2&gt;;

// One element of an all-reduce.
multimem.ld_reduce.relaxed.sys.global.add.f32 %f1, [%rd1];
multimem.st.relaxed.sys.global.f32 [%rd1], %f1;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:red</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:memory-order</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Data Movement and Conversion Instructions</ulink></para>
  </refsect1>
</refentry>
