<?xml version="1.0" encoding="UTF-8"?>
<refentry id="work_group_reduce_and" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>work_group_reduce_and</refname>
    <refpurpose>Bitwise or logical and, or and xor across a work-group</refpurpose>
    <refclass>Work-groups</refclass>
    <x:entry name="work_group_reduce_and">Bitwise and of the values over the whole work-group</x:entry>
    <x:entry name="work_group_scan_inclusive_and">Bitwise and of the values up to and including this work-item</x:entry>
    <x:entry name="work_group_scan_exclusive_and">Bitwise and of the values before this work-item</x:entry>
    <x:entry name="work_group_reduce_or">Bitwise or of the values over the whole work-group</x:entry>
    <x:entry name="work_group_scan_inclusive_or">Bitwise or of the values up to and including this work-item</x:entry>
    <x:entry name="work_group_scan_exclusive_or">Bitwise or of the values before this work-item</x:entry>
    <x:entry name="work_group_reduce_xor">Bitwise exclusive or of the values over the whole work-group</x:entry>
    <x:entry name="work_group_scan_inclusive_xor">
      Bitwise exclusive or of the values up to and including this work-item
    </x:entry>
    <x:entry name="work_group_scan_exclusive_xor">Bitwise exclusive or of the values before this work-item</x:entry>
    <x:entry name="work_group_reduce_logical_and">Logical and of the conditions over the whole work-group</x:entry>
    <x:entry name="work_group_scan_inclusive_logical_and">
      Logical and of the conditions up to and including this work-item
    </x:entry>
    <x:entry name="work_group_scan_exclusive_logical_and">Logical and of the conditions before this work-item</x:entry>
    <x:entry name="work_group_reduce_logical_or">Logical or of the conditions over the whole work-group</x:entry>
    <x:entry name="work_group_scan_inclusive_logical_or">
      Logical or of the conditions up to and including this work-item
    </x:entry>
    <x:entry name="work_group_scan_exclusive_logical_or">Logical or of the conditions before this work-item</x:entry>
    <x:entry name="work_group_reduce_logical_xor">
      Logical exclusive or of the conditions over the whole work-group
    </x:entry>
    <x:entry name="work_group_scan_inclusive_logical_xor">
      Logical exclusive or of the conditions up to and including this work-item
    </x:entry>
    <x:entry name="work_group_scan_exclusive_logical_xor">
      Logical exclusive or of the conditions before this work-item
    </x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_khr_work_group_uniform_arithmetic" x:since="CL2.0">
      gentype work_group_<replaceable>form</replaceable>_<replaceable>op</replaceable>(gentype value);
      int work_group_<replaceable>form</replaceable>_logical_<replaceable>op</replaceable>(int predicate);
    </synopsis>
    <x:part name="form">
      <x:value text="reduce" brief="reduction"/>
      <x:value text="scan_inclusive" brief="inclusive scan"/>
      <x:value text="scan_exclusive" brief="exclusive scan"/>
    </x:part>
    <x:part name="op">
      <x:value text="and" brief="and"/>
      <x:value text="or" brief="or"/>
      <x:value text="xor" brief="exclusive or"/>
    </x:part>
    <x:where name="gentype" is="int uint long ulong"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>value</term>
        <listitem><para>This work-item's bits.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>predicate</term>
        <listitem><para>This work-item's condition.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Combines one integer from each work-item, and all of them must reach the call. The plain forms work bit by
      bit, so 1 and 2 give 0. The <code>logical</code> forms take any number but 0 as true, and return some number that
      is not 0 for true, which need not be 1.</para>
    <para>Scans follow the linear local ID. From an exclusive scan, the first work-item gets all bits set for
      <code>and</code>, true for <code>logical_and</code>, and 0 for the others.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// Which of 32 classes occur in each work-group.
kernel void classes_present(global const uchar *labels, global uint *present) {
  uint mask = work_group_reduce_or(1u &lt;&lt; labels[get_global_id(0)]);
  if (get_local_id(0) == 0) present[get_group_id(0)] = mask;
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>work_group_all</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>work_group_reduce_mul</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>work_group_reduce_add</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#work-group-collective-uniform-arithmetic-functions">OpenCL C: Work-group Collective Uniform Arithmetic Functions</ulink></para>
  </refsect1>
</refentry>
