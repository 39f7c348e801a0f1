<?xml version="1.0" encoding="UTF-8"?>
<refentry id="tld4" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>tld4</refname>
    <refpurpose>Gather one component of the four texels around a point</refpurpose>
    <refclass>PTX textures and surfaces</refclass>
    <x:entry name="tld4" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Returns, unfiltered, one component of each of the four texels that bilinear filtering would blend. They come
      counter-clockwise from the lower left, not row by row. Use it to filter at full precision yourself.</para>
  </refsect1>
  <x:glossary>
    <x:modifier name=".r .g .b .a" brief="the component to gather"/>
    <x:modifier name=".v4" brief="the four texels"/>
    <x:roles name="components; coordinates"/>
    <x:operand name="d">The four values, in braces.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .b64 %rd&lt;2&gt;;
.reg .f32 %f&lt;7&gt;;

tld4.r.2d.v4.f32.f32 {%f3, %f4, %f5, %f6}, [%rd1, {%f1, %f2}];
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:tex</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Texture and Surface Instructions</ulink></para>
  </refsect1>
</refentry>
