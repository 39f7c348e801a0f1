<?xml version="1.0" encoding="UTF-8"?>
<refentry id="ptx-declaration" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>ptx-declaration</refname>
    <refpurpose>A variable or function that is declared in a way that ptxas rejects</refpurpose>
    <refclass>Rules</refclass>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>A declaration can read like valid C and still be refused. Only <code>.global</code> and <code>.const</code>
      variables take an initial value, and an integer does not become a float there. Registers form no arrays, a
      predicate lives only in a register, and <code>.align</code> comes before the type.</para>
    <para>A function's definition must repeat the types and alignments of its earlier declaration. Directives such as
      <code>.maxntid</code> are for kernels alone, and <code>.noreturn</code> is for functions that have no
      result.</para>
  </refsect1>
  <refsect1 id="bad">
    <title>Flagged</title>
    <programlisting language="ptx">
.version 8.0
.target sm_75
.address_size 64

.const .f32 weights[3] = {0.25, 1, 0.25};
    </programlisting>
  </refsect1>
  <refsect1 id="good">
    <title>Corrected</title>
    <programlisting language="ptx">
.version 8.0
.target sm_75
.address_size 64

.const .f32 weights[3] = {0.25, 1.0, 0.25};
    </programlisting>
  </refsect1>
  <refsect1 id="exceptions">
    <title>When to ignore it</title>
    <para>Never for ptxas 13.0, which rejects the file. If the file's <code>.version</code> is above 9.4, the finding is
      only a hint.</para>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx-duplicate-symbol</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/#variable-declarations">PTX ISA: Variable Declarations</ulink></para>
  </refsect1>
</refentry>
