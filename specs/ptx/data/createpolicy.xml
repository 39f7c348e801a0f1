<?xml version="1.0" encoding="UTF-8"?>
<refentry id="createpolicy" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>createpolicy</refname>
    <refpurpose>Make a policy for how long L2 keeps data</refpurpose>
    <refclass>PTX data movement and conversion</refclass>
    <x:entry name="createpolicy" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Builds the opaque 64-bit operand that a load, store, atomic or copy takes with <code>.L2::cache_hint</code>.
      By itself it changes nothing: only accesses that are given the policy follow it, and only as a hint.</para>
    <para>The first priority applies to a fraction of the accesses or to a range of addresses. The rest get the second,
      which is <code>.L2::evict_unchanged</code> if left out.</para>
  </refsect1>
  <x:forms>
    <x:group forms=".fractional" brief="For a fraction of accesses"/>
    <x:group forms=".range" brief="For a range of addresses"/>
    <x:group forms=".cvt" brief="From CUDA's access property"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".fractional" brief="give the first priority to a share of the accesses"/>
    <x:modifier name=".range" brief="give the first priority to a range of addresses"/>
    <x:modifier name=".cvt" brief="convert an access property from the CUDA API"/>
    <x:operand name="policy">Receives the policy.</x:operand>
    <x:operand name="fraction">The share, above 0 and at most 1, which is the default.</x:operand>
    <x:operand name="a">The start of the primary range.</x:operand>
    <x:operand name="primary_size">The bytes in the primary range.</x:operand>
    <x:operand name="total_size">The bytes in the primary and secondary ranges together.</x:operand>
    <x:operand name="property">The access property.</x:operand>
    <x:modifier name=".fabric" brief="for a range within a logical endpoint"/>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b64 %rd&lt;3&gt;;
.reg .f32 %f&lt;2&gt;;

// Tries to keep half of a table in L2.
createpolicy.fractional.L2::evict_last.b64 %rd2, 0.5;
ld.global.L2::cache_hint.f32 %f1, [%rd1], %rd2;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:ld</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:applypriority</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Data Movement and Conversion Instructions</ulink></para>
  </refsect1>
</refentry>
