<?xml version="1.0" encoding="UTF-8"?>
<refentry id="packed-arithmetic" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__vadd4 and its kin</refname>
    <refpurpose>Arithmetic on two shorts or four bytes in one word</refpurpose>
    <refclass>CUDA integers</refclass>
    <x:entry name="__vadd2">Add two 16-bit integers, wrapping round</x:entry>
    <x:entry name="__vaddss2">Add two 16-bit signed integers, with saturation</x:entry>
    <x:entry name="__vaddus2">Add two 16-bit unsigned integers, with saturation</x:entry>
    <x:entry name="__vsub2">Subtract two 16-bit integers, wrapping round</x:entry>
    <x:entry name="__vsubss2">Subtract two 16-bit signed integers, with saturation</x:entry>
    <x:entry name="__vsubus2">Subtract two 16-bit unsigned integers, with saturation</x:entry>
    <x:entry name="__vneg2">Negate two 16-bit integers, wrapping round</x:entry>
    <x:entry name="__vnegss2">Negate two 16-bit signed integers, with saturation</x:entry>
    <x:entry name="__vabs2">Absolute values of two 16-bit signed integers, wrapping round</x:entry>
    <x:entry name="__vabsss2">Absolute values of two 16-bit signed integers, with saturation</x:entry>
    <x:entry name="__vavgs2">Rounded means of two 16-bit signed integers</x:entry>
    <x:entry name="__vavgu2">Means of two 16-bit unsigned integers, rounded up</x:entry>
    <x:entry name="__vhaddu2">Means of two 16-bit unsigned integers, rounded down</x:entry>
    <x:entry name="__vmaxs2">Maxima of two 16-bit signed integers</x:entry>
    <x:entry name="__vmaxu2">Maxima of two 16-bit unsigned integers</x:entry>
    <x:entry name="__vmins2">Minima of two 16-bit signed integers</x:entry>
    <x:entry name="__vminu2">Minima of two 16-bit unsigned integers</x:entry>
    <x:entry name="__vabsdiffs2">Distances between two 16-bit signed integers</x:entry>
    <x:entry name="__vabsdiffu2">Distances between two 16-bit unsigned integers</x:entry>
    <x:entry name="__vsads2">Sum of the distances between two 16-bit signed integers</x:entry>
    <x:entry name="__vsadu2">Sum of the distances between two 16-bit unsigned integers</x:entry>
    <x:entry name="__vadd4">Add four 8-bit integers, wrapping round</x:entry>
    <x:entry name="__vaddss4">Add four 8-bit signed integers, with saturation</x:entry>
    <x:entry name="__vaddus4">Add four 8-bit unsigned integers, with saturation</x:entry>
    <x:entry name="__vsub4">Subtract four 8-bit integers, wrapping round</x:entry>
    <x:entry name="__vsubss4">Subtract four 8-bit signed integers, with saturation</x:entry>
    <x:entry name="__vsubus4">Subtract four 8-bit unsigned integers, with saturation</x:entry>
    <x:entry name="__vneg4">Negate four 8-bit integers, wrapping round</x:entry>
    <x:entry name="__vnegss4">Negate four 8-bit signed integers, with saturation</x:entry>
    <x:entry name="__vabs4">Absolute values of four 8-bit signed integers, wrapping round</x:entry>
    <x:entry name="__vabsss4">Absolute values of four 8-bit signed integers, with saturation</x:entry>
    <x:entry name="__vavgs4">Rounded means of four 8-bit signed integers</x:entry>
    <x:entry name="__vavgu4">Means of four 8-bit unsigned integers, rounded up</x:entry>
    <x:entry name="__vhaddu4">Means of four 8-bit unsigned integers, rounded down</x:entry>
    <x:entry name="__vmaxs4">Maxima of four 8-bit signed integers</x:entry>
    <x:entry name="__vmaxu4">Maxima of four 8-bit unsigned integers</x:entry>
    <x:entry name="__vmins4">Minima of four 8-bit signed integers</x:entry>
    <x:entry name="__vminu4">Minima of four 8-bit unsigned integers</x:entry>
    <x:entry name="__vabsdiffs4">Distances between four 8-bit signed integers</x:entry>
    <x:entry name="__vabsdiffu4">Distances between four 8-bit unsigned integers</x:entry>
    <x:entry name="__vsads4">Sum of the distances between four 8-bit signed integers</x:entry>
    <x:entry name="__vsadu4">Sum of the distances between four 8-bit unsigned integers</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      unsigned int __vadd2(unsigned int a, unsigned int b);
      unsigned int __vaddss2(unsigned int a, unsigned int b);
      unsigned int __vaddus2(unsigned int a, unsigned int b);
      unsigned int __vsub2(unsigned int a, unsigned int b);
      unsigned int __vsubss2(unsigned int a, unsigned int b);
      unsigned int __vsubus2(unsigned int a, unsigned int b);
      unsigned int __vneg2(unsigned int a);
      unsigned int __vnegss2(unsigned int a);
      unsigned int __vabs2(unsigned int a);
      unsigned int __vabsss2(unsigned int a);
      unsigned int __vavgs2(unsigned int a, unsigned int b);
      unsigned int __vavgu2(unsigned int a, unsigned int b);
      unsigned int __vhaddu2(unsigned int a, unsigned int b);
      unsigned int __vmaxs2(unsigned int a, unsigned int b);
      unsigned int __vmaxu2(unsigned int a, unsigned int b);
      unsigned int __vmins2(unsigned int a, unsigned int b);
      unsigned int __vminu2(unsigned int a, unsigned int b);
      unsigned int __vabsdiffs2(unsigned int a, unsigned int b);
      unsigned int __vabsdiffu2(unsigned int a, unsigned int b);
      unsigned int __vsads2(unsigned int a, unsigned int b);
      unsigned int __vsadu2(unsigned int a, unsigned int b);
      unsigned int __vadd4(unsigned int a, unsigned int b);
      unsigned int __vaddss4(unsigned int a, unsigned int b);
      unsigned int __vaddus4(unsigned int a, unsigned int b);
      unsigned int __vsub4(unsigned int a, unsigned int b);
      unsigned int __vsubss4(unsigned int a, unsigned int b);
      unsigned int __vsubus4(unsigned int a, unsigned int b);
      unsigned int __vneg4(unsigned int a);
      unsigned int __vnegss4(unsigned int a);
      unsigned int __vabs4(unsigned int a);
      unsigned int __vabsss4(unsigned int a);
      unsigned int __vavgs4(unsigned int a, unsigned int b);
      unsigned int __vavgu4(unsigned int a, unsigned int b);
      unsigned int __vhaddu4(unsigned int a, unsigned int b);
      unsigned int __vmaxs4(unsigned int a, unsigned int b);
      unsigned int __vmaxu4(unsigned int a, unsigned int b);
      unsigned int __vmins4(unsigned int a, unsigned int b);
      unsigned int __vminu4(unsigned int a, unsigned int b);
      unsigned int __vabsdiffs4(unsigned int a, unsigned int b);
      unsigned int __vabsdiffu4(unsigned int a, unsigned int b);
      unsigned int __vsads4(unsigned int a, unsigned int b);
      unsigned int __vsadu4(unsigned int a, unsigned int b);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>The last digit is the number of elements. Every argument is an <code>unsigned int</code>, so only the name
      says how the elements are read: <code>s</code> or <code>u</code> for signed or unsigned, and <code>ss</code> or
      <code>us</code> where the result is also clamped.</para>
    <para>Few of these are one instruction on current GPUs. Most take several operations on the whole word, so measure
      before you assume a gain.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__vadd2" ptx="add.u16x2"/>
    <x:equivalent function="__vaddss2" ptx="add.u16x2 xor.b32 and.b32 prmt.b32 not.b32 or.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vaddus2" ptx="add.u16x2 and.b32 or.b32 not.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsub2" ptx="neg.s16 add.s16x2">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsubss2" ptx="neg.s16 add.s16x2 xor.b32 and.b32 prmt.b32 not.b32 or.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsubus2" ptx="neg.s16 add.s16x2 not.b32 and.b32 xor.b32 or.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vneg2" ptx="not.b32 add.u16x2">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vnegss2" ptx="not.b32 add.u16x2 and.b32 shr.u32 sub.s32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vabs2" ptx="prmt.b32 xor.b32 and.b32 add.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vabsss2" ptx="prmt.b32 xor.b32 and.b32 add.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vavgs2" ptx="and.b32 xor.b32 shr.u32 add.u32 not.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vavgu2" ptx="or.b32 xor.b32 shr.u32 and.b32 sub.s32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vhaddu2" ptx="xor.b32 and.b32 shr.u32 add.s32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vmaxs2" ptx="max.s16x2"/>
    <x:equivalent function="__vmaxu2" ptx="max.u16x2"/>
    <x:equivalent function="__vmins2" ptx="min.s16x2"/>
    <x:equivalent function="__vminu2" ptx="min.u16x2"/>
    <x:equivalent function="__vabsdiffs2" ptx="neg.s16 add.s16x2 xor.b32 and.b32 prmt.b32 add.s32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vabsdiffu2" ptx="not.b32 or.b32 xor.b32 shr.u32 and.b32 sub.s32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsads2" ptx="neg.s16 add.s16x2 xor.b32 and.b32 prmt.b32 add.s32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsadu2" ptx="vabsdiff2.u32.u32.u32.add"/>
    <x:equivalent function="__vadd4" ptx="xor.b32 and.b32 add.s32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vaddss4" ptx="and.b32 add.s32 xor.b32 prmt.b32 not.b32 or.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vaddus4" ptx="and.b32 add.s32 or.b32 xor.b32 not.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsub4" ptx="xor.b32 or.b32 and.b32 sub.s32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsubss4" ptx="xor.b32 or.b32 and.b32 sub.s32 prmt.b32 not.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsubus4" ptx="or.b32 and.b32 sub.s32 not.b32 xor.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vneg4" ptx="and.b32 sub.s32 xor.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vnegss4" ptx="and.b32 sub.s32 xor.b32 shr.u32 sub.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vabs4" ptx="xor.b32 vabsdiff4.u32.u32.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vabsss4" ptx="xor.b32 vabsdiff4.u32.u32.u32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vavgs4" ptx="and.b32 xor.b32 shr.u32 add.u32 not.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vavgu4" ptx="xor.b32 or.b32 shr.u32 and.b32 sub.s32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vhaddu4" ptx="xor.b32 and.b32 shr.u32 add.s32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vmaxs4" ptx="not.b32 and.b32 add.s32 lop3.b32 prmt.b32 or.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vmaxu4" ptx="not.b32 or.b32 xor.b32 shr.u32 and.b32 sub.s32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vmins4" ptx="not.b32 and.b32 add.s32 lop3.b32 prmt.b32 or.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vminu4" ptx="not.b32 or.b32 xor.b32 shr.u32 and.b32 sub.s32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vabsdiffs4" ptx="xor.b32 vabsdiff4.u32.u32.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vabsdiffu4" ptx="vabsdiff4.u32.u32.u32"/>
    <x:equivalent function="__vsads4" ptx="xor.b32 vabsdiff4.u32.u32.u32 shr.u32 and.b32 add.s32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsadu4" ptx="vabsdiff4.u32.u32.u32.add"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
__device__ unsigned brighten(unsigned rgba) {
  return __vaddus4(rgba, 0x00101010);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>cuda:packed-comparison</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:three-way-minimum</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:__dp4a</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>add_sat</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
