<?xml version="1.0" encoding="UTF-8"?>
<refentry id="packed-comparison" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__vcmpeq4 and its kin</refname>
    <refpurpose>Compare two shorts or four bytes in one word</refpurpose>
    <refclass>CUDA integers</refclass>
    <x:entry name="__vcmpeq2">Compare two 16-bit integers, giving all ones in each that is equal</x:entry>
    <x:entry name="__vcmpne2">Compare two 16-bit integers, giving all ones in each that is not equal</x:entry>
    <x:entry name="__vcmplts2">Compare two 16-bit signed integers, giving all ones in each that is less</x:entry>
    <x:entry name="__vcmpltu2">Compare two 16-bit unsigned integers, giving all ones in each that is less</x:entry>
    <x:entry name="__vcmples2">
      Compare two 16-bit signed integers, giving all ones in each that is less or equal
    </x:entry>
    <x:entry name="__vcmpleu2">
      Compare two 16-bit unsigned integers, giving all ones in each that is less or equal
    </x:entry>
    <x:entry name="__vcmpgts2">Compare two 16-bit signed integers, giving all ones in each that is greater</x:entry>
    <x:entry name="__vcmpgtu2">Compare two 16-bit unsigned integers, giving all ones in each that is greater</x:entry>
    <x:entry name="__vcmpges2">
      Compare two 16-bit signed integers, giving all ones in each that is greater or equal
    </x:entry>
    <x:entry name="__vcmpgeu2">
      Compare two 16-bit unsigned integers, giving all ones in each that is greater or equal
    </x:entry>
    <x:entry name="__vseteq2">Compare two 16-bit integers, giving 1 in each that is equal</x:entry>
    <x:entry name="__vsetne2">Compare two 16-bit integers, giving 1 in each that is not equal</x:entry>
    <x:entry name="__vsetlts2">Compare two 16-bit signed integers, giving 1 in each that is less</x:entry>
    <x:entry name="__vsetltu2">Compare two 16-bit unsigned integers, giving 1 in each that is less</x:entry>
    <x:entry name="__vsetles2">Compare two 16-bit signed integers, giving 1 in each that is less or equal</x:entry>
    <x:entry name="__vsetleu2">Compare two 16-bit unsigned integers, giving 1 in each that is less or equal</x:entry>
    <x:entry name="__vsetgts2">Compare two 16-bit signed integers, giving 1 in each that is greater</x:entry>
    <x:entry name="__vsetgtu2">Compare two 16-bit unsigned integers, giving 1 in each that is greater</x:entry>
    <x:entry name="__vsetges2">Compare two 16-bit signed integers, giving 1 in each that is greater or equal</x:entry>
    <x:entry name="__vsetgeu2">Compare two 16-bit unsigned integers, giving 1 in each that is greater or equal</x:entry>
    <x:entry name="__vcmpeq4">Compare four 8-bit integers, giving all ones in each that is equal</x:entry>
    <x:entry name="__vcmpne4">Compare four 8-bit integers, giving all ones in each that is not equal</x:entry>
    <x:entry name="__vcmplts4">Compare four 8-bit signed integers, giving all ones in each that is less</x:entry>
    <x:entry name="__vcmpltu4">Compare four 8-bit unsigned integers, giving all ones in each that is less</x:entry>
    <x:entry name="__vcmples4">
      Compare four 8-bit signed integers, giving all ones in each that is less or equal
    </x:entry>
    <x:entry name="__vcmpleu4">
      Compare four 8-bit unsigned integers, giving all ones in each that is less or equal
    </x:entry>
    <x:entry name="__vcmpgts4">Compare four 8-bit signed integers, giving all ones in each that is greater</x:entry>
    <x:entry name="__vcmpgtu4">Compare four 8-bit unsigned integers, giving all ones in each that is greater</x:entry>
    <x:entry name="__vcmpges4">
      Compare four 8-bit signed integers, giving all ones in each that is greater or equal
    </x:entry>
    <x:entry name="__vcmpgeu4">
      Compare four 8-bit unsigned integers, giving all ones in each that is greater or equal
    </x:entry>
    <x:entry name="__vseteq4">Compare four 8-bit integers, giving 1 in each that is equal</x:entry>
    <x:entry name="__vsetne4">Compare four 8-bit integers, giving 1 in each that is not equal</x:entry>
    <x:entry name="__vsetlts4">Compare four 8-bit signed integers, giving 1 in each that is less</x:entry>
    <x:entry name="__vsetltu4">Compare four 8-bit unsigned integers, giving 1 in each that is less</x:entry>
    <x:entry name="__vsetles4">Compare four 8-bit signed integers, giving 1 in each that is less or equal</x:entry>
    <x:entry name="__vsetleu4">Compare four 8-bit unsigned integers, giving 1 in each that is less or equal</x:entry>
    <x:entry name="__vsetgts4">Compare four 8-bit signed integers, giving 1 in each that is greater</x:entry>
    <x:entry name="__vsetgtu4">Compare four 8-bit unsigned integers, giving 1 in each that is greater</x:entry>
    <x:entry name="__vsetges4">Compare four 8-bit signed integers, giving 1 in each that is greater or equal</x:entry>
    <x:entry name="__vsetgeu4">Compare four 8-bit unsigned integers, giving 1 in each that is greater or equal</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      unsigned int __vcmpeq2(unsigned int a, unsigned int b);
      unsigned int __vcmpne2(unsigned int a, unsigned int b);
      unsigned int __vcmplts2(unsigned int a, unsigned int b);
      unsigned int __vcmpltu2(unsigned int a, unsigned int b);
      unsigned int __vcmples2(unsigned int a, unsigned int b);
      unsigned int __vcmpleu2(unsigned int a, unsigned int b);
      unsigned int __vcmpgts2(unsigned int a, unsigned int b);
      unsigned int __vcmpgtu2(unsigned int a, unsigned int b);
      unsigned int __vcmpges2(unsigned int a, unsigned int b);
      unsigned int __vcmpgeu2(unsigned int a, unsigned int b);
      unsigned int __vseteq2(unsigned int a, unsigned int b);
      unsigned int __vsetne2(unsigned int a, unsigned int b);
      unsigned int __vsetlts2(unsigned int a, unsigned int b);
      unsigned int __vsetltu2(unsigned int a, unsigned int b);
      unsigned int __vsetles2(unsigned int a, unsigned int b);
      unsigned int __vsetleu2(unsigned int a, unsigned int b);
      unsigned int __vsetgts2(unsigned int a, unsigned int b);
      unsigned int __vsetgtu2(unsigned int a, unsigned int b);
      unsigned int __vsetges2(unsigned int a, unsigned int b);
      unsigned int __vsetgeu2(unsigned int a, unsigned int b);
      unsigned int __vcmpeq4(unsigned int a, unsigned int b);
      unsigned int __vcmpne4(unsigned int a, unsigned int b);
      unsigned int __vcmplts4(unsigned int a, unsigned int b);
      unsigned int __vcmpltu4(unsigned int a, unsigned int b);
      unsigned int __vcmples4(unsigned int a, unsigned int b);
      unsigned int __vcmpleu4(unsigned int a, unsigned int b);
      unsigned int __vcmpgts4(unsigned int a, unsigned int b);
      unsigned int __vcmpgtu4(unsigned int a, unsigned int b);
      unsigned int __vcmpges4(unsigned int a, unsigned int b);
      unsigned int __vcmpgeu4(unsigned int a, unsigned int b);
      unsigned int __vseteq4(unsigned int a, unsigned int b);
      unsigned int __vsetne4(unsigned int a, unsigned int b);
      unsigned int __vsetlts4(unsigned int a, unsigned int b);
      unsigned int __vsetltu4(unsigned int a, unsigned int b);
      unsigned int __vsetles4(unsigned int a, unsigned int b);
      unsigned int __vsetleu4(unsigned int a, unsigned int b);
      unsigned int __vsetgts4(unsigned int a, unsigned int b);
      unsigned int __vsetgtu4(unsigned int a, unsigned int b);
      unsigned int __vsetges4(unsigned int a, unsigned int b);
      unsigned int __vsetgeu4(unsigned int a, unsigned int b);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Each element is compared by itself, and the result is packed in the same way. Where the comparison holds,
      <code>__vcmp</code> sets all of the element's bits, which suits a mask, and <code>__vset</code> sets it to 1,
      which suits a count. So <code>__vseteq2</code> of two equal words is <code>0x00010001</code>, not 1.</para>
    <para>The letter <code>s</code> or <code>u</code> ahead of the digit reads the elements as signed or
      unsigned.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__vcmpeq2" ptx="xor.b32 or.b32 sub.s32 not.b32 and.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmpne2" ptx="xor.b32 or.b32 add.s32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmplts2" ptx="not.b32 and.b32 add.s32 lop3.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmpltu2" ptx="not.b32 xor.b32 and.b32 shr.u32 add.s32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmples2" ptx="not.b32 and.b32 add.s32 lop3.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmpleu2" ptx="not.b32 or.b32 xor.b32 shr.u32 and.b32 sub.s32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmpgts2" ptx="not.b32 and.b32 add.s32 lop3.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmpgtu2" ptx="not.b32 xor.b32 and.b32 shr.u32 add.s32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmpges2" ptx="not.b32 and.b32 add.s32 lop3.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmpgeu2" ptx="not.b32 or.b32 xor.b32 shr.u32 and.b32 sub.s32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vseteq2" ptx="xor.b32 or.b32 sub.s32 not.b32 and.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetne2" ptx="xor.b32 or.b32 add.s32 shr.u32 and.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetlts2" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetltu2" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetles2" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetleu2" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetgts2" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetgtu2" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetges2" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetgeu2" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmpeq4" ptx="xor.b32 or.b32 sub.s32 not.b32 and.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmpne4" ptx="xor.b32 or.b32 add.s32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmplts4" ptx="not.b32 and.b32 add.s32 lop3.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmpltu4" ptx="not.b32 and.b32 add.s32 lop3.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmples4" ptx="not.b32 and.b32 add.s32 lop3.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmpleu4" ptx="not.b32 or.b32 xor.b32 shr.u32 and.b32 sub.s32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmpgts4" ptx="not.b32 and.b32 add.s32 lop3.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmpgtu4" ptx="not.b32 and.b32 add.s32 lop3.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmpges4" ptx="not.b32 and.b32 add.s32 lop3.b32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vcmpgeu4" ptx="not.b32 or.b32 xor.b32 shr.u32 and.b32 sub.s32 prmt.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vseteq4" ptx="xor.b32 or.b32 sub.s32 not.b32 and.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetne4" ptx="xor.b32 or.b32 add.s32 shr.u32 and.b32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetlts4" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetltu4" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetles4" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetleu4" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetgts4" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetgtu4" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetges4" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
    <x:equivalent function="__vsetgeu4" ptx="not.b32 and.b32 add.s32 lop3.b32 shr.u32">
      It takes several of these, and other targets may use others.
    </x:equivalent>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
__device__ int count_spaces(unsigned four_characters) {
  return __popc(__vseteq4(four_characters, 0x20202020));
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>cuda:packed-arithmetic</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:lop3</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:prmt</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
