<?xml version="1.0" encoding="UTF-8"?>
<refentry id="tensormap" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>tensormap</refname>
    <refpurpose>Change or publish a tensor map on the device</refpurpose>
    <refclass>PTX data movement and conversion</refclass>
    <x:entry name="tensormap" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para><code>tensormap.replace</code> rewrites one field of the 128-byte descriptor that tensor copies use. The copy
      engine reads descriptors by its own path, so it may go on using the old one until a
      <code>fence.proxy.tensormap::generic</code> pair, release and then acquire, has run.
      <code>tensormap.cp_fenceproxy</code> copies a descriptor from shared to global memory and does the release
      half.</para>
    <para>The <code>.rank</code> field holds the rank less one, and the numbers for <code>.elemtype</code> are not those
      of the driver's enumeration.</para>
  </refsect1>
  <x:forms>
    <x:group forms=".replace" brief="Changing one field"/>
    <x:group forms="!.replace" brief="Publishing a changed map"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".replace" brief="rewrite one field"/>
    <x:modifier name=".cp_fenceproxy" brief="copy a tensor map to global memory, and release it"/>
    <x:modifier name=".tile" brief="a map in tiled mode"/>
    <x:modifier name=".global_address .rank .box_dim .global_dim .global_stride .element_stride .elemtype
      .interleave_layout .swizzle_mode .swizzle_atomicity .fill_mode" brief="the field to rewrite"/>
    <x:operand name="addr">The address of the tensor map.</x:operand>
    <x:operand name="dst">Its place in global memory.</x:operand>
    <x:operand name="src">Its place in shared memory.</x:operand>
    <x:operand name="size">Must be 128.</x:operand>
    <x:operand name="dimension">Which dimension's field to rewrite, from 0.</x:operand>
    <x:operand name="value">The field's new value.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx" x:flags="sm_90a">
.reg .b64 %rd&lt;3&gt;;

// Points the map at %rd1 to the buffer at %rd2.
tensormap.replace.tile.global_address.global.b1024.b64 [%rd1], %rd2;
fence.proxy.tensormap::generic.release.gpu;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:cp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:fence</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Data Movement and Conversion Instructions</ulink></para>
  </refsect1>
</refentry>
