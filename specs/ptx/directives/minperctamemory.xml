<?xml version="1.0" encoding="UTF-8"?>
<refentry id="minperctamemory" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>.minperctamemory, %perctamemoryoffset, %perctamemorysize</refname>
    <refpurpose>Give each block global memory of its own</refpurpose>
    <refclass>PTX directives</refclass>
    <x:entry name=".minperctamemory" kind="keyword">Ask for this many bytes of global memory for each block</x:entry>
    <x:entry name="%perctamemoryoffset" kind="keyword">The address of the block's own global memory</x:entry>
    <x:entry name="%perctamemorysize" kind="keyword">The size of the block's own global memory</x:entry>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para><code>.minperctamemory</code> stands between a kernel's parameters and its body, and only such a kernel may
      read the two registers. The size is a multiple of 1,024 bytes, or 0 if the driver cannot provide the
      memory.</para>
  </refsect1>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx" x:flags="sm_80 9.4">
.entry scratch() .minperctamemory 4096 {
  .reg .b64 %rd&lt;2&gt;;
  mov.u64 %rd1, %perctamemoryoffset;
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
