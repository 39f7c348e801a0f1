<?xml version="1.0" encoding="UTF-8"?>
<refentry id="intel_sub_group_shuffle_down" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>intel_sub_group_shuffle_down, intel_sub_group_shuffle_up</refname>
    <refpurpose>Slide a window across two values that are spread over a sub-group</refpurpose>
    <refclass>Intel</refclass>
    <x:entry name="intel_sub_group_shuffle_down">
      Read from the lane delta above this one, running on into a second value</x:entry>
    <x:entry name="intel_sub_group_shuffle_up">
      Read from the lane delta below this one, running back into a second value</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      gentype intel_sub_group_shuffle_down(gentype current, gentype next, uint delta);
      gentype intel_sub_group_shuffle_up(gentype previous, gentype current, uint delta);
    </synopsis>
    <x:where name="gentype" is="short shortn ushort ushortn int intn uint uintn long ulong half float floatn double"/>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_intel_subgroups_char" x:since="CL1.2">
      gentype intel_sub_group_shuffle_down(gentype current, gentype next, uint delta);
      gentype intel_sub_group_shuffle_up(gentype previous, gentype current, uint delta);
    </synopsis>
    <x:where name="gentype" is="char char2 char4 char8 char16 uchar uchar2 uchar4 uchar8 uchar16"/>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>current</term>
        <listitem><para>This lane's element of the run that the window starts on.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>next</term>
        <listitem><para>This lane's element of the following run, read by work-items whose source is past the top
          lane.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>previous</term>
        <listitem><para>This lane's element of the preceding run, read by work-items whose source is below lane
          0.</para></listitem>
      </varlistentry>
      <varlistentry>
        <term>delta</term>
        <listitem><para>The distance to the source, in lanes. It may differ between work-items.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Treats the two values of all lanes as one row, twice as long as the maximum sub-group size, and reads
      <parameter>delta</parameter> places along it. The earlier run is always the first argument, so
      <parameter>current</parameter> comes first when shuffling down and second when shuffling up. The result is
      undefined if the source lies outside the row or does not make the call.</para>
    <para>With a maximum size of 8 and a <parameter>delta</parameter> of 3, shuffling down gives lanes 0 to 4 the
      <parameter>current</parameter> of lanes 3 to 7, and lanes 5 to 7 the <parameter>next</parameter> of lanes 0 to 2.
      Pass the same value twice to rotate it.</para>
    <para>The seam is at <code>get_max_sub_group_size()</code>, so a partial sub-group has a hole in the row.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="intel_sub_group_shuffle_up" ptx="shfl.sync.up.b32" cuda="__shfl_up_sync">
      It has one source value, and a lane that reads out of range gets its own back.</x:equivalent>
    <x:equivalent function="intel_sub_group_shuffle_down" ptx="shfl.sync.down.b32" cuda="__shfl_down_sync">
      It has one source value, and a lane that reads out of range gets its own back.</x:equivalent>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// A three-tap filter from two loads. Sub-groups are full, and the input has one sub-group's worth of padding.
kernel void smooth(global const float *in, global float *out) {
  uint size = get_max_sub_group_size();
  size_t i = get_group_id(0) * get_local_size(0) + get_sub_group_id() * size + get_sub_group_local_id();
  float here = in[i], ahead = in[i + size];
  out[i] = 0.25f * here + 0.5f * intel_sub_group_shuffle_down(here, ahead, 1) +
           0.25f * intel_sub_group_shuffle_down(here, ahead, 2);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>intel_sub_group_shuffle</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_shuffle_down</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sub_group_rotate</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups.html">cl_intel_subgroups</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups_short.html">cl_intel_subgroups_short</ulink></para>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_subgroups_char.html">cl_intel_subgroups_char</ulink></para>
  </refsect1>
</refentry>
