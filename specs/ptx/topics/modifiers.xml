<?xml version="1.0" encoding="UTF-8"?>
<refentry id="modifiers" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>PTX modifiers</refname>
    <refpurpose>The modifiers and types that many instructions share</refpurpose>
    <refclass>PTX topics</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>An instruction is an opcode followed by modifiers and types, each after a dot. Types keep their order, the
      result's first, but ptxas takes most other modifiers in any order: <code>add.f32.rn.ftz</code> is
      <code>add.rn.ftz.f32</code>. Writing one twice is an error.</para>
    <para>The same word can mean different things. <code>.sat</code> clamps a float to [0, 1] and an integer to its
      range, and <code>.lo</code> is the low half of a product in <link linkend="ptx:mul"><code>mul</code></link> and
      "lower than" in <link linkend="ptx:setp"><code>setp</code></link>. The page of each opcode gives the meanings that
      apply to it, and <code>clptx doc add.rn.ftz.f32</code> explains one form.</para>
  </refsect1>
  <x:glossary>
    <x:modifier name=".rn" forms="add|sub|mul" brief="round to nearest even, and never fuse">Round to the nearest value,
      and on a tie to the even one. Writing the mode also keeps ptxas from fusing the instruction into an
      <code>fma</code>.</x:modifier>
    <x:modifier name=".rn" brief="round to nearest even">Round to the nearest value, and on a tie to the even
      one.</x:modifier>
    <x:modifier name=".rz" brief="round toward zero">Round toward zero. A result too large for the type becomes the
      largest finite value, not an infinity.</x:modifier>
    <x:modifier name=".rm" brief="round toward negative infinity">Round down, toward negative infinity. CUDA spells it
      <code>_rd</code> and OpenCL <code>_rtn</code>.</x:modifier>
    <x:modifier name=".rp" brief="round toward positive infinity">Round up, toward positive infinity. CUDA spells it
      <code>_ru</code> and OpenCL <code>_rtp</code>.</x:modifier>
    <x:modifier name=".approx" brief="fast approximation">Use the hardware's fast approximation. The result is not
      correctly rounded, and can differ between GPU generations.</x:modifier>
    <x:modifier name=".ftz" forms="set|setp" brief="compare subnormals as zero">Flush subnormal inputs to a zero of the
      same sign before comparing, so that they equal zero and each other.</x:modifier>
    <x:modifier name=".ftz" brief="flush subnormal inputs and results to zero">Flush subnormal inputs and results to a
      zero of the same sign. As inputs are flushed too, a subnormal operand counts as zero even where the result would
      be normal.</x:modifier>
    <x:modifier name=".sat" forms="float" brief="clamp the result to [0, 1]">Clamp the result to [0, 1], not to the
      range of the type. NaN becomes +0.</x:modifier>
    <x:modifier name=".sat" brief="clamp to the type's range">Stop at the ends of the range of the type, where the
      result would otherwise wrap around.</x:modifier>
    <x:modifier name=".relu" forms="float" brief="clamp a negative result to 0">Replace a negative result by 0. NaN
      stays NaN, in its canonical encoding.</x:modifier>
    <x:modifier name=".relu" brief="clamp a negative result to 0"/>
    <x:modifier name=".NaN" brief="propagate NaN">Give NaN if any input is NaN. Without it NaN inputs are ignored,
      unless all are NaN.</x:modifier>
    <x:modifier name=".xorsign" brief="take the sign of the product">Give the result the exclusive or of the signs of
      <code>a</code> and <code>b</code>. It needs <code>.abs</code>, and does nothing to a NaN result.</x:modifier>
    <x:modifier name=".abs" brief="compare magnitudes">Work on the absolute values of the inputs.</x:modifier>
    <x:modifier name=".cc" brief="write the carry flag">Also write the carry, or for a subtraction the borrow, to the
      flag that <code>addc</code>, <code>subc</code> and <code>madc</code> read.</x:modifier>
    <x:modifier name=".lo" forms="set|setp" brief="lower: unsigned a &lt; b"/>
    <x:modifier name=".hi" forms="set|setp" brief="higher: unsigned a &gt; b"/>
    <x:modifier name=".ls" brief="lower or same: unsigned a &lt;= b"/>
    <x:modifier name=".hs" brief="higher or same: unsigned a &gt;= b"/>
    <x:modifier name=".lo" brief="keep the low half of the product">Keep the low half of the double-width product, as
      C's <code>*</code> does. It is the same for signed and unsigned types.</x:modifier>
    <x:modifier name=".hi" brief="keep the high half of the product">Keep the high half of the double-width product.
      Here signed and unsigned types differ.</x:modifier>
    <x:modifier name=".wide" brief="keep the whole product">Keep the whole product, in a register twice as wide as the
      type.</x:modifier>
    <x:modifier name=".eq" forms="float" brief="equal; false for NaN">True if <code>a == b</code>. NaN equals nothing,
      and -0 equals +0.</x:modifier>
    <x:modifier name=".ne" forms="float" brief="not equal; false for NaN">True if the values differ and neither is NaN.
      C's <code>!=</code> is <code>.neu</code>, not this.</x:modifier>
    <x:modifier name=".lt" forms="float" brief="less than; false for NaN"/>
    <x:modifier name=".le" forms="float" brief="less than or equal; false for NaN"/>
    <x:modifier name=".gt" forms="float" brief="greater than; false for NaN"/>
    <x:modifier name=".ge" forms="float" brief="greater than or equal; false for NaN"/>
    <x:modifier name=".eq" brief="equal"/>
    <x:modifier name=".ne" brief="not equal"/>
    <x:modifier name=".lt" brief="less than"/>
    <x:modifier name=".le" brief="less than or equal"/>
    <x:modifier name=".gt" brief="greater than"/>
    <x:modifier name=".ge" brief="greater than or equal"/>
    <x:modifier name=".equ" brief="equal, or either is NaN"/>
    <x:modifier name=".neu" brief="not equal, or either is NaN">True if the values differ or either is NaN, as C's
      <code>!=</code> is.</x:modifier>
    <x:modifier name=".ltu" brief="less than, or either is NaN">True if <code>a &lt; b</code> or either is NaN: the
      negation of <code>.ge</code>.</x:modifier>
    <x:modifier name=".leu" brief="less than or equal, or either is NaN">True if <code>a &lt;= b</code> or either is
      NaN: the negation of <code>.gt</code>.</x:modifier>
    <x:modifier name=".gtu" brief="greater than, or either is NaN">True if <code>a &gt; b</code> or either is NaN: the
      negation of <code>.le</code>.</x:modifier>
    <x:modifier name=".geu" brief="greater than or equal, or either is NaN">True if <code>a &gt;= b</code> or either is
      NaN: the negation of <code>.lt</code>.</x:modifier>
    <x:modifier name=".num" brief="neither is NaN"/>
    <x:modifier name=".nan" brief="either is NaN"/>
    <x:modifier name=".and" forms="set|setp" brief="true only if predicate c is true too"/>
    <x:modifier name=".or" forms="set|setp" brief="true also if predicate c is true"/>
    <x:modifier name=".xor" forms="set|setp" brief="negated if predicate c is true"/>
    <x:modifier name=".add" forms="vadd|vsub|vabsdiff|vmin|vmax|vshl|vshr|vset" brief="then add c"/>
    <x:modifier name=".min" forms="vadd|vsub|vabsdiff|vmin|vmax|vshl|vshr|vset"
      brief="then take the smaller of the result and c"/>
    <x:modifier name=".max" forms="vadd|vsub|vabsdiff|vmin|vmax|vshl|vshr|vset"
      brief="then take the larger of the result and c"/>
    <x:modifier name=".add" forms="atom|red .f32" brief="add, rounding to nearest even">Add, rounding to nearest even.
      In global memory this flushes subnormal inputs and results to zero, and in shared memory it does not.</x:modifier>
    <x:modifier name=".add" brief="combine by addition"/>
    <x:modifier name=".min" brief="keep the minimum"/>
    <x:modifier name=".max" brief="keep the maximum"/>
    <x:modifier name=".and" brief="combine by bitwise and"/>
    <x:modifier name=".or" brief="combine by bitwise or"/>
    <x:modifier name=".xor" brief="combine by bitwise exclusive or"/>
    <x:modifier name=".inc" brief="increment, wrapping to 0 after the operand">Store
      <code>old &gt;= b ? 0 : old + 1</code>. The operand is the limit, not the step.</x:modifier>
    <x:modifier name=".dec" brief="decrement, wrapping from 0 to the operand">Store <code>b</code> if the old value is 0
      or above <code>b</code>, and otherwise the old value less 1. The operand is the limit, not the step.</x:modifier>
    <x:modifier name=".noftz" brief="keep subnormals">Keep subnormal inputs and results. The 16-bit floating-point forms
      require it.</x:modifier>
    <x:modifier name=".clamp" forms="suld|sust|sured" brief="out of bounds: use the nearest element"/>
    <x:modifier name=".trap" brief="out of bounds: abort the kernel"/>
    <x:modifier name=".zero" brief="out of bounds: read 0, or drop the write"/>
    <x:modifier name=".clamp" brief="treat a count above 32 as 32"/>
    <x:modifier name=".wrap" brief="take the count modulo 32"/>
    <x:modifier name=".uni" brief="the same for the whole warp">Promises that all active threads of the warp go the same
      way. Nothing checks it.</x:modifier>
    <x:modifier name=".sync" forms="shfl|vote|match|redux|elect" brief="wait for the lanes in membermask">Wait until
      every lane in <code>membermask</code> that has not exited runs the same operation with the same mask.</x:modifier>
    <x:modifier name=".sync" brief="wait for the rest of the warp"/>
    <x:modifier name=".aligned" brief="every thread of the warp runs this very instruction">Promises that all threads of
      the warp run this very instruction. Under a condition that differs between them, the behaviour is
      undefined.</x:modifier>
    <x:modifier name=".v2" brief="a vector of 2 elements">Two elements at once, written in braces. An address must be
      aligned to the whole vector.</x:modifier>
    <x:modifier name=".v4" brief="a vector of 4 elements">Four elements at once, written in braces. An address must be
      aligned to the whole vector.</x:modifier>
    <x:modifier name=".v8" brief="a vector of 8 elements">Eight elements at once, written in braces. An address must be
      aligned to the whole vector.</x:modifier>
    <x:modifier name=".global" brief="global memory">Global memory, which all threads and the host share.</x:modifier>
    <x:modifier name=".shared .shared::cta" brief="this block's shared memory">The shared memory of the thread's own
      block. The address is an offset within it, not a generic pointer.</x:modifier>
    <x:modifier name=".shared::cluster" brief="shared memory of any block in the cluster"/>
    <x:modifier name=".local" brief="the thread's own local memory"/>
    <x:modifier name=".const" brief="read-only constant memory"/>
    <x:modifier name=".param" brief="a parameter of the kernel or of a call"/>
    <x:modifier name=".param::entry" brief="a parameter of the kernel"/>
    <x:modifier name=".param::func" brief="a parameter or result of a device function"/>
    <x:modifier name=".tex" brief="the deprecated space of texture references">The deprecated state space of texture
      references. Declare them as <code>.global .texref</code> instead.</x:modifier>
    <x:modifier name=".weak" brief="no synchronization (the default)">An ordinary access, which the compiler may merge,
      move or drop. Racing with another thread's write is undefined.</x:modifier>
    <x:modifier name=".volatile" brief="never merged or dropped">The access is really made each time. Like
      <code>.relaxed.sys</code>, it orders no other access.</x:modifier>
    <x:modifier name=".relaxed" brief="atomic, but orders nothing else">Threads within the scope may race with it, but
      it gives other accesses no order.</x:modifier>
    <x:modifier name=".acquire" brief="later accesses stay after it">Once it reads what a release wrote, later accesses
      see everything that came before that release.</x:modifier>
    <x:modifier name=".release" brief="earlier accesses stay before it">A thread that acquires what this writes also
      sees everything that this thread did before it.</x:modifier>
    <x:modifier name=".acq_rel" brief="both acquire and release"/>
    <x:modifier name=".mmio" brief="access a device register exactly as written">For memory-mapped devices: the access
      is made exactly once, and is not combined with another or served from a cache.</x:modifier>
    <x:modifier name=".cta" brief="scope: the thread block">Synchronizes with threads of the same block
      only.</x:modifier>
    <x:modifier name=".cluster" brief="scope: the cluster">Synchronizes with threads of the blocks in the same
      cluster.</x:modifier>
    <x:modifier name=".gpu" brief="scope: this GPU">Synchronizes with all threads on this GPU, but not with the host or
      other GPUs.</x:modifier>
    <x:modifier name=".sys" brief="scope: the whole system">Synchronizes with every GPU and with the host.</x:modifier>
    <x:modifier name=".ca" brief="cache in L1 and L2"/>
    <x:modifier name=".cg" brief="cache in L2 only"/>
    <x:modifier name=".cs" brief="streaming: used once, so evict it early"/>
    <x:modifier name=".lu" brief="last use: the line need not be written back"/>
    <x:modifier name=".cv" brief="fetch again, ignoring cached system memory"/>
    <x:modifier name=".wb" brief="write back (the default)"/>
    <x:modifier name=".wt" brief="write through L2 to system memory"/>
    <x:modifier name=".L1::evict_normal" brief="normal priority in L1"/>
    <x:modifier name=".L1::evict_first" brief="leave L1 first"/>
    <x:modifier name=".L1::evict_last" brief="leave L1 last"/>
    <x:modifier name=".L1::evict_unchanged" brief="keep the line's priority in L1"/>
    <x:modifier name=".L1::no_allocate" brief="take no line in L1"/>
    <x:modifier name=".L2::evict_normal" brief="normal priority in L2"/>
    <x:modifier name=".L2::evict_first" brief="leave L2 first"/>
    <x:modifier name=".L2::evict_last" brief="leave L2 last"/>
    <x:modifier name=".L2::evict_unchanged" brief="keep the line's priority in L2"/>
    <x:modifier name=".L2::cache_hint" brief="take a cache policy operand">Take a last operand from
      <code>createpolicy</code>, as a hint on how long L2 should keep the data.</x:modifier>
    <x:modifier name=".L2::64B .L2::128B .L2::256B" brief="also prefetch this many bytes into L2"/>
    <x:modifier name=".L1" brief="the L1 cache"/>
    <x:modifier name=".L2" brief="the L2 cache"/>
    <x:modifier name=".async" brief="return before the operation is done"/>
    <x:modifier name=".mbarrier::complete_tx::bytes" brief="signal an mbarrier when done">When done, subtract the number
      of bytes from the transaction count of the mbarrier operand.</x:modifier>
    <x:modifier name=".bulk_group" brief="complete as part of a bulk group">Wait for it with
      <code>cp.async.bulk.commit_group</code> and <code>cp.async.bulk.wait_group</code>.</x:modifier>
    <x:modifier name=".proxy" brief="order accesses made by different paths">Order accesses that reach the same memory
      by different paths, which an ordinary fence does not.</x:modifier>
    <x:modifier name=".alias" brief="between two virtual addresses of the same memory"/>
    <x:modifier name=".tensormap::generic" brief="from ordinary writes to reads of a tensor map"/>
    <x:modifier name=".m*n*" forms="ldmatrix|stmatrix|movmatrix" brief="rows and columns of each matrix"/>
    <x:modifier name=".m8n* .m16n* .m32n* .m64n*" brief="the shape: A is m by k, and B is k by n"/>
    <x:modifier name=".row" brief="row-major layout"/>
    <x:modifier name=".col" brief="column-major layout"/>
    <x:modifier name=".trans" brief="transpose each matrix"/>
    <x:modifier name=".x1 .x2 .x4" forms="ldmatrix|stmatrix" brief="the number of matrices"/>
    <x:modifier name=".sp .sp::ordered_metadata" brief="matrix A is structurally sparse"/>
    <x:modifier name=".satfinite" forms="mma|wmma|wgmma" brief="clamp an integer sum that overflows"/>
    <x:modifier name=".1d .2d .3d .4d .5d" brief="the number of dimensions"/>
    <x:modifier name=".a1d .a2d" brief="an array of layers; the index comes first"/>
    <x:modifier name=".cube" brief="a cube map"/>
    <x:modifier name=".acube" brief="an array of cube maps"/>
    <x:modifier name=".2dms .a2dms" brief="a multisampled texture, or an array of them"/>
    <x:modifier name=".width .height .depth" brief="the extent, in elements"/>
    <x:modifier name=".channel_data_type .channel_order" brief="the element format, as the host API numbers it"/>
    <x:modifier name=".array_size" brief="the number of layers, or 0 if it is no array"/>
    <x:modifier name=".satfinite" forms="add|sub|mul|fma" brief="give the largest finite value on overflow"/>
    <x:modifier name=".popc" forms="mma|wmma|wgmma" brief="sum the bits that the logical operation leaves set"/>
    <x:modifier name=".kind::f16" brief="half or bfloat16 elements"/>
    <x:modifier name=".kind::tf32" brief="tf32 elements"/>
    <x:modifier name=".kind::i8" brief="8-bit integer elements"/>
    <x:modifier name=".kind::ti16" brief="16-bit integer elements"/>
    <x:modifier name=".kind::f8f6f4" brief="8-, 6- or 4-bit floats"/>
    <x:modifier name=".kind::mxf8f6f4" brief="8-, 6- or 4-bit floats, scaled in blocks"/>
    <x:modifier name=".kind::mxf4" brief="packed 4-bit floats, scaled in blocks by powers of two"/>
    <x:modifier name=".kind::mxf4nvf4" brief="packed 4-bit floats, scaled in blocks, with a choice of block and scale
      type"/>
    <x:modifier name=".block_scale" brief="multiply each block of A and of B by a scale factor"/>
    <x:modifier name=".scale_vec::*" brief="the scale factors for each row of A and each column of B"/>
    <x:modifier name=".sp::*:*" brief="so many elements kept out of so many"/>
    <x:modifier name=".x*" forms="spcompress|spdecompress" brief="how often the operation repeats"/>
    <x:modifier name=".cta_group::1" brief="work within one block"/>
    <x:modifier name=".cta_group::2" brief="work across a pair of blocks"/>
    <x:modifier name=".multicast::cluster .multicast::cluster::16b" brief="act on the blocks of the cluster that a
      16-bit mask names"/>
    <x:modifier name=".multicast::cluster::32b" brief="act on the blocks of the cluster that a 32-bit mask names"/>
    <x:modifier name=".bulk" brief="on a range of bytes, issued by one thread"/>
    <x:modifier name=".cp_mask" brief="copy only some bytes of every 16"/>
    <x:modifier name=".tensor" brief="on a tile that a tensor map describes"/>
    <x:modifier name=".tile .tiled" brief="keep the tile's layout; the default"/>
    <x:modifier name=".tile::gather4" brief="gather four rows of a 2D tensor"/>
    <x:modifier name=".tile::scatter4" brief="scatter to four rows of a 2D tensor"/>
    <x:modifier name=".im2col" brief="unroll the pixels of a convolution's window into a column"/>
    <x:modifier name=".im2col::w .im2col::w::128" brief="the same as .im2col, along the width alone"/>
    <x:modifier name=".im2col_no_offs .im2col_no_offs::w" brief="the layout of .im2col, without offsets"/>
    <x:modifier name=".override::global_address" brief="use another address than the tensor map's"/>
    <x:modifier name=".override::global_dim" brief="use another size than the tensor map's"/>
    <x:modifier name=".override::global_dim_stride" brief="use other sizes and strides than the tensor map's"/>
    <x:modifier name=".mbarrier::report::disabled" brief="report nothing but completion to the mbarrier"/>
    <x:modifier name=".mbarrier::report::validity::*" brief="report to the mbarrier if the data has this pattern"/>
    <x:modifier name=".acc::f32" brief="accumulate in single precision"/>
    <x:modifier name=".acc::f16" brief="accumulate in half precision"/>
    <x:type name=".pred" brief="predicate: true or false"/>
    <x:type name=".b1" brief="single bits"/>
    <x:type name=".b8" brief="8 untyped bits"/>
    <x:type name=".b16" brief="16 untyped bits"/>
    <x:type name=".b32" brief="32 untyped bits"/>
    <x:type name=".b64" brief="64 untyped bits"/>
    <x:type name=".b128" brief="128 untyped bits"/>
    <x:type name=".b1024" brief="a 128-byte tensor map"/>
    <x:type name=".u2" brief="unsigned 2-bit integer"/>
    <x:type name=".u4" brief="unsigned 4-bit integer"/>
    <x:type name=".u8" brief="unsigned 8-bit integer"/>
    <x:type name=".u16" brief="unsigned 16-bit integer"/>
    <x:type name=".u32" brief="unsigned 32-bit integer"/>
    <x:type name=".u64" brief="unsigned 64-bit integer"/>
    <x:type name=".s2" brief="signed 2-bit integer"/>
    <x:type name=".s4" brief="signed 4-bit integer"/>
    <x:type name=".s8" brief="signed 8-bit integer"/>
    <x:type name=".s16" brief="signed 16-bit integer"/>
    <x:type name=".s32" brief="signed 32-bit integer"/>
    <x:type name=".s64" brief="signed 64-bit integer"/>
    <x:type name=".u16x2" brief="two unsigned 16-bit integers in 32 bits"/>
    <x:type name=".s16x2" brief="two signed 16-bit integers in 32 bits"/>
    <x:type name=".f16" brief="half precision">Half precision: 11 significant bits, and at most 65504.</x:type>
    <x:type name=".f16x2" brief="two halves in 32 bits"/>
    <x:type name=".bf16" brief="bfloat16">The bfloat16 format: the exponent range of <code>.f32</code> with 8
      significant bits, in a <code>.b16</code> register.</x:type>
    <x:type name=".bf16x2" brief="two bfloat16 values in 32 bits"/>
    <x:type name=".tf32" brief="TensorFloat-32">TensorFloat-32: the exponent range of <code>.f32</code> with at least 11
      significant bits, in a <code>.b32</code> register.</x:type>
    <x:type name=".f32" brief="single precision"/>
    <x:type name=".f32x2" brief="two floats in 64 bits"/>
    <x:type name=".f64" brief="double precision"/>
    <x:type name=".e4m3" brief="8-bit float, at most 448, with no infinity"/>
    <x:type name=".e5m2" brief="8-bit float, at most 57344"/>
    <x:type name=".e4m3x2" brief="two 8-bit floats, each at most 448, with no infinity"/>
    <x:type name=".e5m2x2" brief="two 8-bit floats, each at most 57344"/>
    <x:type name=".e4m3x4" brief="four 8-bit floats, each at most 448, with no infinity"/>
    <x:type name=".e5m2x4" brief="four 8-bit floats, each at most 57344"/>
    <x:type name=".e2m3 .e2m3x2 .e2m3x4" brief="6-bit floats, one to a byte: at most 7.5, with no infinity or NaN"/>
    <x:type name=".e3m2 .e3m2x2 .e3m2x4" brief="6-bit floats, one to a byte: at most 28, with no infinity or NaN"/>
    <x:type name=".e2m1 .e2m1x2 .e2m1x4" brief="4-bit floats: at most 6, with no infinity or NaN"/>
    <x:type name=".ue8m0 .ue8m0x2 .ue8m0x4" brief="8-bit powers of two, used as scale factors"/>
    <x:type name=".e2m1p4x4" brief="four .e2m1 floats, each in the low half of a byte"/>
    <x:type name=".ue4m3" brief="an .e4m3 without a sign, used as a scale factor"/>
    <x:type name=".ue5m3x2" brief="two unsigned 8-bit floats with 5 bits of exponent, used as scale factors"/>
    <x:type name=".s2f6x2" brief="two signed 8-bit fixed-point numbers with 6 bits of fraction"/>
    <x:type name=".u8x4" brief="four unsigned 8-bit integers in 32 bits"/>
    <x:type name=".s8x4" brief="four signed 8-bit integers in 32 bits"/>
    <x:type name=".b2" brief="2 bits"/>
    <x:type name=".b4" brief="4 bits"/>
    <x:type name=".b8x16" brief="16 elements, unpacked to a byte each"/>
    <x:type name=".b6x16_p32" brief="16 packed 6-bit elements, and 32 bits of padding"/>
    <x:type name=".b4x16_p64" brief="16 packed 4-bit elements, and 64 bits of padding"/>
    <x:type name=".texref" brief="a texture"/>
    <x:type name=".samplerref" brief="a sampler"/>
    <x:type name=".surfref" brief="a surface"/>
    <x:operand name="d">Receives the result.</x:operand>
    <x:operand name="a" forms="abs|neg|not|cnot|rcp|sqrt|rsqrt|lg2|ex2|tanh|popc|clz|bfind|brev|testp">The
      argument.</x:operand>
    <x:operand name="a b" forms="mul|mul24|fma|mad|madc|mad24">The factors.</x:operand>
    <x:operand name="c" forms="fma|mad|madc|mad24">The value to add to the product.</x:operand>
    <x:operand name="a b" forms="set|setp">The values to compare, <code>a</code> on the left.</x:operand>
    <x:operand name="c" forms="set|setp">The predicate to combine the comparison with. <code>!</code> before it negates
      it.</x:operand>
    <x:operand name="a" forms="sub|subc">The value to subtract from.</x:operand>
    <x:operand name="b c" forms="sub|subc">The value to subtract.</x:operand>
    <x:operand name="a" forms="div|rem">The dividend.</x:operand>
    <x:operand name="b" forms="div|rem">The divisor.</x:operand>
    <x:operand name="a" forms="shl|shr">The value to shift.</x:operand>
    <x:operand name="b" forms="shl|shr">The number of bits, always as 32 unsigned bits.</x:operand>
    <x:operand name="a" forms="ld|ldu|st|atom|red|multimem|prefetch|prefetchu|applypriority|discard">The address, in
      brackets: a register, a variable or a constant, with an optional offset in bytes.</x:operand>
    <x:operand name="a b c" forms="add|addc|min|max|and|or|xor">The operands.</x:operand>
    <x:operand name="membermask">A bit for each lane that takes part, the thread's own among them.</x:operand>
    <x:operand name="policy">A cache policy from <code>createpolicy</code>.</x:operand>
    <x:operand name="mbar">The address of the mbarrier that learns of the completion.</x:operand>
    <x:note forms="add|sub|mul float !.rn|.rz|.rm|.rp" brief="No rounding modifier">Rounds to nearest even, but ptxas
      may fuse a bare <code>mul</code> and a bare <code>add</code> or <code>sub</code> into one <code>fma</code>, which
      skips the rounding of the product. Write <code>.rn</code> where the result must not change.</x:note>
    <x:note forms="add|sub|mul|fma|mad|div|rcp|sqrt|rsqrt|lg2|ex2|min|max|abs|neg|setp .f32|.f32x2 !.ftz"
      brief="No .ftz">Subnormal inputs and results are kept.</x:note>
    <x:note forms="add|sub|mul|mad integer !.sat|.wide|.hi" brief="Overflow">The result wraps around, for signed types
      too.</x:note>
    <x:note forms="!cvt|atom|red|multimem|mma|wmma|wgmma|tex .f16x2|.bf16x2|.f32x2|.u16x2|.s16x2" brief="Packed">The low
      and the high halves of the registers are worked on separately.</x:note>
    <x:note forms="ld|ldu|st|atom|red !.global|.shared*|.local|.const|.param*" brief="No state space">The address is
      generic, as a C++ pointer is. An address that <code>mov</code> took from a variable is not: convert it with
      <code>cvta</code>.</x:note>
    <x:note forms="atom|red !.relaxed|.acquire|.release|.acq_rel" brief="No memory order">It is <code>.relaxed</code>:
      atomic, but no other access is ordered by it.</x:note>
    <x:note forms="atom|red !.cta|.cluster|.gpu|.sys" brief="No scope">It is <code>.gpu</code>: not atomic against the
      host or another GPU.</x:note>
    <x:operand name="ctaMask">A bit for each block of the cluster that takes part, by rank.</x:operand>
    <x:operand name="byteMask">A bit for each byte of a 16-byte piece.</x:operand>
    <x:operand name="map">The generic address of the tensor map.</x:operand>
    <x:operand name="coords" forms="cp|applypriority|fabric">Where the tile starts, in elements, with the innermost
      dimension first.</x:operand>
    <x:operand name="rows">The column, and then the four rows.</x:operand>
    <x:operand name="offsets">The position within the filter, for each spatial dimension.</x:operand>
    <x:operand name="halo">The width of the halo, and the offset along the width.</x:operand>
    <x:operand name="base">The address that replaces the tensor map's.</x:operand>
    <x:operand name="sizes">The sizes that replace the tensor map's.</x:operand>
    <x:operand name="strides">The low bits of the strides that replace the tensor map's.</x:operand>
    <x:operand name="highStrides">The high bits of those strides, four for each.</x:operand>
    <x:operand name="endpoint">The number of a logical endpoint.</x:operand>
    <x:operand name="offset" forms="fabric|createpolicy">The offset in bytes within the endpoint.</x:operand>
    <x:operand name="counter">With <code>.counted::bytes</code>, the offset of the counter within the
      endpoint.</x:operand>
    <x:operand name="metadata" forms="mma|wgmma|tcgen05|spcompress|spdecompress">Which elements the sparse matrix has
      kept.</x:operand>
    <x:operand name="selector">Which threads of each group of four supply the metadata.</x:operand>
    <x:operand name="descA descB">The descriptor of that matrix in shared memory: its address, strides and
      swizzling.</x:operand>
    <x:operand name="texture">The texture, or a register with its handle.</x:operand>
    <x:operand name="sampler">The sampler, in a module with <code>texmode_independent</code>.</x:operand>
    <x:operand name="surface">The surface, or a register with its handle.</x:operand>
    <x:operand name="coords">The coordinates. In an array the layer comes first, and three are written as
      four.</x:operand>
    <x:operand name="offset" forms="tex|tld4">Whole texels to add to the coordinates, from -8 to 7.</x:operand>
    <x:operand name="depth">The depth to compare the texels with.</x:operand>
    <x:operand name="a c" forms="add|sub|mul">The values to combine.</x:operand>
  </x:glossary>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:rounding</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:types</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:state-spaces</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:memory-order</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Instruction Set</ulink></para>
  </refsect1>
</refentry>
