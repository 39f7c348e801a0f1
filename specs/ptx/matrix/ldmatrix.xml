<?xml version="1.0" encoding="UTF-8"?>
<refentry id="ldmatrix" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>ldmatrix</refname>
    <refpurpose>Load 8 by 8 matrices from shared memory in the layout of mma</refpurpose>
    <refclass>PTX matrices</refclass>
    <x:entry name="ldmatrix" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Loads one, two or four matrices of 16-bit elements for the whole warp. A lane's address is not that of its own
      data: lanes 0 to 7 give the rows of the first matrix, lanes 8 to 15 those of the second, and so on. Lane
      <code>i</code> then receives two neighbouring elements of row <code>i / 4</code> from each matrix.</para>
    <para>Each row is 16 bytes, and must be aligned to 16. The rows may lie anywhere, which allows layouts that avoid
      bank conflicts. The other shapes load 8-bit elements, or unpack narrower ones.</para>
  </refsect1>
  <x:forms>
    <x:form name="ldmatrix.sync.aligned.m8n8.x4.shared.b16">Four 8 by 8 matrices, which make a 16 by 16 A for
      <code>mma</code></x:form>
    <x:form name="ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16">Two matrices, each transposed</x:form>
    <x:group forms=".b16|.b8" brief="Elements as they are stored"/>
    <x:group forms="!.b16|.b8" brief="Narrow elements, widened to bytes"/>
  </x:forms>
  <x:glossary>
    <x:operand name="r">A 32-bit register for each matrix, or two with <code>.m16n16</code>, in braces.</x:operand>
    <x:operand name="p">The address of the row that this lane names.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;6&gt;;

// The A operand of an m16n8k16 product.
ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%r1, %r2, %r3, %r4}, [%r5];
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:stmatrix</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:mma</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:cvta</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Warp Level Matrix Multiply-Accumulate Instructions</ulink></para>
  </refsect1>
</refentry>
