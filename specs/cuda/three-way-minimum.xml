<?xml version="1.0" encoding="UTF-8"?>
<refentry id="three-way-minimum" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__vimax3_s32 and its kin</refname>
    <refpurpose>Fused minima and maxima, for dynamic programming</refpurpose>
    <refclass>CUDA integers</refclass>
    <x:entry name="__vimax_s32_relu">Maximum of two signed integers, and at least 0</x:entry>
    <x:entry name="__vimax_s16x2_relu">Maximum of two pairs of signed shorts, and at least 0</x:entry>
    <x:entry name="__vimin_s32_relu">Minimum of two signed integers, and at least 0</x:entry>
    <x:entry name="__vimin_s16x2_relu">Minimum of two pairs of signed shorts, and at least 0</x:entry>
    <x:entry name="__vimax3_s32">Maximum of three signed integers</x:entry>
    <x:entry name="__vimax3_s16x2">Maximum of three pairs of signed shorts</x:entry>
    <x:entry name="__vimax3_u32">Maximum of three unsigned integers</x:entry>
    <x:entry name="__vimax3_u16x2">Maximum of three pairs of unsigned shorts</x:entry>
    <x:entry name="__vimin3_s32">Minimum of three signed integers</x:entry>
    <x:entry name="__vimin3_s16x2">Minimum of three pairs of signed shorts</x:entry>
    <x:entry name="__vimin3_u32">Minimum of three unsigned integers</x:entry>
    <x:entry name="__vimin3_u16x2">Minimum of three pairs of unsigned shorts</x:entry>
    <x:entry name="__vimax3_s32_relu">Maximum of three signed integers, and at least 0</x:entry>
    <x:entry name="__vimax3_s16x2_relu">Maximum of three pairs of signed shorts, and at least 0</x:entry>
    <x:entry name="__vimin3_s32_relu">Minimum of three signed integers, and at least 0</x:entry>
    <x:entry name="__vimin3_s16x2_relu">Minimum of three pairs of signed shorts, and at least 0</x:entry>
    <x:entry name="__viaddmax_s32">Maximum of a + b and c, for signed integers</x:entry>
    <x:entry name="__viaddmax_s16x2">Maximum of a + b and c, for pairs of signed shorts</x:entry>
    <x:entry name="__viaddmax_u32">Maximum of a + b and c, for unsigned integers</x:entry>
    <x:entry name="__viaddmax_u16x2">Maximum of a + b and c, for pairs of unsigned shorts</x:entry>
    <x:entry name="__viaddmin_s32">Minimum of a + b and c, for signed integers</x:entry>
    <x:entry name="__viaddmin_s16x2">Minimum of a + b and c, for pairs of signed shorts</x:entry>
    <x:entry name="__viaddmin_u32">Minimum of a + b and c, for unsigned integers</x:entry>
    <x:entry name="__viaddmin_u16x2">Minimum of a + b and c, for pairs of unsigned shorts</x:entry>
    <x:entry name="__viaddmax_s32_relu">Maximum of a + b and c, for signed integers, and at least 0</x:entry>
    <x:entry name="__viaddmax_s16x2_relu">Maximum of a + b and c, for pairs of signed shorts, and at least 0</x:entry>
    <x:entry name="__viaddmin_s32_relu">Minimum of a + b and c, for signed integers, and at least 0</x:entry>
    <x:entry name="__viaddmin_s16x2_relu">Minimum of a + b and c, for pairs of signed shorts, and at least 0</x:entry>
    <x:entry name="__vibmax_s32">Maximum of two signed integers, and whether it is the first</x:entry>
    <x:entry name="__vibmax_u32">Maximum of two unsigned integers, and whether it is the first</x:entry>
    <x:entry name="__vibmin_s32">Minimum of two signed integers, and whether it is the first</x:entry>
    <x:entry name="__vibmin_u32">Minimum of two unsigned integers, and whether it is the first</x:entry>
    <x:entry name="__vibmax_s16x2">Maximum of two pairs of signed shorts, and whether it is the first</x:entry>
    <x:entry name="__vibmax_u16x2">Maximum of two pairs of unsigned shorts, and whether it is the first</x:entry>
    <x:entry name="__vibmin_s16x2">Minimum of two pairs of signed shorts, and whether it is the first</x:entry>
    <x:entry name="__vibmin_u16x2">Minimum of two pairs of unsigned shorts, and whether it is the first</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      int __vimax_s32_relu(int a, int b);
      unsigned int __vimax_s16x2_relu(unsigned int a, unsigned int b);
      int __vimin_s32_relu(int a, int b);
      unsigned int __vimin_s16x2_relu(unsigned int a, unsigned int b);
      int __vimax3_s32(int a, int b, int c);
      unsigned int __vimax3_s16x2(unsigned int a, unsigned int b, unsigned int c);
      unsigned int __vimax3_u32(unsigned int a, unsigned int b, unsigned int c);
      unsigned int __vimax3_u16x2(unsigned int a, unsigned int b, unsigned int c);
      int __vimin3_s32(int a, int b, int c);
      unsigned int __vimin3_s16x2(unsigned int a, unsigned int b, unsigned int c);
      unsigned int __vimin3_u32(unsigned int a, unsigned int b, unsigned int c);
      unsigned int __vimin3_u16x2(unsigned int a, unsigned int b, unsigned int c);
      int __vimax3_s32_relu(int a, int b, int c);
      unsigned int __vimax3_s16x2_relu(unsigned int a, unsigned int b, unsigned int c);
      int __vimin3_s32_relu(int a, int b, int c);
      unsigned int __vimin3_s16x2_relu(unsigned int a, unsigned int b, unsigned int c);
      int __viaddmax_s32(int a, int b, int c);
      unsigned int __viaddmax_s16x2(unsigned int a, unsigned int b, unsigned int c);
      unsigned int __viaddmax_u32(unsigned int a, unsigned int b, unsigned int c);
      unsigned int __viaddmax_u16x2(unsigned int a, unsigned int b, unsigned int c);
      int __viaddmin_s32(int a, int b, int c);
      unsigned int __viaddmin_s16x2(unsigned int a, unsigned int b, unsigned int c);
      unsigned int __viaddmin_u32(unsigned int a, unsigned int b, unsigned int c);
      unsigned int __viaddmin_u16x2(unsigned int a, unsigned int b, unsigned int c);
      int __viaddmax_s32_relu(int a, int b, int c);
      unsigned int __viaddmax_s16x2_relu(unsigned int a, unsigned int b, unsigned int c);
      int __viaddmin_s32_relu(int a, int b, int c);
      unsigned int __viaddmin_s16x2_relu(unsigned int a, unsigned int b, unsigned int c);
      int __vibmax_s32(int a, int b, bool *is_a);
      unsigned int __vibmax_u32(unsigned int a, unsigned int b, bool *is_a);
      int __vibmin_s32(int a, int b, bool *is_a);
      unsigned int __vibmin_u32(unsigned int a, unsigned int b, bool *is_a);
      unsigned int __vibmax_s16x2(unsigned int a, unsigned int b, bool *high_is_a, bool *low_is_a);
      unsigned int __vibmax_u16x2(unsigned int a, unsigned int b, bool *high_is_a, bool *low_is_a);
      unsigned int __vibmin_s16x2(unsigned int a, unsigned int b, bool *high_is_a, bool *low_is_a);
      unsigned int __vibmin_u16x2(unsigned int a, unsigned int b, bool *high_is_a, bool *low_is_a);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>These are the inner steps of sequence alignment and shortest paths, which NVIDIA calls DPX. They compile for
      every target, and <code>sm_90</code> has hardware for them. The <code>16x2</code> forms work on the two halves of
      a word separately.</para>
    <para><code>_relu</code> raises a negative result to 0, for a minimum too. The <code>vib</code> forms also store
      whether the first argument won, which it does on a tie.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__vimax_s32_relu" ptx="max.s32.relu"/>
    <x:equivalent function="__vimax_s16x2_relu" ptx="max.s16x2.relu"/>
    <x:equivalent function="__vimin_s32_relu" ptx="min.s32.relu"/>
    <x:equivalent function="__vimin_s16x2_relu" ptx="min.s16x2.relu"/>
    <x:equivalent function="__vimax3_s32" ptx="max.s32">It takes two, which the assembler can fuse.</x:equivalent>
    <x:equivalent function="__vimax3_s16x2" ptx="max.s16x2">It takes two, which the assembler can fuse.</x:equivalent>
    <x:equivalent function="__vimax3_u32" ptx="max.u32">It takes two, which the assembler can fuse.</x:equivalent>
    <x:equivalent function="__vimax3_u16x2" ptx="max.u16x2">It takes two, which the assembler can fuse.</x:equivalent>
    <x:equivalent function="__vimin3_s32" ptx="min.s32">It takes two, which the assembler can fuse.</x:equivalent>
    <x:equivalent function="__vimin3_s16x2" ptx="min.s16x2">It takes two, which the assembler can fuse.</x:equivalent>
    <x:equivalent function="__vimin3_u32" ptx="min.u32">It takes two, which the assembler can fuse.</x:equivalent>
    <x:equivalent function="__vimin3_u16x2" ptx="min.u16x2">It takes two, which the assembler can fuse.</x:equivalent>
    <x:equivalent function="__vimax3_s32_relu" ptx="max.s32.relu">
      It takes two, which the assembler can fuse.
    </x:equivalent>
    <x:equivalent function="__vimax3_s16x2_relu" ptx="max.s16x2.relu">
      It takes two, which the assembler can fuse.
    </x:equivalent>
    <x:equivalent function="__vimin3_s32_relu" ptx="min.s32.relu">
      It takes two, which the assembler can fuse.
    </x:equivalent>
    <x:equivalent function="__vimin3_s16x2_relu" ptx="min.s16x2.relu">
      It takes two, which the assembler can fuse.
    </x:equivalent>
    <x:equivalent function="__viaddmax_s32" ptx="add.s32 max.s32">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__viaddmax_s16x2" ptx="add.s16x2 max.s16x2">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__viaddmax_u32" ptx="add.u32 max.u32">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__viaddmax_u16x2" ptx="add.u16x2 max.u16x2">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__viaddmin_s32" ptx="add.s32 min.s32">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__viaddmin_s16x2" ptx="add.s16x2 min.s16x2">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__viaddmin_u32" ptx="add.u32 min.u32">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__viaddmin_u16x2" ptx="add.u16x2 min.u16x2">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__viaddmax_s32_relu" ptx="add.s32 max.s32.relu">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__viaddmax_s16x2_relu" ptx="add.s16x2 max.s16x2.relu">
      The assembler can fuse these.
    </x:equivalent>
    <x:equivalent function="__viaddmin_s32_relu" ptx="add.s32 min.s32.relu">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__viaddmin_s16x2_relu" ptx="add.s16x2 min.s16x2.relu">
      The assembler can fuse these.
    </x:equivalent>
    <x:equivalent function="__vibmax_s32" ptx="setp.ge.s32 selp.s32">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__vibmax_u32" ptx="setp.ge.u32 selp.u32">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__vibmin_s32" ptx="setp.le.s32 selp.s32">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__vibmin_u32" ptx="setp.le.u32 selp.u32">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__vibmax_s16x2" ptx="max.s16x2 setp.eq.s16">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__vibmax_u16x2" ptx="max.u16x2 setp.eq.u16">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__vibmin_s16x2" ptx="min.s16x2 setp.eq.s16">The assembler can fuse these.</x:equivalent>
    <x:equivalent function="__vibmin_u16x2" ptx="min.u16x2 setp.eq.u16">The assembler can fuse these.</x:equivalent>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
// One cell of a local alignment.
__device__ int best_score(int diagonal, int up, int left) {
  return __vimax3_s32_relu(diagonal, up, left);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:max</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:min</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:packed-arithmetic</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
