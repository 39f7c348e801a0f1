<?xml version="1.0" encoding="UTF-8"?>
<refentry id="wmma" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>wmma</refname>
    <refpurpose>Load, multiply and store matrix fragments of an opaque layout</refpurpose>
    <refclass>PTX matrices</refclass>
    <x:entry name="wmma" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Is the tensor-core interface behind <code>nvcuda::wmma</code>. <code>wmma.load</code> spreads a matrix over
      the warp's registers, <code>wmma.mma</code> computes <code>D = A * B + C</code>, and <code>wmma.store</code>
      writes it back. Which lane holds which element is unspecified and varies with the GPU, so pass a fragment only to
      instructions of the same shape, layout and type. <link linkend="ptx:mma"><code>mma</code></link> has a documented
      layout.</para>
    <para>All lanes must give the same address and stride. The stride counts elements, not bytes.</para>
  </refsect1>
  <x:forms>
    <x:form name="wmma.load.a.sync.aligned.row.m16n16k16.f16">Load A, as halves</x:form>
    <x:form name="wmma.load.b.sync.aligned.col.m16n16k16.f16">Load B, as halves</x:form>
    <x:form name="wmma.mma.sync.aligned.row.col.m16n16k16.f32.f32">Multiply halves, and sum them as floats</x:form>
    <x:form name="wmma.store.d.sync.aligned.row.m16n16k16.f32">Store the result</x:form>
    <x:group forms=".load !.c" brief="Loading A and B"/>
    <x:group forms=".load" brief="Loading the accumulator"/>
    <x:group forms=".f16 .mma" brief="Multiplying halves">The two types are those of D and C.</x:group>
    <x:group forms="float .mma" brief="Multiplying other floats">The types are those of D, A, B and C.</x:group>
    <x:group forms=".mma" brief="Multiplying integers and bits"/>
    <x:group forms=".store" brief="Storing the result"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".load" brief="load a fragment from memory"/>
    <x:modifier name=".store" brief="store the result"/>
    <x:modifier name=".mma" brief="multiply and accumulate"/>
    <x:modifier name=".a" brief="matrix A, which is m by k"/>
    <x:modifier name=".b" brief="matrix B, which is k by n"/>
    <x:modifier name=".c" brief="the accumulator"/>
    <x:modifier name=".d" brief="the result"/>
    <x:operand name="r">The fragment's registers, in braces.</x:operand>
    <x:operand name="p">The address of the matrix.</x:operand>
    <x:operand name="stride">The elements from one row, or column, to the next.</x:operand>
    <x:operand name="a b c">The fragments of A, B and the accumulator.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b64 %rd&lt;4&gt;;
.reg .f64 %fd&lt;5&gt;;

wmma.load.a.sync.aligned.row.m8n8k4.global.f64 {%fd1}, [%rd1], 4;
wmma.load.b.sync.aligned.col.m8n8k4.global.f64 {%fd2}, [%rd2], 4;
wmma.mma.sync.aligned.row.col.m8n8k4.f64.f64.f64.f64 {%fd3, %fd4}, {%fd1}, {%fd2}, {%fd3, %fd4};
wmma.store.d.sync.aligned.row.m8n8k4.global.f64 [%rd3], {%fd3, %fd4}, 8;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:mma</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:ldmatrix</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Warp Level Matrix Multiply-Accumulate Instructions</ulink></para>
  </refsect1>
</refentry>
