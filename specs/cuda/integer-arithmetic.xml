<?xml version="1.0" encoding="UTF-8"?>
<refentry id="integer-arithmetic" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__dp4a and its kin</refname>
    <refpurpose>High products, means, distances and dot products of integers</refpurpose>
    <refclass>CUDA integers</refclass>
    <x:entry name="__mulhi">The high half of the product of two ints</x:entry>
    <x:entry name="__umulhi">The high half of the product of two unsigned ints</x:entry>
    <x:entry name="__mul64hi">The high half of the product of two long longs</x:entry>
    <x:entry name="__umul64hi">The high half of the product of two unsigned long longs</x:entry>
    <x:entry name="__mul24">Multiply the low 24 bits of two signed integers</x:entry>
    <x:entry name="__sad">Add the distance between two signed integers to a third</x:entry>
    <x:entry name="__rhadd">The mean of two signed integers, rounded up</x:entry>
    <x:entry name="__umul24">Multiply the low 24 bits of two unsigned integers</x:entry>
    <x:entry name="__usad">Add the distance between two unsigned integers to a third</x:entry>
    <x:entry name="__urhadd">The mean of two unsigned integers, rounded up</x:entry>
    <x:entry name="__uhadd">The mean of two unsigned integers, rounded down</x:entry>
    <x:entry name="__dp4a">Dot product of four bytes, added to an accumulator</x:entry>
    <x:entry name="__dp2a_lo">Dot product of two shorts and the two low bytes, added to an accumulator</x:entry>
    <x:entry name="__dp2a_hi">Dot product of two shorts and the two high bytes, added to an accumulator</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      int __mulhi(int x, int y);
      unsigned int __umulhi(unsigned int x, unsigned int y);
      long long __mul64hi(long long x, long long y);
      unsigned long long __umul64hi(unsigned long long x, unsigned long long y);
      int __mul24(int x, int y);
      unsigned int __sad(int x, int y, unsigned int sum);
      int __rhadd(int x, int y);
      unsigned int __umul24(unsigned int x, unsigned int y);
      unsigned int __usad(unsigned int x, unsigned int y, unsigned int sum);
      unsigned int __urhadd(unsigned int x, unsigned int y);
      unsigned int __uhadd(unsigned int x, unsigned int y);
      int __dp4a(int a, int b, int sum);
      unsigned int __dp4a(unsigned int a, unsigned int b, unsigned int sum);
      int __dp4a(char4 a, char4 b, int sum);
      unsigned int __dp4a(uchar4 a, uchar4 b, unsigned int sum);
      int __dp2a_lo(int a, int b, int sum);
      unsigned int __dp2a_lo(unsigned int a, unsigned int b, unsigned int sum);
      int __dp2a_lo(short2 a, char4 b, int sum);
      unsigned int __dp2a_lo(ushort2 a, uchar4 b, unsigned int sum);
      int __dp2a_hi(int a, int b, int sum);
      unsigned int __dp2a_hi(unsigned int a, unsigned int b, unsigned int sum);
      int __dp2a_hi(short2 a, char4 b, int sum);
      unsigned int __dp2a_hi(ushort2 a, uchar4 b, unsigned int sum);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>The argument types choose whether the bytes of <code>__dp4a</code> and <code>__dp2a_lo</code> are signed, so
      packed signed bytes in an <code>unsigned</code> are read wrongly. There is no overload for mixed signs, although
      the instructions have them. The sum wraps round, and they need <code>sm_61</code>.</para>
    <para>The means cannot overflow. The signed mean that rounds down is
      <citerefentry><refentrytitle>cuda:__hadd</refentrytitle></citerefentry>, a name that it shares with the sum of
      halves. <code>__mul24</code> is a relic: it now costs more than <code>*</code>.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__mulhi" ptx="mul.hi.s32"/>
    <x:equivalent function="__umulhi" ptx="mul.hi.u32"/>
    <x:equivalent function="__mul64hi" ptx="mul.hi.s64"/>
    <x:equivalent function="__umul64hi" ptx="mul.hi.u64"/>
    <x:equivalent function="__mul24" ptx="shl.b32 shr.s32 mul.lo.s32">
      The operands are cut to 24 bits, and then multiplied as usual.
    </x:equivalent>
    <x:equivalent function="__sad" ptx="sad.s32"/>
    <x:equivalent function="__rhadd" ptx="or.b32 xor.b32 shr.s32 sub.s32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__umul24" ptx="and.b32 mul.lo.s32">
      The operands are cut to 24 bits, and then multiplied as usual.
    </x:equivalent>
    <x:equivalent function="__usad" ptx="sad.u32"/>
    <x:equivalent function="__urhadd" ptx="or.b32 xor.b32 shr.u32 sub.s32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__uhadd" ptx="and.b32 xor.b32 shr.u32 add.s32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__dp4a" ptx="dp4a.s32.s32"/>
    <x:equivalent function="__dp4a" ptx="dp4a.u32.u32"/>
    <x:equivalent function="__dp4a" ptx="dp4a.s32.s32"/>
    <x:equivalent function="__dp4a" ptx="dp4a.u32.u32"/>
    <x:equivalent function="__dp2a_lo" ptx="dp2a.lo.s32.s32"/>
    <x:equivalent function="__dp2a_lo" ptx="dp2a.lo.u32.u32"/>
    <x:equivalent function="__dp2a_lo" ptx="dp2a.lo.s32.s32"/>
    <x:equivalent function="__dp2a_lo" ptx="dp2a.lo.u32.u32"/>
    <x:equivalent function="__dp2a_hi" ptx="dp2a.hi.s32.s32"/>
    <x:equivalent function="__dp2a_hi" ptx="dp2a.hi.u32.u32"/>
    <x:equivalent function="__dp2a_hi" ptx="dp2a.hi.s32.s32"/>
    <x:equivalent function="__dp2a_hi" ptx="dp2a.hi.u32.u32"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
// The dot product of two rows of int8, four to a word.
__device__ int dot_int8(const int *a, const int *b, int words) {
  int sum = 0;
  for (int i = 0; i &lt; words; ++i) sum = __dp4a(a[i], b[i], sum);
  return sum;
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:dp4a</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:mul</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:sad</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:packed-arithmetic</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot_4x8packed</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
