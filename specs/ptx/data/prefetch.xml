<?xml version="1.0" encoding="UTF-8"?>
<refentry id="prefetch" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>prefetch</refname>
    <refpurpose>Bring a cache line closer before it is needed</refpurpose>
    <refclass>PTX data movement and conversion</refclass>
    <x:entry name="prefetch" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Starts to fetch the line that holds an address into L1 or L2, and writes no register. It covers one line, so a
      larger range needs one for each, or <code>cp.async.bulk.prefetch</code>. On shared memory it does nothing.</para>
  </refsect1>
  <x:forms>
    <x:group forms="!.tensormap" brief="Data"/>
    <x:group forms=".tensormap" brief="A tensor map"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".tensormap" brief="fetch a tensor map for a later tensor copy"/>
    <x:modifier name=".L1::32B" brief="bring at least 32 bytes into L1"/>
    <x:modifier name=".valid_addr" brief="promise that the address is valid"/>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b64 %rd&lt;2&gt;;

// Asks for the data of a later iteration.
prefetch.global.L2 [%rd1+4096];
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:prefetchu</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:applypriority</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:cp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>prefetch</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Data Movement and Conversion Instructions</ulink></para>
  </refsect1>
</refentry>
