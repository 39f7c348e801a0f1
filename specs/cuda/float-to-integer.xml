<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE refentry [<!ENTITY modes SYSTEM "modes.ent">]>
<refentry id="float-to-integer" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>__float2int_rn and its kin</refname>
    <refpurpose>Convert a float or a double to an integer with a chosen rounding</refpurpose>
    <refclass>CUDA conversions</refclass>
    <x:entry name="__float2int{mode}">Convert a float to an int with a chosen rounding</x:entry>
    <x:entry name="__float2uint{mode}">Convert a float to an unsigned int with a chosen rounding</x:entry>
    <x:entry name="__float2ll{mode}">Convert a float to a long long with a chosen rounding</x:entry>
    <x:entry name="__float2ull{mode}">Convert a float to an unsigned long long with a chosen rounding</x:entry>
    <x:entry name="__double2int{mode}">Convert a double to an int with a chosen rounding</x:entry>
    <x:entry name="__double2uint{mode}">Convert a double to an unsigned int with a chosen rounding</x:entry>
    <x:entry name="__double2ll{mode}">Convert a double to a long long with a chosen rounding</x:entry>
    <x:entry name="__double2ull{mode}">Convert a double to an unsigned long long with a chosen rounding</x:entry>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis x:declared="elsewhere">
      int __float2int<replaceable>mode</replaceable>(float x);
      unsigned int __float2uint<replaceable>mode</replaceable>(float x);
      long long __float2ll<replaceable>mode</replaceable>(float x);
      unsigned long long __float2ull<replaceable>mode</replaceable>(float x);
      int __double2int<replaceable>mode</replaceable>(double x);
      unsigned int __double2uint<replaceable>mode</replaceable>(double x);
      long long __double2ll<replaceable>mode</replaceable>(double x);
      unsigned long long __double2ull<replaceable>mode</replaceable>(double x);
    </synopsis>
    &modes;
  </refsynopsisdiv>
  <refsect1 id="description">
    <title>Description</title>
    <para>These round to an integer in the mode that the suffix names; a C cast is <code>_rz</code>. <code>_rn</code>
      sends ties to the even neighbour, so 2.5 gives 2, where <code>roundf</code> gives 3. A value beyond the integer's
      range is clamped to it, and a negative one gives 0 for an unsigned type.</para>
    <para>NaN gives 0 only from a float to a 32-bit integer. From a double, or to a 64-bit integer, it gives the value
      with just the top bit set. Under <code>-ftz=true</code> a subnormal float counts as zero, so
      <code>__float2int_ru</code> of it is 0 and not 1.</para>
  </refsect1>
  <x:facts>
    <x:equivalent function="__float2int{mode}" ptx="cvt{mode}i.s32.f32"/>
    <x:equivalent function="__float2uint{mode}" ptx="cvt{mode}i.u32.f32"/>
    <x:equivalent function="__float2ll{mode}" ptx="cvt{mode}i.s64.f32"/>
    <x:equivalent function="__float2ull{mode}" ptx="cvt{mode}i.u64.f32"/>
    <x:equivalent function="__double2int{mode}" ptx="cvt{mode}i.s32.f64"/>
    <x:equivalent function="__double2uint{mode}" ptx="cvt{mode}i.u32.f64"/>
    <x:equivalent function="__double2ll{mode}" ptx="cvt{mode}i.s64.f64"/>
    <x:equivalent function="__double2ull{mode}" ptx="cvt{mode}i.u64.f64"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="cuda">
// The cell that holds x, for negative x too.
__device__ int cell_of(float x, float inverse_width) {
  return __float2int_rd(x * inverse_width);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:cvt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:rounding</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cuda:__int2float_rn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>convert</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
