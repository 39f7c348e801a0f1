<?xml version="1.0" encoding="UTF-8"?>
<refentry id="loc" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>.file, .loc, .section</refname>
    <refpurpose>Tie instructions to source lines, and carry debug data</refpurpose>
    <refclass>PTX directives</refclass>
    <x:entry name=".file" kind="keyword">Give a source file a number</x:entry>
    <x:entry name=".loc" kind="keyword">Say which source line the next instructions come from</x:entry>
    <x:entry name=".section" kind="keyword">Hold DWARF debugging data</x:entry>
    <x:entry name=".loc_intermediate" kind="keyword">Say which line of an intermediate language the next instruction
      comes from</x:entry>
    <x:entry name=".nv_intermediate_source_section" kind="keyword">Hold the text of an intermediate language</x:entry>
    <x:entry name=".language" kind="keyword">Name the languages that a function was compiled from</x:entry>
  </refnamediv>
  <refsect1 id="synopsis">
    <title>Synopsis</title>
    <programlisting>
.file number "name"{, timestamp, size}
.loc file line column{, function_name label, inlined_at file line column}
.section name { data }
    </programlisting>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para><code>.loc</code> marks every instruction up to the next <code>.loc</code> as coming from one place in a
      source file, which <code>.file</code> has numbered outside any function. The three numbers of a <code>.loc</code>
      have no commas between them, and none of these directives ends in a semicolon.</para>
    <para>nvcc writes them with <code>-lineinfo</code> or <code>-G</code>. <code>.section</code> holds raw DWARF as
      lists of <code>.b8</code> to <code>.b64</code> values and labels.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.file 1 "scale.cu"

.entry scale() {
  .loc 1 12 3
  ret;
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:.entry</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Directives</ulink></para>
  </refsect1>
</refentry>
