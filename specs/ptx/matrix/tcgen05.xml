<?xml version="1.0" encoding="UTF-8"?>
<refentry id="tcgen05" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>tcgen05</refname>
    <refpurpose>Use the fifth-generation tensor cores and their tensor memory</refpurpose>
    <refclass>PTX matrices</refclass>
    <x:entry name="tcgen05" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Multiplies matrices with the accumulator in tensor memory, a store of 512 columns by 128 lanes that ordinary
      loads cannot reach. A warp allocates columns, one thread starts <code>tcgen05.mma</code>,
      <code>tcgen05.commit</code> reports its end to an <link linkend="ptx:mbarrier"><code>mbarrier</code></link>, and
      <code>tcgen05.ld</code> brings the result into registers. Nearly all of it is asynchronous: even a load's
      registers are not valid before <code>tcgen05.wait::ld</code>.</para>
    <para>All that was allocated must be freed before the kernel ends, and a kernel must use one <code>.cta_group</code>
      throughout. The <code>sm_120</code> family does not have these instructions.</para>
    <para>By published results for <code>sm_100</code>, which clptx has not measured, <code>tcgen05.mma</code> adds all
      the floating-point products of a row and D at once, keeping 25 bits after the point of the largest. It rounds
      toward zero to <code>.f32</code>, and to nearest to <code>.f16</code>. The 4-bit block-scaled kinds keep 35
      bits.</para>
  </refsect1>
  <x:forms>
    <x:form name="tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32">Allocate columns of tensor memory</x:form>
    <x:form name="tcgen05.mma.cta_group::1.kind::f16">Start a multiplication of 16-bit floats</x:form>
    <x:form name="tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.b64">Signal an mbarrier when it is
      done</x:form>
    <x:form name="tcgen05.ld.sync.aligned.32x32b.x8.b32">Load eight columns into registers</x:form>
    <x:group forms=".alloc|.dealloc|.relinquish_alloc_permit" brief="Allocating"/>
    <x:group forms=".mma !.ws|.block_scale" brief="Multiplying">A is in shared memory, behind <code>descA</code>, or in
      tensor memory at <code>[a]</code>.</x:group>
    <x:group forms=".block_scale" brief="Multiplying with scale factors"/>
    <x:group forms=".ws" brief="Multiplying with B kept in place"/>
    <x:group forms=".ld !.red|.spcompress" brief="Loading into registers"/>
    <x:group forms=".red" brief="Loading with a reduction"/>
    <x:group forms=".ld" brief="Loading with compression"/>
    <x:group forms=".st" brief="Storing from registers"/>
    <x:group forms=".cp" brief="Copying from shared memory"/>
    <x:group forms=".shift" brief="Shifting rows"/>
    <x:group forms=".commit" brief="Signalling an mbarrier"/>
    <x:group forms=".wait*" brief="Waiting"/>
    <x:group forms=".fence*" brief="Ordering"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".alloc" brief="allocate columns, and write their address to shared memory"/>
    <x:modifier name=".dealloc" brief="free columns"/>
    <x:modifier name=".relinquish_alloc_permit" brief="promise that this block allocates no more"/>
    <x:modifier name=".ld" brief="load from tensor memory into registers"/>
    <x:modifier name=".st" brief="store registers to tensor memory"/>
    <x:modifier name=".cp" brief="copy from shared memory to tensor memory"/>
    <x:modifier name=".shift" brief="move the rows of a matrix down by one"/>
    <x:modifier name=".mma" brief="start a multiplication"/>
    <x:modifier name=".commit" brief="signal an mbarrier when earlier operations are done"/>
    <x:modifier name=".wait::ld" brief="wait for the thread's loads"/>
    <x:modifier name=".wait::st" brief="wait for the thread's stores"/>
    <x:modifier name=".fence::before_thread_sync" brief="order earlier operations before a synchronization"/>
    <x:modifier name=".fence::after_thread_sync" brief="order later operations after a synchronization"/>
    <x:modifier name=".exclusive" brief="take the tensor memory for this block alone"/>
    <x:modifier name=".red" brief="also reduce the loaded columns of each lane"/>
    <x:modifier name=".spcompress" brief="keep two of every four loaded values"/>
    <x:modifier name=".32x32b .16x64b .16x128b .16x256b .128x256b .4x256b .128x128b .64x128b .32x128b" brief="lanes, and
      bits in each lane"/>
    <x:modifier name=".16x32bx2" brief="two accesses of 16 lanes by 32 bits"/>
    <x:modifier name=".x*" brief="how often the shape repeats along the columns"/>
    <x:modifier name=".pack::16b" brief="pack 16 bits from each of two columns into a register"/>
    <x:modifier name=".unpack::16b" brief="spread the halves of a register over two columns"/>
    <x:modifier name=".warpx2::02_13 .warpx2::01_23" brief="copy each half of the data to a pair of warps"/>
    <x:modifier name=".warpx4" brief="copy the data to all four warps"/>
    <x:modifier name=".down" brief="toward higher lanes"/>
    <x:modifier name=".mbarrier::arrive::one" brief="arrive once on the mbarrier"/>
    <x:modifier name=".sync_restrict::shared::read::mma::a" brief="signal as soon as A has been read from shared
      memory"/>
    <x:modifier name=".ws" brief="keep B, the weights, in place between multiplications"/>
    <x:modifier name=".ashift" brief="also move the rows of A down by one"/>
    <x:modifier name=".block16 .block32" brief="the elements that share a scale factor"/>
    <x:modifier name=".decompress::lut::b" brief="look B's elements up in a table"/>
    <x:modifier name=".collector::*::fill" brief="keep this matrix in the collector buffer"/>
    <x:modifier name=".collector::*::use" brief="take this matrix from the collector buffer"/>
    <x:modifier name=".collector::*::lastuse" brief="take this matrix from the collector buffer, which is then free"/>
    <x:modifier name=".collector::*::discard" brief="do not keep this matrix; the default"/>
    <x:operand name="dst">Where in shared memory to write the address of the columns.</x:operand>
    <x:operand name="columns">The number of columns.</x:operand>
    <x:operand name="taddr">An address in tensor memory: the lane in the high 16 bits, and the column in the
      low.</x:operand>
    <x:operand name="r">This thread's registers, in braces.</x:operand>
    <x:operand name="offset">What to add to the address for the second access.</x:operand>
    <x:operand name="reduced">The minimum or maximum of the loaded values.</x:operand>
    <x:operand name="desc">The descriptor of the matrix in shared memory.</x:operand>
    <x:operand name="d">The address of the accumulator in tensor memory.</x:operand>
    <x:operand name="a">The address of A in tensor memory.</x:operand>
    <x:operand name="table">The address of B's look-up table in tensor memory.</x:operand>
    <x:operand name="idesc">The instruction descriptor, which holds the shape and the types.</x:operand>
    <x:operand name="disabled">A bit for each lane of D that stays unchanged.</x:operand>
    <x:operand name="accumulate">If false, the product replaces D instead of being added to it.</x:operand>
    <x:operand name="shiftD">D is first divided by 2 to this power.</x:operand>
    <x:operand name="scaleA scaleB">The address of that matrix's scale factors in tensor memory.</x:operand>
    <x:operand name="zeroColumns">The descriptor of a mask of B's columns that count as zero.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx" x:flags="sm_100a">
.reg .b32 %r&lt;3&gt;;

.shared .align 4 .b32 columns;
tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [columns], 32;
ld.shared.b32 %r1, [columns];
tcgen05.ld.sync.aligned.32x32b.x1.b32 {%r2}, [%r1];
tcgen05.wait::ld.sync.aligned;
tcgen05.dealloc.cta_group::1.sync.aligned.b32 %r1, 32;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:wgmma</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:mma</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:mbarrier</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: TensorCore 5th Generation Family Instructions</ulink></para>
  </refsect1>
</refentry>
