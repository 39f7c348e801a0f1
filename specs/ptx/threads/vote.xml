<?xml version="1.0" encoding="UTF-8"?>
<refentry id="vote" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>vote</refname>
    <refpurpose>Combine a predicate across the warp</refpurpose>
    <refclass>PTX synchronization</refclass>
    <x:entry name="vote" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Tells every lane in <code>membermask</code> whether the predicate holds in all of them or in any, or with
      <code>.ballot</code> in which. Each lane that the mask names must run the vote or have exited, and a thread that
      is not in its own mask has undefined behaviour. It does not order memory accesses.</para>
    <para>The form without <code>.sync</code> polls whichever lanes happen to be active, and is an error for
      <code>sm_70</code> and later from ISA 6.4 on.</para>
  </refsect1>
  <x:forms>
    <x:form name="vote.sync.ballot.b32">A bit for each lane whose predicate is true</x:form>
    <x:form name="vote.sync.any.pred">Whether it is true in any lane</x:form>
    <x:form name="vote.sync.all.pred">Whether it is true in all lanes</x:form>
    <x:group forms=".sync" brief="With a mask of lanes"/>
    <x:group forms="!.sync" brief="Without a mask"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".all" brief="true if the predicate holds in every lane"/>
    <x:modifier name=".any" brief="true if the predicate holds in some lane"/>
    <x:modifier name=".uni" brief="true if the predicate is the same in every lane"/>
    <x:modifier name=".ballot" brief="a bit for each lane whose predicate holds"/>
    <x:operand name="a">This lane's predicate. <code>!</code> before it negates it.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .pred %p&lt;2&gt;;
.reg .b32 %r&lt;4&gt;;

// The lanes that are in range, as a mask for later shuffles.
setp.lt.u32 %p1, %r1, %r2;
vote.sync.ballot.b32 %r3, %p1, 0xffffffff;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:match</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:activemask</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:popc</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_all</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Parallel Synchronization and Communication Instructions</ulink></para>
  </refsect1>
</refentry>
