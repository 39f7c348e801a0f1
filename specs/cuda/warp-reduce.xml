<?xml version="1.0" encoding="UTF-8"?>
<refentry id="warp-reduce" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__reduce_add_sync and its kin</refname>
    <refpurpose>Combine a 32-bit integer across the lanes of a warp</refpurpose>
    <refclass>CUDA warps</refclass>
    <x:entry name="__reduce_add_sync">Sum of an integer across lanes</x:entry>
    <x:entry name="__reduce_min_sync">Minimum of an integer across lanes</x:entry>
    <x:entry name="__reduce_max_sync">Maximum of an integer across lanes</x:entry>
    <x:entry name="__reduce_and_sync">Bitwise and of an integer across lanes</x:entry>
    <x:entry name="__reduce_or_sync">Bitwise or of an integer across lanes</x:entry>
    <x:entry name="__reduce_xor_sync">Bitwise exclusive or of an integer across lanes</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      unsigned int __reduce_add_sync(unsigned int mask, unsigned int value);
      int __reduce_add_sync(unsigned int mask, int value);
      unsigned int __reduce_min_sync(unsigned int mask, unsigned int value);
      int __reduce_min_sync(unsigned int mask, int value);
      unsigned int __reduce_max_sync(unsigned int mask, unsigned int value);
      int __reduce_max_sync(unsigned int mask, int value);
      unsigned int __reduce_and_sync(unsigned int mask, unsigned int value);
      unsigned int __reduce_or_sync(unsigned int mask, unsigned int value);
      unsigned int __reduce_xor_sync(unsigned int mask, unsigned int value);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Every lane named in <parameter>mask</parameter> must make the call with that mask, and each gets the result.
      They need <code>sm_80</code>, and take only 32-bit integers: reduce a <code>float</code> with
      <code>__shfl_xor_sync</code>. A sum that overflows wraps round.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__reduce_add_sync" ptx="redux.sync.add.u32"/>
    <x:equivalent function="__reduce_add_sync" ptx="redux.sync.add.s32"/>
    <x:equivalent function="__reduce_min_sync" ptx="redux.sync.min.u32"/>
    <x:equivalent function="__reduce_min_sync" ptx="redux.sync.min.s32"/>
    <x:equivalent function="__reduce_max_sync" ptx="redux.sync.max.u32"/>
    <x:equivalent function="__reduce_max_sync" ptx="redux.sync.max.s32"/>
    <x:equivalent function="__reduce_and_sync" ptx="redux.sync.and.b32"/>
    <x:equivalent function="__reduce_or_sync" ptx="redux.sync.or.b32"/>
    <x:equivalent function="__reduce_xor_sync" ptx="redux.sync.xor.b32"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
__device__ unsigned longest_in_warp(unsigned length) {
  return __reduce_max_sync(0xffffffff, length);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:redux</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:warp-shuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_reduce_add</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
