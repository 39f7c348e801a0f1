<?xml version="1.0" encoding="UTF-8"?>
<refentry id="applypriority" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>applypriority</refname>
    <refpurpose>Return a line in L2 to normal eviction priority</refpurpose>
    <refclass>PTX data movement and conversion</refclass>
    <x:entry name="applypriority" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Demotes 128 bytes of global memory that were cached with <code>.L2::evict_last</code>, so that they stop
      crowding out other data. Normal is the only priority that it can apply. The address must be a multiple of 128, and
      the data is not changed.</para>
  </refsect1>
  <x:forms>
    <x:group forms="!.bulk" brief="One line of the cache"/>
    <x:group forms="!.tensor" brief="A range"/>
    <x:group forms=".tensor" brief="A tile of a tensor"/>
  </x:forms>
  <x:glossary>
    <x:operand name="size">Must be 128.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b64 %rd&lt;2&gt;;
.reg .f32 %f&lt;2&gt;;

ld.global.f32 %f1, [%rd1];
applypriority.global.L2::evict_normal [%rd1], 128;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:createpolicy</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:discard</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:prefetch</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Data Movement and Conversion Instructions</ulink></para>
  </refsect1>
</refentry>
