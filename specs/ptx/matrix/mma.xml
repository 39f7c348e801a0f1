<?xml version="1.0" encoding="UTF-8"?>
<refentry id="mma" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>mma</refname>
    <refpurpose>Multiply and accumulate small matrices across a warp</refpurpose>
    <refclass>PTX matrices</refclass>
    <x:entry name="mma" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Computes <code>D = A * B + C</code> on the tensor cores. The matrices are spread over the registers of all 32
      lanes in a layout that the manual fixes for each shape and type, and every lane must run the instruction. The four
      types are in the order D, A, B, C.</para>
    <para>Nearly all shapes take only <code>.row.col</code>. Narrow elements come packed in 32-bit registers, which
      <link linkend="ptx:ldmatrix"><code>ldmatrix</code></link> fills in the right layout. For floating point, the order
      of the additions, their rounding and the handling of subnormals are unspecified except with <code>.f64</code>, so
      the result need not match a loop of <link linkend="ptx:fma"><code>fma</code></link>.</para>
  </refsect1>
  <x:forms>
    <x:form name="mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32">Halves, summed as floats</x:form>
    <x:form name="mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32">Bfloat16 values, summed as floats</x:form>
    <x:form name="mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32">TensorFloat-32</x:form>
    <x:form name="mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e4m3.f32">8-bit floats, summed as floats</x:form>
    <x:form name="mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32">8-bit integers, summed in 32 bits</x:form>
    <x:group forms="!.sp* !.kind* float !.m8n8k4" brief="Floating point"/>
    <x:group forms="!.sp* .m8n8k4 .f16" brief="Four products of halves at once"/>
    <x:group forms="!.sp* .f64" brief="Double precision"/>
    <x:group forms="!.sp* .b1" brief="Single bits">The product of two bits is their exclusive or, or their
      and.</x:group>
    <x:group forms="!.sp* integer" brief="Integers"/>
    <x:group forms="!.sp* !.block_scale" brief="8-, 6- and 4-bit floats, one to a byte"/>
    <x:group forms="!.sp*" brief="Scaled in blocks"/>
    <x:group forms="integer" brief="Sparse A, integers"/>
    <x:group forms="!.kind*" brief="Sparse A, floating point"/>
    <x:group forms="!.block_scale" brief="Sparse A, narrow floats one to a byte"/>
    <x:group forms=".block_scale" brief="Sparse A, scaled in blocks"/>
  </x:forms>
  <x:glossary>
    <x:roles name="D; A; B; C"/>
    <x:operand name="d">This lane's part of the result, in braces.</x:operand>
    <x:operand name="a">Its part of the m by k matrix A.</x:operand>
    <x:operand name="b">Its part of the k by n matrix B.</x:operand>
    <x:operand name="c">Its part of the accumulator, often the same registers as <code>d</code>.</x:operand>
    <x:roles name="D; A; B; C; scale factors"/>
    <x:operand name="scaleA scaleB">The scale factors of that matrix.</x:operand>
    <x:operand name="byteA byteB">The byte of the register at which the scale factors start.</x:operand>
    <x:operand name="threadA threadB">Which threads of each group of four supply them.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b32 %r&lt;7&gt;;
.reg .f32 %f&lt;5&gt;;

// A 16x16 by 16x8 product of halves, accumulated in floats.
mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32
    {%f1, %f2, %f3, %f4}, {%r1, %r2, %r3, %r4}, {%r5, %r6}, {%f1, %f2, %f3, %f4};
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:ldmatrix</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:wmma</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:wgmma</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Warp Level Matrix Multiply-Accumulate Instructions</ulink></para>
  </refsect1>
</refentry>
