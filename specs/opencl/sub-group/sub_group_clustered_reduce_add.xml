<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sub_group_clustered_reduce_add" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>sub_group_clustered_reduce_op</refname>
    <refpurpose>Combine a value within each run of neighbouring lanes</refpurpose>
    <refclass>Sub-groups</refclass>
    <x:entry name="sub_group_clustered_reduce_add">Sum over the active lanes of this work-item's cluster</x:entry>
    <x:entry name="sub_group_clustered_reduce_mul">Product over the active lanes of this work-item's cluster</x:entry>
    <x:entry name="sub_group_clustered_reduce_min">Minimum over the active lanes of this work-item's cluster</x:entry>
    <x:entry name="sub_group_clustered_reduce_max">Maximum over the active lanes of this work-item's cluster</x:entry>
    <x:entry name="sub_group_clustered_reduce_and">
      Bitwise and over the active lanes of this work-item's cluster</x:entry>
    <x:entry name="sub_group_clustered_reduce_or">Bitwise or over the active lanes of this work-item's cluster</x:entry>
    <x:entry name="sub_group_clustered_reduce_xor">
      Bitwise exclusive or over the active lanes of this work-item's cluster</x:entry>
    <x:entry name="sub_group_clustered_reduce_logical_and">
      Logical and over the active lanes of this work-item's cluster</x:entry>
    <x:entry name="sub_group_clustered_reduce_logical_or">
      Logical or over the active lanes of this work-item's cluster</x:entry>
    <x:entry name="sub_group_clustered_reduce_logical_xor">
      Logical exclusive or over the active lanes of this work-item's cluster</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      gentype sub_group_clustered_reduce_<replaceable>op</replaceable>(gentype value, uint clustersize);
    </synopsis>
    <x:where name="gentype" is="char uchar short ushort int uint long ulong half float double"/>
    <x:part name="op">
      <x:value text="add" brief="sum, identity 0">Addition. The identity is 0.</x:value>
      <x:value text="mul" brief="product, identity 1">Multiplication. The identity is 1.</x:value>
      <x:value text="min" brief="minimum, identity the largest value">
        The minimum. The identity is the largest value of an integer type, and <code>INFINITY</code> for floating
        point.</x:value>
      <x:value text="max" brief="maximum, identity the smallest value">
        The maximum. The identity is the smallest value of an integer type (0 if unsigned), and <code>-INFINITY</code>
        for floating point.</x:value>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis>
      gentype sub_group_clustered_reduce_<replaceable>op</replaceable>(gentype value, uint clustersize);
    </synopsis>
    <x:where name="gentype" is="char uchar short ushort int uint long ulong"/>
    <x:part name="op">
      <x:value text="and" brief="bitwise and, identity all ones">
        Bitwise and, for integer types only. The identity has every bit set.</x:value>
      <x:value text="or" brief="bitwise or, identity 0">Bitwise or, for integer types only. The identity is 0.</x:value>
      <x:value text="xor" brief="bitwise exclusive or, identity 0">
        Bitwise exclusive or, for integer types only. The identity is 0.</x:value>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis>
      int sub_group_clustered_reduce_<replaceable>op</replaceable>(int predicate, uint clustersize);
    </synopsis>
    <x:part name="op">
      <x:value text="logical_and" brief="logical and, identity true">
        Non-zero if every operand is non-zero. The identity is true, which need not be 1.</x:value>
      <x:value text="logical_or" brief="logical or, identity false">
        Non-zero if some operand is non-zero. The identity is 0.</x:value>
      <x:value text="logical_xor" brief="logical exclusive or, identity false">
        Non-zero if an odd number of operands are non-zero. The identity is 0.</x:value>
    </x:part>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry><term>value</term><listitem><para>This work-item's contribution.</para></listitem></varlistentry>
      <varlistentry>
        <term>predicate</term>
        <listitem><para>This work-item's truth value. Anything but 0 is true.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>clustersize</term>
        <listitem><para>The number of lanes in a cluster: a constant expression, a power of two, and at most
          <code>get_max_sub_group_size()</code>.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Cuts the sub-group into runs of <parameter>clustersize</parameter> lanes and gives each work-item the
      combination of the active values in its own run. <parameter>clustersize</parameter> must be a constant power of
      two that is no larger than the maximum sub-group size. Anything else is undefined behaviour, and Clang accepts a
      variable there without a warning.</para>
    <para>With a size of 4, the clusters are lanes 0 to 3, lanes 4 to 7, and so on. They go by lane number: inactive
      lanes leave gaps and do not shift the boundaries. A kernel that needs clusters of 16 is wrong on a device that
      runs it with sub-groups of 8, so check the size from the host.</para>
    <para>Floating-point values are combined in no fixed order. The logical forms return 0 or some non-zero
      value.</para>
  </refsect1>
  <x:facts>
    <x:precondition holds="clustersize > 0 &amp;&amp; (clustersize &amp; (clustersize - 1)) == 0">
      a cluster size that is a power of two
    </x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// Averages each run of 4 samples. The work-group size is a multiple of 4, and sub-groups have at least 4 lanes.
kernel void downsample(global const float *in, global float *out) {
  uint lane = get_sub_group_local_id();
  size_t i = get_group_id(0) * get_enqueued_local_size(0) + get_sub_group_id() * get_max_sub_group_size() + lane;
  float sum = sub_group_clustered_reduce_add(in[i], 4);
  if (lane % 4 == 0)
    out[i / 4] = 0.25f * sum;
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>sub_group_non_uniform_reduce_add</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_clustered_rotate</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_shuffle_xor</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#sub-group-clustered-reduction-functions">OpenCL C: Sub-Group Clustered Reduction Functions</ulink></para>
  </refsect1>
</refentry>
