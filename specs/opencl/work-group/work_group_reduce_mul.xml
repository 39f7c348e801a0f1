<?xml version="1.0" encoding="UTF-8"?>
<refentry id="work_group_reduce_mul" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>work_group_reduce_mul</refname>
    <refpurpose>Product of a value across a work-group</refpurpose>
    <refclass>Work-groups</refclass>
    <x:entry name="work_group_reduce_mul">Product of the values over the whole work-group</x:entry>
    <x:entry name="work_group_scan_inclusive_mul">Product of the values up to and including this work-item</x:entry>
    <x:entry name="work_group_scan_exclusive_mul">Product of the values before this work-item</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_khr_work_group_uniform_arithmetic" x:since="CL2.0">
      gentype work_group_<replaceable>form</replaceable>_mul(gentype value);
    </synopsis>
    <x:part name="form">
      <x:value text="reduce" brief="reduction"/>
      <x:value text="scan_inclusive" brief="inclusive scan"/>
      <x:value text="scan_exclusive" brief="exclusive scan"/>
    </x:part>
    <x:where name="gentype" is="int uint long ulong float"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_khr_work_group_uniform_arithmetic cl_khr_fp64" x:since="CL2.0">
      double work_group_<replaceable>form</replaceable>_mul(double value);
    </synopsis>
    <x:part name="form">
      <x:value text="reduce" brief="reduction"/>
      <x:value text="scan_inclusive" brief="inclusive scan"/>
      <x:value text="scan_exclusive" brief="exclusive scan"/>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_khr_work_group_uniform_arithmetic cl_khr_fp16" x:since="CL2.0">
      half work_group_<replaceable>form</replaceable>_mul(half value);
    </synopsis>
    <x:part name="form">
      <x:value text="reduce" brief="reduction"/>
      <x:value text="scan_inclusive" brief="inclusive scan"/>
      <x:value text="scan_exclusive" brief="exclusive scan"/>
    </x:part>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>value</term>
        <listitem><para>This work-item's factor.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Multiplies the values of a work-group together. Every work-item must reach the call, as with a barrier.
      Floating-point values are multiplied in no fixed order, so the last bits can differ between devices.</para>
    <para>The scans go by linear local ID. The exclusive scan gives 1 to the first work-item. A product of many values
      soon overflows or underflows; a sum of logarithms does not.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// How much light reaches each layer, given what each layer lets through.
kernel void transmittance(global const float *clearness, global float *light) {
  size_t i = get_global_id(0);
  light[i] = work_group_scan_exclusive_mul(clearness[i]);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>work_group_reduce_add</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>work_group_reduce_and</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_non_uniform_reduce_mul</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#work-group-collective-uniform-arithmetic-functions">OpenCL C: Work-group Collective Uniform Arithmetic Functions</ulink></para>
  </refsect1>
</refentry>
