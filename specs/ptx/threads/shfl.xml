<?xml version="1.0" encoding="UTF-8"?>
<refentry id="shfl" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>shfl</refname>
    <refpurpose>Read a register of another lane of the warp</refpurpose>
    <refclass>PTX synchronization</refclass>
    <x:entry name="shfl" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Each lane offers <code>a</code> and receives the <code>a</code> of a lane that the mode and <code>b</code>
      pick. If that lane is out of range, the thread gets its own value back, not zero; the optional predicate says
      which happened. Reading a lane that has exited or is not in <code>membermask</code> is undefined.</para>
    <para>Operand <code>c</code> is not CUDA's <code>width</code>. For segments of <code>w</code> lanes it is
      <code>(32 - w) &lt;&lt; 8</code>, plus 31 for every mode but <code>.up</code>. So a whole warp takes 0 for
      <code>.up</code> and 31 otherwise.</para>
    <para>It moves 32 bits; split a wider value with <link linkend="ptx:mov"><code>mov</code></link>. The form without
      <code>.sync</code> is an error for <code>sm_70</code> and later from ISA 6.4 on.</para>
  </refsect1>
  <x:forms>
    <x:form name="shfl.sync.idx.b32">Read lane <code>b</code></x:form>
    <x:form name="shfl.sync.down.b32">Read the lane <code>b</code> places higher, as in a reduction</x:form>
    <x:form name="shfl.sync.up.b32">Read the lane <code>b</code> places lower, as in a scan</x:form>
    <x:form name="shfl.sync.bfly.b32">Exchange with the lane whose number differs by the bits of <code>b</code></x:form>
    <x:group forms=".sync" brief="With a mask of lanes"/>
    <x:group forms="!.sync" brief="Without a mask"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".up" brief="read the lane that is b lower"/>
    <x:modifier name=".down" brief="read the lane that is b higher"/>
    <x:modifier name=".bfly" brief="read the lane whose number is this one's xor b"/>
    <x:modifier name=".idx" brief="read lane b"/>
    <x:operand name="d">Receives the value. In <code>d|p</code>, <code>p</code> is true if the source lane was in
      range.</x:operand>
    <x:operand name="a">The value that this lane offers.</x:operand>
    <x:operand name="b">The lane, distance or xor mask. Only its low 5 bits count.</x:operand>
    <x:operand name="c">The bound in bits 0 to 4, and the segment mask in bits 8 to 12. For a whole warp: 0 with
      <code>.up</code>, else 31.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .pred %p&lt;2&gt;;
.reg .b32 %r&lt;3&gt;;

// One step of a prefix sum: the lowest lane has nothing to add.
shfl.sync.up.b32 %r2|%p1, %r1, 1, 0, 0xffffffff;
@%p1 add.u32 %r1, %r1, %r2;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:vote</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:redux</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:activemask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_shuffle</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Data Movement and Conversion Instructions</ulink></para>
  </refsect1>
</refentry>
