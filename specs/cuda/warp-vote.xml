<?xml version="1.0" encoding="UTF-8"?>
<refentry id="warp-vote" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__ballot_sync and its kin</refname>
    <refpurpose>Vote, compare values and wait within a warp</refpurpose>
    <refclass>CUDA warps</refclass>
    <x:entry name="__all_sync">Whether a condition holds in every lane</x:entry>
    <x:entry name="__any_sync">Whether a condition holds in some lane</x:entry>
    <x:entry name="__uni_sync">Whether a condition is the same in every lane</x:entry>
    <x:entry name="__ballot_sync">The lanes in which a condition holds, as bits</x:entry>
    <x:entry name="__match_any_sync">The lanes that hold the same value as this one</x:entry>
    <x:entry name="__match_all_sync">The mask if every lane holds the same value, and else 0</x:entry>
    <x:entry name="__activemask">The lanes that are running together at this moment</x:entry>
    <x:entry name="__syncwarp">Wait for other lanes, and order memory accesses among them</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      int __all_sync(unsigned int mask, int predicate);
      int __any_sync(unsigned int mask, int predicate);
      int __uni_sync(unsigned int mask, int predicate);
      unsigned int __ballot_sync(unsigned int mask, int predicate);
      unsigned int __match_any_sync(unsigned int mask, unsigned int value);
      unsigned int __match_any_sync(unsigned int mask, int value);
      unsigned int __match_any_sync(unsigned int mask, unsigned long value);
      unsigned int __match_any_sync(unsigned int mask, long value);
      unsigned int __match_any_sync(unsigned int mask, unsigned long long value);
      unsigned int __match_any_sync(unsigned int mask, long long value);
      unsigned int __match_any_sync(unsigned int mask, float value);
      unsigned int __match_any_sync(unsigned int mask, double value);
      unsigned int __match_all_sync(unsigned int mask, unsigned int value, int *all_same);
      unsigned int __match_all_sync(unsigned int mask, int value, int *all_same);
      unsigned int __match_all_sync(unsigned int mask, unsigned long value, int *all_same);
      unsigned int __match_all_sync(unsigned int mask, long value, int *all_same);
      unsigned int __match_all_sync(unsigned int mask, unsigned long long value, int *all_same);
      unsigned int __match_all_sync(unsigned int mask, long long value, int *all_same);
      unsigned int __match_all_sync(unsigned int mask, float value, int *all_same);
      unsigned int __match_all_sync(unsigned int mask, double value, int *all_same);
      unsigned int __activemask(void);
      void __syncwarp(unsigned int mask);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Each call waits for the lanes named in <parameter>mask</parameter>, which must all make it with the same mask.
      Bit <code>i</code> of a mask or a result stands for lane <code>i</code>. Only <code>__syncwarp</code>, whose mask
      can be left out for all 32 lanes, also orders memory accesses.</para>
    <para>Do not pass the result of <code>__activemask</code> as the mask. It tells which lanes happen to run together,
      and from <code>sm_70</code> on that may be fewer than took the branch. Take a ballot of the condition ahead of the
      branch instead.</para>
    <para>The <code>match</code> functions need <code>sm_70</code> and compare bits, so 0.0 and -0.0 differ.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__all_sync" ptx="vote.sync.all.pred"/>
    <x:equivalent function="__any_sync" ptx="vote.sync.any.pred"/>
    <x:equivalent function="__uni_sync" ptx="vote.sync.uni.pred"/>
    <x:equivalent function="__ballot_sync" ptx="vote.sync.ballot.b32"/>
    <x:equivalent function="__match_any_sync" ptx="match.any.sync.b32"/>
    <x:equivalent function="__match_any_sync" ptx="match.any.sync.b32"/>
    <x:equivalent function="__match_any_sync" ptx="match.any.sync.b64"/>
    <x:equivalent function="__match_any_sync" ptx="match.any.sync.b64"/>
    <x:equivalent function="__match_any_sync" ptx="match.any.sync.b64"/>
    <x:equivalent function="__match_any_sync" ptx="match.any.sync.b64"/>
    <x:equivalent function="__match_any_sync" ptx="match.any.sync.b32"/>
    <x:equivalent function="__match_any_sync" ptx="match.any.sync.b64"/>
    <x:equivalent function="__match_all_sync" ptx="match.all.sync.b32"/>
    <x:equivalent function="__match_all_sync" ptx="match.all.sync.b32"/>
    <x:equivalent function="__match_all_sync" ptx="match.all.sync.b64"/>
    <x:equivalent function="__match_all_sync" ptx="match.all.sync.b64"/>
    <x:equivalent function="__match_all_sync" ptx="match.all.sync.b64"/>
    <x:equivalent function="__match_all_sync" ptx="match.all.sync.b64"/>
    <x:equivalent function="__match_all_sync" ptx="match.all.sync.b32"/>
    <x:equivalent function="__match_all_sync" ptx="match.all.sync.b64"/>
    <x:equivalent function="__activemask" ptx="activemask.b32"/>
    <x:equivalent function="__syncwarp" ptx="bar.warp.sync"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
// This lane's place among those that keep their item.
__device__ int rank_among_kept(bool keeps) {
  unsigned kept = __ballot_sync(0xffffffff, keeps);
  return __popc(kept &amp; ((1u &lt;&lt; threadIdx.x % 32) - 1));
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:vote</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:match</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:activemask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:warp-shuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_ballot</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
