<?xml version="1.0" encoding="UTF-8"?>
<refentry id="ld" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>ld</refname>
    <refpurpose>Load from memory</refpurpose>
    <refclass>PTX data movement and conversion</refclass>
    <x:entry name="ld" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Reads a value or a vector from memory. The address must be a multiple of the whole access's size, 16 bytes for
      <code>.v4.f32</code>, and an offset in the brackets counts bytes. A plain load is weak: it may be cached or
      hoisted, so a loop that waits for another thread's write needs <code>.relaxed</code> or
      <code>.acquire</code>.</para>
    <para>With no state space the address is generic. The destination may be wider than the type: a signed type is then
      sign-extended, and any other zero-extended. Halves are loaded as <code>.b16</code>.</para>
    <para>Cache operators and eviction priorities are only hints, and synchronize nothing. <code>.nc</code> is more than
      a hint: the data must not be written while the kernel runs.</para>
  </refsect1>
  <x:forms>
    <x:form name="ld.global.f32">One float from global memory</x:form>
    <x:form name="ld.global.v4.f32">Four floats at once, from an address aligned to 16 bytes</x:form>
    <x:form name="ld.global.nc.f32">Data that nothing writes while the kernel runs, as <code>__ldg</code> loads
      it</x:form>
    <x:form name="ld.shared.b32">32 bits from the block's shared memory</x:form>
    <x:form name="ld.param.u64">A kernel's argument, such as a pointer</x:form>
    <x:form name="ld.acquire.gpu.global.u32">A flag that another block has set with a release</x:form>
    <x:group forms="!.L1*|.L2*|.volatile|.relaxed|.nc|.proxy*" brief="Ordinary loads"/>
    <x:group forms=".nc" brief="Read-only data, through the non-coherent cache"/>
    <x:group forms=".L1*|.L2*" brief="With an eviction priority">For global memory only.</x:group>
    <x:group forms=".relaxed !.mmio" brief="Loads that synchronize"/>
    <x:group forms=".volatile" brief="Volatile loads"/>
    <x:group forms=".mmio" brief="Device registers"/>
    <x:group forms=".proxy*" brief="Through the read-only proxy"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".nc" brief="read through the non-coherent cache">Read through the read-only cache, as
      <code>__ldg</code> does. It may miss writes made during this kernel, even the thread's own.</x:modifier>
    <x:operand name="d">Receives the value, or in braces the elements, that of the lowest address first.</x:operand>
    <x:note forms=".global|.shared* !.weak|.volatile|.relaxed|.acquire|.nc" brief="No memory order">It is weak: it need
      not see another thread's write unless a barrier or an acquire comes between.</x:note>
    <x:modifier name=".proxy::readonly" brief="the memory does not change while the kernel runs"/>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .pred %p&lt;2&gt;;
.reg .b32 %r&lt;3&gt;;
.reg .b64 %rd&lt;4&gt;;
.reg .f32 %f&lt;5&gt;;

ld.global.v4.f32 {%f1, %f2, %f3, %f4}, [%rd1+16];
ld.global.s8 %r1, [%rd2];  // sign-extended to 32 bits
WAIT:
ld.acquire.gpu.global.u32 %r2, [%rd3];
setp.eq.u32 %p1, %r2, 0;
@%p1 bra WAIT;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:st</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:ldu</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:cvta</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:state-spaces</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:memory-order</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Data Movement and Conversion Instructions</ulink></para>
  </refsect1>
</refentry>
