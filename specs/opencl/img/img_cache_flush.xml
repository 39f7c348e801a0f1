<?xml version="1.0" encoding="UTF-8"?>
<refentry id="img_cache_flush" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>img_cache_flush</refname>
    <refpurpose>Fence, flush or invalidate the caches</refpurpose>
    <refclass>Imagination</refclass>
    <x:entry name="img_fence">Order memory accesses as far as a level of cache</x:entry>
    <x:entry name="img_cache_flush">Write the caches back</x:entry>
    <x:entry name="img_cache_invalidate">Discard what the caches hold</x:entry>
    <x:entry name="img_cache_flush_invalidate">Write the caches back, and then discard what they hold</x:entry>
    <x:entry name="cl_img_memory_management" kind="extension">Imagination's control of the caches</x:entry>
    <x:entry name="__opencl_img_fence" kind="extension">The compiler has img_fence</x:entry>
    <x:entry name="__opencl_img_cache" kind="extension">The compiler has the img_cache functions</x:entry>
    <x:entry name="cache_target_img" kind="type" requires="cl_img_memory_management"
        declaration="typedef int cache_target_img;">How far out a cache operation reaches</x:entry>
    <x:entry name="cache_target_L1_img" kind="constant" requires="cl_img_memory_management"
        declaration="enum { cache_target_L1_img = 0 };">The first-level cache</x:entry>
    <x:entry name="cache_target_L2_img" kind="constant" requires="cl_img_memory_management"
        declaration="enum { cache_target_L2_img = 1 };">The first two levels of cache</x:entry>
    <x:entry name="cache_target_external_img" kind="constant" requires="cl_img_memory_management"
        declaration="enum { cache_target_external_img = 2 };">Both levels, and the caches outside the GPU</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_img_memory_management">
      void img_fence(cache_target_img target);
      void img_cache_<replaceable>op</replaceable>(cache_target_img target);
    </synopsis>
    <x:where name="op" is="flush invalidate flush_invalidate"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>target</term>
        <listitem><para>The last level to act on.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Acts on each cache from the first level out to <parameter>target</parameter>. Flushing writes this core's
      changes outward, and invalidating drops what is cached so that the next load sees what others wrote. Neither makes
      another work-item wait, so they do not replace <function>barrier</function> or atomics.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>img_load</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mem_fence</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_img_memory_management.asciidoc">cl_img_memory_management</ulink></para>
  </refsect1>
</refentry>
