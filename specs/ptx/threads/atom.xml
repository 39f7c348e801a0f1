<?xml version="1.0" encoding="UTF-8"?>
<refentry id="atom" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>atom</refname>
    <refpurpose>Update memory atomically, and return the old value</refpurpose>
    <refclass>PTX synchronization</refclass>
    <x:entry name="atom" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Reads a location in global or shared memory, combines it with <code>b</code> and writes it back, all in one
      step. <code>d</code> gets the value from before. By default it is relaxed and of GPU scope: it orders no other
      access, so a lock needs <code>.acquire</code> and <code>.release</code>, and memory shared with the host needs
      <code>.sys</code>.</para>
    <para>Bitwise operations, <code>.exch</code> and <code>.cas</code> take bit types, and arithmetic takes numeric
      ones. There is no subtraction, and no <code>.min</code> or <code>.max</code> for <code>.f32</code>.
      <code>.cas</code> compares bits, so -0 differs from +0.</para>
    <para>Floating-point additions land in no fixed order, so a sum varies from run to run. A vector or packed operation
      is atomic for each element, not as a whole. Where the old value is not needed, use
      <link linkend="ptx:red"><code>red</code></link>.</para>
  </refsect1>
  <x:forms>
    <x:form name="atom.global.add.u32">Add to a counter, as <code>atomicAdd</code> does</x:form>
    <x:form name="atom.global.add.f32">Add to a float</x:form>
    <x:form name="atom.shared.max.s32">Keep the maximum in shared memory</x:form>
    <x:form name="atom.acquire.gpu.global.cas.b32">Compare and swap, to take a lock</x:form>
    <x:form name="atom.release.gpu.global.exch.b32">Exchange, to give a lock back</x:form>
    <x:group forms="!.noftz|.v2|.cas" brief="Arithmetic, logic and exchange"/>
    <x:group forms=".cas" brief="Compare and swap"/>
    <x:group forms="!.v2" brief="Addition that keeps subnormals">Every form on 16-bit floats needs
      <code>.noftz</code>.</x:group>
    <x:group forms=".v2" brief="Vectors of floats, in global memory"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".exch" brief="replace the value"/>
    <x:modifier name=".cas" brief="compare and swap">Store <code>c</code> if the old value equals <code>b</code>. It
      succeeded if <code>d</code> equals <code>b</code>.</x:modifier>
    <x:operand name="d">Receives the old value.</x:operand>
    <x:operand name="b" forms=".cas">The value that is expected.</x:operand>
    <x:operand name="b" forms=".inc|.dec">The largest value of the counter.</x:operand>
    <x:operand name="b">The value to combine with.</x:operand>
    <x:operand name="c">The value to store if the comparison holds.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;3&gt;;
.reg .b64 %rd&lt;3&gt;;

// Claims the next slot of a queue.
atom.global.add.u32 %r1, [%rd1], 1;
// Tries to take a lock; %r2 is 0 on success.
atom.acquire.gpu.global.cas.b32 %r2, [%rd2], 0, 1;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:red</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:memory-order</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:redux</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_add</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Parallel Synchronization and Communication Instructions</ulink></para>
  </refsect1>
</refentry>
