<?xml version="1.0" encoding="UTF-8"?>
<refentry id="arm_get_core_id" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>arm_get_core_id</refname>
    <refpurpose>The compute unit that runs this work-group</refpurpose>
    <refclass>Arm</refclass>
    <x:entry name="cl_arm_core_id" kind="extension">The function arm_get_core_id</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_arm_core_id">
      uint arm_get_core_id(void);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Returns the same number to every work-item of a group. The numbers can have gaps, so do not size an array by
      the count of compute units: use the highest bit of <code>CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM</code>. Work-groups
      that share a core are still not ordered.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>get_group_id</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_core_id.txt">cl_arm_core_id</ulink></para>
  </refsect1>
</refentry>
