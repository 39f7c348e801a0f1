<?xml version="1.0" encoding="UTF-8"?>
<refentry id="st" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>st</refname>
    <refpurpose>Store to memory</refpurpose>
    <refclass>PTX data movement and conversion</refclass>
    <x:entry name="st" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Writes a value or a vector to memory. The address is the first operand, and must be a multiple of the whole
      access's size. A plain store is weak: to publish data to another thread, write the flag with
      <code>.release</code>, or put a barrier between them.</para>
    <para>A register wider than the type is cut to its low bits, with no saturation. Constant memory and a kernel's
      parameters cannot be written.</para>
    <para><code>st.async</code> writes to another block's shared memory and reports to an
      <link linkend="ptx:mbarrier"><code>mbarrier</code></link> there, or makes a release store to global memory without
      waiting. <code>st.bulk</code> fills shared memory with zeros.</para>
  </refsect1>
  <x:forms>
    <x:form name="st.global.f32">One float to global memory</x:form>
    <x:form name="st.global.v4.f32">Four floats at once, to an address aligned to 16 bytes</x:form>
    <x:form name="st.shared.b32">32 bits to the block's shared memory</x:form>
    <x:form name="st.release.gpu.global.u32">A flag that publishes this thread's earlier writes</x:form>
    <x:group forms="!.L1*|.L2*|.volatile|.relaxed|.async|.bulk" brief="Ordinary stores"/>
    <x:group forms=".L1*|.L2*" brief="With an eviction priority">For global memory only.</x:group>
    <x:group forms=".relaxed !.mmio" brief="Stores that synchronize"/>
    <x:group forms=".volatile" brief="Volatile stores"/>
    <x:group forms=".mmio !.async" brief="Device registers"/>
    <x:group forms=".async .mbarrier*" brief="Asynchronous, to another block of the cluster"/>
    <x:group forms=".async" brief="Asynchronous, to global memory"/>
    <x:group forms=".bulk" brief="Zeroing shared memory"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".bulk" brief="zero a range of shared memory"/>
    <x:operand name="b">The value, or in braces the elements, that for the lowest address first.</x:operand>
    <x:operand name="size">The number of bytes, a multiple of 8.</x:operand>
    <x:operand name="initval">Must be 0.</x:operand>
    <x:note forms=".global|.shared* !.weak|.volatile|.relaxed|.release|.async|.bulk" brief="No memory order">It is weak:
      another thread need not see it unless a barrier or a release comes between.</x:note>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b64 %rd&lt;3&gt;;
.reg .f32 %f&lt;3&gt;;

// Writes a result, and then the flag that says it is there.
st.global.v2.f32 [%rd1], {%f1, %f2};
st.release.gpu.global.u32 [%rd2], 1;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:ld</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:red</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:fence</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:state-spaces</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:memory-order</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Data Movement and Conversion Instructions</ulink></para>
  </refsect1>
</refentry>
