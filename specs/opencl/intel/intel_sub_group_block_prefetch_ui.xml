<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_sub_group_block_prefetch_ui" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_sub_group_block_prefetch_ui</refname>
    <refpurpose>Bring a block into the cache ahead of a sub-group block read</refpurpose>
    <refclass>Intel</refclass>
    <x:entry name="cl_intel_subgroup_buffer_prefetch" kind="extension">
      Prefetches to match the sub-group block reads
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_buffer_prefetch" x:since="CL1.2">
      void intel_sub_group_block_prefetch_uc<replaceable>n</replaceable>(const global uchar *p);
    </synopsis>
    <x:part name="n">
      <x:value text="-" brief="one for each work-item"/>
      <x:value text="2" brief="2 for each work-item"/>
      <x:value text="4" brief="4 for each work-item"/>
      <x:value text="8" brief="8 for each work-item"/>
      <x:value text="16" brief="16 for each work-item"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_buffer_prefetch" x:since="CL1.2">
      void intel_sub_group_block_prefetch_us<replaceable>n</replaceable>(const global ushort *p);
    </synopsis>
    <x:part name="n">
      <x:value text="-" brief="one for each work-item"/>
      <x:value text="2" brief="2 for each work-item"/>
      <x:value text="4" brief="4 for each work-item"/>
      <x:value text="8" brief="8 for each work-item"/>
      <x:value text="16" brief="16 for each work-item"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_buffer_prefetch" x:since="CL1.2">
      void intel_sub_group_block_prefetch_ui<replaceable>n</replaceable>(const global uint *p);
    </synopsis>
    <x:part name="n">
      <x:value text="-" brief="one for each work-item"/>
      <x:value text="2" brief="2 for each work-item"/>
      <x:value text="4" brief="4 for each work-item"/>
      <x:value text="8" brief="8 for each work-item"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroup_buffer_prefetch" x:since="CL1.2">
      void intel_sub_group_block_prefetch_ul<replaceable>n</replaceable>(const global ulong *p);
    </synopsis>
    <x:part name="n">
      <x:value text="-" brief="one for each work-item"/>
      <x:value text="2" brief="2 for each work-item"/>
      <x:value text="4" brief="4 for each work-item"/>
      <x:value text="8" brief="8 for each work-item"/>
    </x:part>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>p</term>
        <listitem><para>The start of the block.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Asks for the data that the block read with the same suffix and address would load, so that the read finds it
      in the cache. It changes only the speed. Issue it some iterations ahead of the read, or there is no latency left
      to hide.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>intel_sub_group_block_read</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>prefetch</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroup_buffer_prefetch.html">cl_intel_subgroup_buffer_prefetch</ulink></para>
  </refsect1>
</refentry>
