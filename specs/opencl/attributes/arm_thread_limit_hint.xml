<?xml version="1.0" encoding="UTF-8"?>
<refentry id="arm_thread_limit_hint" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>arm_thread_limit_hint</refname>
    <refpurpose>Ask for fewer work-items at a time on each compute unit</refpurpose>
    <refclass>Attributes</refclass>
    <x:entry name="arm_thread_limit_hint" kind="attribute">
      Ask for fewer work-items at a time on each compute unit
    </x:entry>
    <x:entry name="cl_arm_thread_limit_hint" kind="extension">The attribute arm_thread_limit_hint</x:entry>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para><code>__attribute__((arm_thread_limit_hint(N)))</code> on a kernel asks a Mali driver to keep about N
      work-items running on each core, so that they compete less for its caches. The driver ignores a limit below the
      size of the work-group.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>work_group_size_hint</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_thread_limit_hint.txt">cl_arm_thread_limit_hint</ulink></para>
  </refsect1>
</refentry>
