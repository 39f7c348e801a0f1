<?xml version="1.0" encoding="UTF-8"?>
<refentry id="spcompress" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>spcompress, spdecompress</refname>
    <refpurpose>Convert between dense and sparse vectors in registers</refpurpose>
    <refclass>PTX matrices</refclass>
    <x:entry name="spcompress" kind="keyword">Keep two of every four elements, and note which</x:entry>
    <x:entry name="spdecompress" kind="keyword">Spread sparse elements out, with zeros between them</x:entry>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para><code>spcompress</code> makes the sparse operand of a matrix multiplication, and <code>spdecompress</code>
      reverses that. The first type is the width of an element, and the second that of its index in the metadata.</para>
    <para>No register may appear twice among the operands, and together they can have 253 at most.</para>
  </refsect1>
  <x:glossary>
    <x:roles name="element; index"/>
    <x:operand name="dense">All of the elements.</x:operand>
    <x:operand name="sparse">The elements that are kept.</x:operand>
    <x:operand name="desc">Bits 0 and 1 choose what to keep: the greatest, the greatest in magnitude, the least, or the
      least in magnitude. Bits 2 to 4 give the type of the elements.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx" x:flags="sm_107a 9.4">
.reg .b32 %r&lt;6&gt;;

spcompress.b16.b2.sp::2:4.x1 {%r1}, {%r2}, {%r3, %r4}, %r5;
spdecompress.b16.b2.sp::2:4.x1 {%r3, %r4}, {%r1}, {%r2};
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:mma</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:tcgen05</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Data Movement and Conversion Instructions</ulink></para>
  </refsect1>
</refentry>
