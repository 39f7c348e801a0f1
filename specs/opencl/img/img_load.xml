<?xml version="1.0" encoding="UTF-8"?>
<refentry id="img_load" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>img_load</refname>
    <refpurpose>Load or store with a chosen cache policy</refpurpose>
    <refclass>Imagination</refclass>
    <x:entry name="img_load">Load a value with a chosen cache policy</x:entry>
    <x:entry name="img_store">Store a value with a chosen cache policy</x:entry>
    <x:entry name="__opencl_img_load_store" kind="extension">The compiler has img_load and img_store</x:entry>
    <x:entry name="cache_coherence_img" kind="type" requires="cl_img_memory_management"
        declaration="typedef int cache_coherence_img;">The level of cache at which an access is coherent</x:entry>
    <x:entry name="cache_coherence_L1_img" kind="constant" requires="cl_img_memory_management"
        declaration="enum { cache_coherence_L1_img = 0 };">Coherent in the first-level cache</x:entry>
    <x:entry name="cache_coherence_L2_img" kind="constant" requires="cl_img_memory_management"
        declaration="enum { cache_coherence_L2_img = 1 };">Coherent in the second-level cache</x:entry>
    <x:entry name="L2_cache_policy_img" kind="type" requires="cl_img_memory_management"
        declaration="typedef int L2_cache_policy_img;">What the second-level cache does on a miss</x:entry>
    <x:entry name="L2_cache_policy_new_alloc_img" kind="constant" requires="cl_img_memory_management"
        declaration="enum { L2_cache_policy_new_alloc_img = 0 };">Take a line for the data</x:entry>
    <x:entry name="L2_cache_policy_bypass_img" kind="constant" requires="cl_img_memory_management"
        declaration="enum { L2_cache_policy_bypass_img = 1 };">The access may go past the cache</x:entry>
    <x:entry name="cache_persistence_level_img" kind="type" requires="cl_img_memory_management"
        declaration="typedef int cache_persistence_level_img;">How long data should stay in the cache</x:entry>
    <x:entry name="cache_persistence_level_default_img" kind="constant" requires="cl_img_memory_management"
        declaration="enum { cache_persistence_level_default_img = 0 };">The same as the lowest level</x:entry>
    <x:entry name="cache_persistence_level_min_img" kind="constant" requires="cl_img_memory_management"
        declaration="enum { cache_persistence_level_min_img = 1 };">Evict first</x:entry>
    <x:entry name="cache_persistence_level_low_img" kind="constant" requires="cl_img_memory_management"
        declaration="enum { cache_persistence_level_low_img = 2 };">Evict early</x:entry>
    <x:entry name="cache_persistence_level_high_img" kind="constant" requires="cl_img_memory_management"
        declaration="enum { cache_persistence_level_high_img = 3 };">Evict late</x:entry>
    <x:entry name="cache_persistence_level_max_img" kind="constant" requires="cl_img_memory_management"
        declaration="enum { cache_persistence_level_max_img = 4 };">Evict last</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_img_memory_management">
      gentype img_load(const space gentype *p, cache_coherence_img coherence, L2_cache_policy_img policy,
          cache_persistence_level_img persistence, bool is_volatile);
      void img_store(space gentype *p, gentype value, cache_coherence_img coherence, L2_cache_policy_img policy,
          cache_persistence_level_img persistence, bool is_volatile);
    </synopsis>
    <x:where name="gentype"
        is="char charn uchar ucharn short shortn ushort ushortn int intn uint uintn long longn ulong ulongn float
            floatn"/>
    <x:where name="space" is="global local private"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_img_memory_management cl_khr_fp16">
      gentype img_load(const space gentype *p, cache_coherence_img coherence, L2_cache_policy_img policy,
          cache_persistence_level_img persistence, bool is_volatile);
      void img_store(space gentype *p, gentype value, cache_coherence_img coherence, L2_cache_policy_img policy,
          cache_persistence_level_img persistence, bool is_volatile);
    </synopsis>
    <x:where name="gentype" is="half halfn"/>
    <x:where name="space" is="global local private"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_img_memory_management __opencl_c_generic_address_space"
        x:since="CL2.0">
      gentype img_load(const gentype *p, cache_coherence_img coherence, L2_cache_policy_img policy,
          cache_persistence_level_img persistence, bool is_volatile);
      void img_store(gentype *p, gentype value, cache_coherence_img coherence, L2_cache_policy_img policy,
          cache_persistence_level_img persistence, bool is_volatile);
    </synopsis>
    <x:where name="gentype"
        is="char charn uchar ucharn short shortn ushort ushortn int intn uint uintn long longn ulong ulongn float
            floatn"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_img_memory_management __opencl_c_generic_address_space cl_khr_fp16"
        x:since="CL2.0">
      gentype img_load(const gentype *p, cache_coherence_img coherence, L2_cache_policy_img policy,
          cache_persistence_level_img persistence, bool is_volatile);
      void img_store(gentype *p, gentype value, cache_coherence_img coherence, L2_cache_policy_img policy,
          cache_persistence_level_img persistence, bool is_volatile);
    </synopsis>
    <x:where name="gentype" is="half halfn"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>p</term>
        <listitem><para>The address.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>value</term>
        <listitem><para>What to store.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>coherence</term>
        <listitem><para>The level at which the access is coherent.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>policy</term>
        <listitem><para>Whether to use the second-level cache.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>persistence</term>
        <listitem><para>How long to keep the data cached.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>is_volatile</term>
        <listitem><para>Whether the access is volatile.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Reads or writes <code>*p</code> as usual, and tells the caches how to treat the data. Beyond the level that
      <parameter>coherence</parameter> names, other cores may see stale values until you flush or invalidate. Bypassing
      suits data that is streamed once, and a high persistence suits tables that are read often.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
kernel void stream(global const float4 *in, global float4 *out) {
  size_t i = get_global_id(0);
  out[i] = img_load(in + i, cache_coherence_L1_img, L2_cache_policy_bypass_img, cache_persistence_level_min_img, false);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>img_cache_flush</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>prefetch</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_img_memory_management.asciidoc">cl_img_memory_management</ulink></para>
  </refsect1>
</refentry>
