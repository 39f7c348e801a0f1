<?xml version="1.0" encoding="UTF-8"?>
<refentry id="arm_terminate_kernel" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>arm_terminate_kernel</refname>
    <refpurpose>End the whole launch early</refpurpose>
    <refclass>Arm</refclass>
    <x:entry name="cl_arm_controlled_kernel_termination" kind="extension">The function arm_terminate_kernel</x:entry>
    <x:entry name="arm_termination_reason" kind="type" requires="cl_arm_controlled_kernel_termination"
        declaration="typedef int arm_termination_reason;">Why a kernel ends itself</x:entry>
    <x:entry name="ARM_TERMINATION_SUCCESS" kind="constant" requires="cl_arm_controlled_kernel_termination"
        declaration="enum { ARM_TERMINATION_SUCCESS = 0 };">The kernel has done its work</x:entry>
    <x:entry name="ARM_TERMINATION_FAILURE" kind="constant" requires="cl_arm_controlled_kernel_termination"
        declaration="enum { ARM_TERMINATION_FAILURE = 1 };">The kernel reports an error</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="driver" x:requires="cl_arm_controlled_kernel_termination">
      void arm_terminate_kernel(arm_termination_reason reason);
    </synopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>reason</term>
        <listitem><para><code>ARM_TERMINATION_SUCCESS</code> or <code>ARM_TERMINATION_FAILURE</code>.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>One call from any work-item stops all the others, but not at once: they may run on and write results for a
      while. It suits a search that has found its answer, or a failed assertion. A failure shows as an error in the
      status of the launch's event.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
kernel void find(global const uint *keys, uint wanted, global uint *place) {
  if (keys[get_global_id(0)] != wanted) return;
  *place = get_global_id(0);
  arm_terminate_kernel(ARM_TERMINATION_SUCCESS);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>printf</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_controlled_kernel_termination.html">cl_arm_controlled_kernel_termination</ulink></para>
  </refsect1>
</refentry>
