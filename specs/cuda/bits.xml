<?xml version="1.0" encoding="UTF-8"?>
<refentry id="bits" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__popc and its kin</refname>
    <refpurpose>Count, reverse, pick and shift bits</refpurpose>
    <refclass>CUDA integers</refclass>
    <x:entry name="__clz">Count the leading zeros of 32 bits</x:entry>
    <x:entry name="__popc">Count the ones in 32 bits</x:entry>
    <x:entry name="__brev">Reverse 32 bits</x:entry>
    <x:entry name="__ffs">The place of the lowest one in 32 bits, counting from 1</x:entry>
    <x:entry name="__clzll">Count the leading zeros of 64 bits</x:entry>
    <x:entry name="__popcll">Count the ones in 64 bits</x:entry>
    <x:entry name="__brevll">Reverse 64 bits</x:entry>
    <x:entry name="__ffsll">The place of the lowest one in 64 bits, counting from 1</x:entry>
    <x:entry name="__fns">The place of the nth one from a given bit</x:entry>
    <x:entry name="__byte_perm">Pick four bytes out of eight</x:entry>
    <x:entry name="__funnelshift_l">Shift two joined words left, modulo 32, and keep the high one</x:entry>
    <x:entry name="__funnelshift_lc">Shift two joined words left, by at most 32, and keep the high one</x:entry>
    <x:entry name="__funnelshift_r">Shift two joined words right, modulo 32, and keep the low one</x:entry>
    <x:entry name="__funnelshift_rc">Shift two joined words right, by at most 32, and keep the low one</x:entry>
    <x:entry name="__nv_bswap16">Reverse the bytes of 16 bits</x:entry>
    <x:entry name="__nv_bswap32">Reverse the bytes of 32 bits</x:entry>
    <x:entry name="__nv_bswap64">Reverse the bytes of 64 bits</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      int __clz(int x);
      int __popc(unsigned int x);
      unsigned int __brev(unsigned int x);
      int __ffs(int x);
      int __clzll(long long x);
      int __popcll(unsigned long long x);
      unsigned long long __brevll(unsigned long long x);
      int __ffsll(long long x);
      unsigned int __fns(unsigned int mask, unsigned int base, int offset);
      unsigned int __byte_perm(unsigned int x, unsigned int y, unsigned int selector);
      unsigned int __funnelshift_l(unsigned int low, unsigned int high, unsigned int shift);
      unsigned int __funnelshift_lc(unsigned int low, unsigned int high, unsigned int shift);
      unsigned int __funnelshift_r(unsigned int low, unsigned int high, unsigned int shift);
      unsigned int __funnelshift_rc(unsigned int low, unsigned int high, unsigned int shift);
      unsigned short __nv_bswap16(unsigned short x);
      unsigned int __nv_bswap32(unsigned int x);
      unsigned long long __nv_bswap64(unsigned long long x);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>These are defined for 0, unlike GCC's builtins: <code>__clz(0)</code> is 32 and <code>__ffs(0)</code> is 0.
      <code>__ffs</code> counts from 1, so subtract 1 for a bit's number. The forms without <code>ll</code> silently
      drop the upper half of a 64-bit argument.</para>
    <para>In <code>__byte_perm</code>, bytes 0 to 3 are those of <parameter>x</parameter> and 4 to 7 those of
      <parameter>y</parameter>. Each of the four low hexadecimal digits of <parameter>selector</parameter> picks one,
      the lowest digit for the lowest byte. A funnel shift of a word joined to itself is a rotation. <code>__fns</code>
      gives <code>0xffffffff</code> if there is no such bit.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__clz" ptx="clz.b32"/>
    <x:equivalent function="__popc" ptx="popc.b32"/>
    <x:equivalent function="__brev" ptx="brev.b32"/>
    <x:equivalent function="__ffs" ptx="brev.b32 bfind.shiftamt.u32 add.s32">These together find the bit.</x:equivalent>
    <x:equivalent function="__clzll" ptx="clz.b64"/>
    <x:equivalent function="__popcll" ptx="popc.b64"/>
    <x:equivalent function="__brevll" ptx="brev.b64"/>
    <x:equivalent function="__ffsll" ptx="neg.s64 and.b64 clz.b64 sub.s32">These together find the bit.</x:equivalent>
    <x:equivalent function="__fns" ptx="fns.b32"/>
    <x:equivalent function="__byte_perm" ptx="prmt.b32">
      Only three bits of each selector digit count, so it cannot spread a sign as the instruction can.
    </x:equivalent>
    <x:equivalent function="__funnelshift_l" ptx="shf.l.wrap.b32"/>
    <x:equivalent function="__funnelshift_lc" ptx="shf.l.clamp.b32"/>
    <x:equivalent function="__funnelshift_r" ptx="shf.r.wrap.b32"/>
    <x:equivalent function="__funnelshift_rc" ptx="shf.r.clamp.b32"/>
    <x:equivalent function="__nv_bswap16" ptx="shr.u16 shl.b16 or.b16">These together swap them.</x:equivalent>
    <x:equivalent function="__nv_bswap32" ptx="prmt.b32">The selector is 0x0123.</x:equivalent>
    <x:equivalent function="__nv_bswap64" ptx="prmt.b32">There is one for each half.</x:equivalent>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
__device__ unsigned swap_bytes(unsigned x) {
  return __byte_perm(x, 0, 0x0123);
}
__device__ unsigned rotate_left(unsigned x, unsigned n) {
  return __funnelshift_l(x, x, n);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:prmt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:shf</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:clz</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:popc</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:fns</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>popcount</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
