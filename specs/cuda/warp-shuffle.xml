<?xml version="1.0" encoding="UTF-8"?>
<refentry id="warp-shuffle" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__shfl_sync and its kin</refname>
    <refpurpose>Read a value from another lane of the warp</refpurpose>
    <refclass>CUDA warps</refclass>
    <x:entry name="__shfl_sync">Read a value from any lane</x:entry>
    <x:entry name="__shfl_up_sync">Read a value from a lower lane</x:entry>
    <x:entry name="__shfl_down_sync">Read a value from a higher lane</x:entry>
    <x:entry name="__shfl_xor_sync">
      Read a value from the lane whose number is this one's with some bits flipped
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      int __shfl_sync(unsigned int mask, int value, int source_lane, int width);
      unsigned int __shfl_sync(unsigned int mask, unsigned int value, int source_lane, int width);
      float __shfl_sync(unsigned int mask, float value, int source_lane, int width);
      long long __shfl_sync(unsigned int mask, long long value, int source_lane, int width);
      unsigned long long __shfl_sync(unsigned int mask, unsigned long long value, int source_lane, int width);
      double __shfl_sync(unsigned int mask, double value, int source_lane, int width);
      long __shfl_sync(unsigned int mask, long value, int source_lane, int width);
      unsigned long __shfl_sync(unsigned int mask, unsigned long value, int source_lane, int width);
      __half2 __shfl_sync(unsigned int mask, __half2 value, int source_lane, int width);
      __half __shfl_sync(unsigned int mask, __half value, int source_lane, int width);
      __nv_bfloat162 __shfl_sync(unsigned int mask, __nv_bfloat162 value, int source_lane, int width);
      __nv_bfloat16 __shfl_sync(unsigned int mask, __nv_bfloat16 value, int source_lane, int width);
      int __shfl_up_sync(unsigned int mask, int value, unsigned int delta, int width);
      unsigned int __shfl_up_sync(unsigned int mask, unsigned int value, unsigned int delta, int width);
      float __shfl_up_sync(unsigned int mask, float value, unsigned int delta, int width);
      long long __shfl_up_sync(unsigned int mask, long long value, unsigned int delta, int width);
      unsigned long long __shfl_up_sync(unsigned int mask, unsigned long long value, unsigned int delta, int width);
      double __shfl_up_sync(unsigned int mask, double value, unsigned int delta, int width);
      long __shfl_up_sync(unsigned int mask, long value, unsigned int delta, int width);
      unsigned long __shfl_up_sync(unsigned int mask, unsigned long value, unsigned int delta, int width);
      __half2 __shfl_up_sync(unsigned int mask, __half2 value, unsigned int delta, int width);
      __half __shfl_up_sync(unsigned int mask, __half value, unsigned int delta, int width);
      __nv_bfloat162 __shfl_up_sync(unsigned int mask, __nv_bfloat162 value, unsigned int delta, int width);
      __nv_bfloat16 __shfl_up_sync(unsigned int mask, __nv_bfloat16 value, unsigned int delta, int width);
      int __shfl_down_sync(unsigned int mask, int value, unsigned int delta, int width);
      unsigned int __shfl_down_sync(unsigned int mask, unsigned int value, unsigned int delta, int width);
      float __shfl_down_sync(unsigned int mask, float value, unsigned int delta, int width);
      long long __shfl_down_sync(unsigned int mask, long long value, unsigned int delta, int width);
      unsigned long long __shfl_down_sync(unsigned int mask, unsigned long long value, unsigned int delta, int width);
      double __shfl_down_sync(unsigned int mask, double value, unsigned int delta, int width);
      long __shfl_down_sync(unsigned int mask, long value, unsigned int delta, int width);
      unsigned long __shfl_down_sync(unsigned int mask, unsigned long value, unsigned int delta, int width);
      __half2 __shfl_down_sync(unsigned int mask, __half2 value, unsigned int delta, int width);
      __half __shfl_down_sync(unsigned int mask, __half value, unsigned int delta, int width);
      __nv_bfloat162 __shfl_down_sync(unsigned int mask, __nv_bfloat162 value, unsigned int delta, int width);
      __nv_bfloat16 __shfl_down_sync(unsigned int mask, __nv_bfloat16 value, unsigned int delta, int width);
      int __shfl_xor_sync(unsigned int mask, int value, int lane_mask, int width);
      unsigned int __shfl_xor_sync(unsigned int mask, unsigned int value, int lane_mask, int width);
      float __shfl_xor_sync(unsigned int mask, float value, int lane_mask, int width);
      long long __shfl_xor_sync(unsigned int mask, long long value, int lane_mask, int width);
      unsigned long long __shfl_xor_sync(unsigned int mask, unsigned long long value, int lane_mask, int width);
      double __shfl_xor_sync(unsigned int mask, double value, int lane_mask, int width);
      long __shfl_xor_sync(unsigned int mask, long value, int lane_mask, int width);
      unsigned long __shfl_xor_sync(unsigned int mask, unsigned long value, int lane_mask, int width);
      __half2 __shfl_xor_sync(unsigned int mask, __half2 value, int lane_mask, int width);
      __half __shfl_xor_sync(unsigned int mask, __half value, int lane_mask, int width);
      __nv_bfloat162 __shfl_xor_sync(unsigned int mask, __nv_bfloat162 value, int lane_mask, int width);
      __nv_bfloat16 __shfl_xor_sync(unsigned int mask, __nv_bfloat16 value, int lane_mask, int width);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Every lane named in <parameter>mask</parameter> must make the same call with the same mask, and the result is
      undefined if the source lane does not take part. So shuffle ahead of a branch, not inside it. A shuffle orders no
      memory accesses.</para>
    <para><parameter>width</parameter> can be left out, and is then 32. A smaller power of two cuts the warp into
      segments that shuffle separately. <code>__shfl_sync</code> takes its lane modulo the width. With <code>_up</code>
      and <code>_down</code>, a lane whose source lies outside its segment gets its own value back, not 0.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__shfl_sync" ptx="shfl.sync.idx.b32"/>
    <x:equivalent function="__shfl_sync" ptx="shfl.sync.idx.b32"/>
    <x:equivalent function="__shfl_sync" ptx="shfl.sync.idx.b32"/>
    <x:equivalent function="__shfl_sync" ptx="shfl.sync.idx.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_sync" ptx="shfl.sync.idx.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_sync" ptx="shfl.sync.idx.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_sync" ptx="shfl.sync.idx.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_sync" ptx="shfl.sync.idx.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_sync" ptx="shfl.sync.idx.b32"/>
    <x:equivalent function="__shfl_sync" ptx="shfl.sync.idx.b32"/>
    <x:equivalent function="__shfl_sync" ptx="shfl.sync.idx.b32"/>
    <x:equivalent function="__shfl_sync" ptx="shfl.sync.idx.b32"/>
    <x:equivalent function="__shfl_up_sync" ptx="shfl.sync.up.b32"/>
    <x:equivalent function="__shfl_up_sync" ptx="shfl.sync.up.b32"/>
    <x:equivalent function="__shfl_up_sync" ptx="shfl.sync.up.b32"/>
    <x:equivalent function="__shfl_up_sync" ptx="shfl.sync.up.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_up_sync" ptx="shfl.sync.up.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_up_sync" ptx="shfl.sync.up.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_up_sync" ptx="shfl.sync.up.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_up_sync" ptx="shfl.sync.up.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_up_sync" ptx="shfl.sync.up.b32"/>
    <x:equivalent function="__shfl_up_sync" ptx="shfl.sync.up.b32"/>
    <x:equivalent function="__shfl_up_sync" ptx="shfl.sync.up.b32"/>
    <x:equivalent function="__shfl_up_sync" ptx="shfl.sync.up.b32"/>
    <x:equivalent function="__shfl_down_sync" ptx="shfl.sync.down.b32"/>
    <x:equivalent function="__shfl_down_sync" ptx="shfl.sync.down.b32"/>
    <x:equivalent function="__shfl_down_sync" ptx="shfl.sync.down.b32"/>
    <x:equivalent function="__shfl_down_sync" ptx="shfl.sync.down.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_down_sync" ptx="shfl.sync.down.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_down_sync" ptx="shfl.sync.down.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_down_sync" ptx="shfl.sync.down.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_down_sync" ptx="shfl.sync.down.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_down_sync" ptx="shfl.sync.down.b32"/>
    <x:equivalent function="__shfl_down_sync" ptx="shfl.sync.down.b32"/>
    <x:equivalent function="__shfl_down_sync" ptx="shfl.sync.down.b32"/>
    <x:equivalent function="__shfl_down_sync" ptx="shfl.sync.down.b32"/>
    <x:equivalent function="__shfl_xor_sync" ptx="shfl.sync.bfly.b32"/>
    <x:equivalent function="__shfl_xor_sync" ptx="shfl.sync.bfly.b32"/>
    <x:equivalent function="__shfl_xor_sync" ptx="shfl.sync.bfly.b32"/>
    <x:equivalent function="__shfl_xor_sync" ptx="shfl.sync.bfly.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_xor_sync" ptx="shfl.sync.bfly.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_xor_sync" ptx="shfl.sync.bfly.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_xor_sync" ptx="shfl.sync.bfly.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_xor_sync" ptx="shfl.sync.bfly.b32">A 64-bit value takes two.</x:equivalent>
    <x:equivalent function="__shfl_xor_sync" ptx="shfl.sync.bfly.b32"/>
    <x:equivalent function="__shfl_xor_sync" ptx="shfl.sync.bfly.b32"/>
    <x:equivalent function="__shfl_xor_sync" ptx="shfl.sync.bfly.b32"/>
    <x:equivalent function="__shfl_xor_sync" ptx="shfl.sync.bfly.b32"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
// Leaves the sum of a full warp in every lane.
__device__ float warp_sum(float x) {
  for (int distance = 16; distance &gt; 0; distance /= 2)
    x += __shfl_xor_sync(0xffffffff, x, distance);
  return x;
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:shfl</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:warp-vote</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:warp-reduce</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_shuffle</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
