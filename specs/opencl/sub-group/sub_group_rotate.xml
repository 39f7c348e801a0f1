<?xml version="1.0" encoding="UTF-8"?>
<refentry id="sub_group_rotate" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>sub_group_rotate</refname>
    <refpurpose>Rotate values round a sub-group or a cluster of its lanes</refpurpose>
    <refclass>Sub-groups</refclass>
    <x:entry name="sub_group_rotate">
      Read from the lane delta above this one, wrapping at the maximum sub-group size</x:entry>
    <x:entry name="sub_group_clustered_rotate">
      Read from the lane delta above this one, wrapping within its cluster</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      gentype sub_group_rotate(gentype value, int delta);
      gentype sub_group_clustered_rotate(gentype value, int delta, uint clustersize);
    </synopsis>
    <x:where name="gentype" is="char uchar short ushort int uint long ulong half float double"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>value</term>
        <listitem><para>What this work-item offers to the others.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>delta</term>
        <listitem><para>The distance to the source, in lanes. It must be the same throughout the
          sub-group.</para></listitem>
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
    <para>Returns the <parameter>value</parameter> of the lane <parameter>delta</parameter> above the caller's, wrapping
      round, so data moves towards lane 0. A <parameter>delta</parameter> that differs between work-items is undefined
      behaviour. <function>sub_group_rotate</function> wraps at <code>get_max_sub_group_size()</code>: in a partial
      sub-group, some work-items read a lane that does not exist and get an undefined value.</para>
    <para><function>sub_group_clustered_rotate</function> turns each run of <parameter>clustersize</parameter> lanes on
      its own. With a size of 4 and a <parameter>delta</parameter> of 1, lanes 0 to 7 read lanes 1, 2, 3, 0, 5, 6, 7, 4.
      In either function, reading an inactive lane gives an undefined value.</para>
    <para>Neither has anything to do with <function>rotate</function>, which turns the bits of one integer.</para>
  </refsect1>
  <x:facts>
    <x:equivalent ptx="shfl.sync.idx.b32" cuda="__shfl_sync">
      Pass the lane plus <parameter>delta</parameter> as the source: it wraps at the width, which is 32 or the cluster
      size.</x:equivalent>
    <x:precondition function="sub_group_clustered_rotate" holds="clustersize > 0 &amp;&amp; (clustersize &amp;
        (clustersize - 1)) == 0">
      a cluster size that is a power of two
    </x:precondition>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl" x:flags="-cl-std=CL2.0">
// The length of each edge of a quadrilateral whose corners are in 4 neighbouring lanes.
// The work-group size is a multiple of 4, and sub-groups have at least 4 lanes.
kernel void edge_lengths(global const float2 *corners, global float *lengths) {
  size_t i = get_group_id(0) * get_enqueued_local_size(0) + get_sub_group_id() * get_max_sub_group_size() +
             get_sub_group_local_id();
  float2 here = corners[i];
  float2 next = (float2)(sub_group_clustered_rotate(here.x, 1, 4), sub_group_clustered_rotate(here.y, 1, 4));
  lengths[i] = distance(here, next);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>sub_group_shuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_shuffle_down</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_clustered_reduce_add</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#sub-group-rotate-functions">OpenCL C: Sub-Group Rotation Functions</ulink></para>
  </refsect1>
</refentry>
