<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE refentry [
  <!ENTITY float-rounding SYSTEM "../shared/float-rounding.ent">
  <!ENTITY clamps "PTX always clamps and gives 0 for NaN; OpenCL promises that only with _sat.">
  <!ENTITY nan32 "PTX always clamps, but gives 0x80000000 for NaN, where _sat gives 0.">
  <!ENTITY nan64 "PTX always clamps, but gives 0x8000000000000000 for NaN, where _sat gives 0.">
  <!ENTITY cuda-range "CUDA promises no result out of range.">
]>
<refentry id="convert" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>convert_type</refname>
    <refpurpose>Convert a scalar or vector to another type, with a choice of rounding and saturation</refpurpose>
    <refclass>Conversions</refclass>
  </refnamediv>
  <refsynopsisdiv>
    <synopsis>
      desttypen convert_<replaceable>desttype</replaceable><replaceable>n</replaceable><replaceable>sat</replaceable><replaceable>rounding</replaceable>(gentypen x);
    </synopsis>
    <x:where name="gentype" is="char uchar short ushort int uint long ulong float double half"/>
    <x:part name="desttype">
      <x:value text="char" brief="signed 8-bit integer">To a signed 8-bit integer, -128 to 127.</x:value>
      <x:value text="uchar" brief="unsigned 8-bit integer">To an unsigned 8-bit integer, 0 to 255.</x:value>
      <x:value text="short" brief="signed 16-bit integer">To a signed 16-bit integer, -32768 to 32767.</x:value>
      <x:value text="ushort" brief="unsigned 16-bit integer">To an unsigned 16-bit integer, 0 to 65535.</x:value>
      <x:value text="int" brief="signed 32-bit integer">To a signed 32-bit integer, -2147483648 to 2147483647.</x:value>
      <x:value text="uint" brief="unsigned 32-bit integer">To an unsigned 32-bit integer, 0 to 4294967295.</x:value>
      <x:value text="long" brief="signed 64-bit integer">To a signed 64-bit integer, -9223372036854775808 to
        9223372036854775807.</x:value>
      <x:value text="ulong" brief="unsigned 64-bit integer">To an unsigned 64-bit integer, 0 to
        18446744073709551615.</x:value>
    </x:part>
    <x:part name="n" kind="width">
      <x:value text="-">A scalar, from a scalar.</x:value>
      <x:value text="2" brief="2 elements">2 elements, from a source of 2 elements.</x:value>
      <x:value text="3" brief="3 elements">3 elements, from a source of 3 elements.</x:value>
      <x:value text="4" brief="4 elements">4 elements, from a source of 4 elements.</x:value>
      <x:value text="8" brief="8 elements">8 elements, from a source of 8 elements.</x:value>
      <x:value text="16" brief="16 elements">16 elements, from a source of 16 elements.</x:value>
    </x:part>
    <x:part name="sat" kind="saturation">
      <x:value text="-">Without <code>_sat</code>, NaN or an out-of-range floating-point value gives an
        implementation-defined result. An out-of-range integer wraps if the destination is unsigned, and is
        implementation-defined if it is signed.</x:value>
      <x:value text="_sat" brief="clamp to the range; NaN gives 0">Saturates: a value out of range becomes the smallest
        or largest value of the destination, and NaN becomes 0.</x:value>
    </x:part>
    <x:part name="rounding" kind="rounding">
      <x:value text="-" mode="toward-zero" brief="round toward zero (the default)">With no suffix, drops the fraction,
        as a cast or <code>_rtz</code> does: 2.7 gives 2 and -2.7 gives -2.</x:value>
      <x:value text="_rte" mode="nearest-even" foreign="_rn _rne _rni" brief="round to nearest even">Rounds to the
        nearest integer, and a tie to the even one, as <function>rint</function> does: 2.5 gives 2 and 3.5 gives
        4.</x:value>
      <x:value text="_rtz" mode="toward-zero" foreign="_rz _rzi" brief="round toward zero">Rounds toward zero, as
        <function>trunc</function> does: 2.7 gives 2 and -2.7 gives -2.</x:value>
      <x:value text="_rtp" mode="toward-positive" foreign="_rp _ru _rpi"
        brief="round toward positive infinity (up)">Rounds toward positive infinity, as <function>ceil</function> does:
        2.1 gives 3 and -2.7 gives -2.</x:value>
      <x:value text="_rtn" mode="toward-negative" foreign="_rm _rd _rmi"
        brief="round toward negative infinity (down, not nearest)">Rounds toward negative infinity, as
        <function>floor</function> does: 2.7 gives 2 and -2.1 gives -3. The n means negative; nearest is
        <code>_rte</code>.</x:value>
    </x:part>
  </refsynopsisdiv>
  <refsynopsisdiv>
    <synopsis>
      desttypen convert_<replaceable>desttype</replaceable><replaceable>n</replaceable><replaceable>rounding</replaceable>(gentypen x);
    </synopsis>
    <x:where name="gentype" is="char uchar short ushort int uint long ulong float double half"/>
    <x:part name="desttype">
      <x:value text="float" brief="32-bit floating-point">To single precision: 24 significant bits, up to about 3.4e38.
        Integers are exact up to 16777216.</x:value>
      <x:value text="double" brief="64-bit floating-point">To double precision: 53 significant bits, up to about
        1.8e308. Every <type>float</type> and every 32-bit integer is exact.</x:value>
      <x:value text="half" brief="16-bit floating-point">To half precision: 11 significant bits, up to 65504. Integers
        are exact up to 2048. A device that cannot round halves to nearest defaults to <code>_rtz</code>.</x:value>
    </x:part>
    <x:part name="n" kind="width">
      <x:value text="-">A scalar, from a scalar.</x:value>
      <x:value text="2" brief="2 elements">2 elements, from a source of 2 elements.</x:value>
      <x:value text="3" brief="3 elements">3 elements, from a source of 3 elements.</x:value>
      <x:value text="4" brief="4 elements">4 elements, from a source of 4 elements.</x:value>
      <x:value text="8" brief="8 elements">8 elements, from a source of 8 elements.</x:value>
      <x:value text="16" brief="16 elements">16 elements, from a source of 16 elements.</x:value>
    </x:part>
    &float-rounding;
    <x:absent kind="saturation">only a conversion to an integer type can saturate; clamp the value first, or use _rtz,
      which never rounds a finite value to infinity</x:absent>
  </refsynopsisdiv>
  <refsect1 id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term>x</term>
        <listitem><para>The value to convert. It has as many elements as the result.</para></listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description">
    <title>Description</title>
    <para>Converts each element by value. Vectors need it, since a cast between vector types is an error. With no
      suffix, an integer result is truncated and a floating-point result is rounded to nearest. Without
      <code>_sat</code>, an integer made from NaN or from a floating-point value out of range differs from device to
      device.</para>
    <para>The parts of the name come in a fixed order: type, width, <code>_sat</code>, rounding. So
      <code>convert_uchar4_sat_rte</code> exists and <code>convert_uchar4_rte_sat</code> does not. A scalar is not
      widened: write <code>(int4)(convert_int(x))</code>, not <code>convert_int4(x)</code>.</para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Call</entry><entry>Result</entry><entry>Why</entry></row>
        </thead>
        <tbody>
          <row><entry><code>convert_int(2.7f)</code></entry><entry>2</entry><entry>Truncated by default</entry></row>
          <row><entry><code>convert_int_rte(2.5f)</code></entry><entry>2</entry><entry>A tie goes to even</entry></row>
          <row><entry><code>convert_int_rtn(-0.3f)</code></entry><entry>-1</entry><entry>Down, not nearest</entry></row>
          <row><entry><code>convert_uchar(300)</code></entry><entry>44</entry><entry>Unsigned results wrap</entry></row>
          <row><entry><code>convert_uchar_sat(300)</code></entry><entry>255</entry><entry>Clamped</entry></row>
          <row>
            <entry><code>convert_uint(-1.0f)</code></entry>
            <entry>Varies</entry>
            <entry>Implementation-defined</entry>
          </row>
          <row><entry><code>convert_uint_sat(-1.0f)</code></entry><entry>0</entry><entry>Clamped</entry></row>
          <row>
            <entry><code>convert_int_sat(NAN)</code></entry>
            <entry>0</entry>
            <entry>Saturation turns NaN into 0</entry>
          </row>
          <row>
            <entry><code>convert_float(16777217)</code></entry>
            <entry>16777216</entry>
            <entry>The integer needs 25 bits</entry>
          </row>
          <row>
            <entry><code>convert_float_rtp(16777217)</code></entry>
            <entry>16777218</entry>
            <entry>The next <type>float</type> up</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>Devices really do disagree out of range. For <code>convert_int(3e9f)</code> and <code>convert_int(NAN)</code>,
      PoCL 3.1 on x86 returns <constant>INT_MIN</constant>, while the PTX instruction gives <constant>INT_MAX</constant>
      and 0. Clamping by hand is easy to get wrong: <code>(float)INT_MAX</code> rounds up to 2147483648, which is itself
      out of range. Use <code>_sat</code>.</para>
    <para>A rounding suffix is accepted but does nothing when no rounding can happen: from integer to integer, from an
      8-bit or 16-bit integer to <type>float</type>, from a 32-bit integer to <type>double</type>, or to a wider
      floating-point type. In <code>convert_int_rtp(a / b)</code> with integer operands, the division has already
      truncated.</para>
    <para>The name does not scale anything: <code>convert_float4</code> of a <type>uchar4</type> gives 0 to 255, not 0
      to 1. A true element of a vector comparison is -1, so it converts to -1.0. To keep the bits and change only the
      type, use <citerefentry><refentrytitle>as_type</refentrytitle></citerefentry>.</para>
  </refsect1>
  <x:facts>
    <x:accuracy is="correctly-rounded">In the mode that the name gives.</x:accuracy>
    <x:special function="convert_*_sat*" types="float double half" arguments="nan" result="0"
      advisory="OpenCL only recommends 0 for a NaN before version 3.1" required="3.1">
      Recommended before OpenCL 3.1, and required since.
    </x:special>
    <!-- Floating-point to integer -->
    <x:equivalent function="convert_char#_rte convert_char#_sat_rte" types="float"
      ptx="cvt.rni.s8.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_char# convert_char#_rtz convert_char#_sat convert_char#_sat_rtz" types="float"
      ptx="cvt.rzi.s8.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_char#_rtp convert_char#_sat_rtp" types="float"
      ptx="cvt.rpi.s8.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_char#_rtn convert_char#_sat_rtn" types="float"
      ptx="cvt.rmi.s8.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_uchar#_rte convert_uchar#_sat_rte" types="float"
      ptx="cvt.rni.u8.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_uchar# convert_uchar#_rtz convert_uchar#_sat convert_uchar#_sat_rtz" types="float"
      ptx="cvt.rzi.u8.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_uchar#_rtp convert_uchar#_sat_rtp" types="float"
      ptx="cvt.rpi.u8.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_uchar#_rtn convert_uchar#_sat_rtn" types="float"
      ptx="cvt.rmi.u8.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_short#_rte convert_short#_sat_rte" types="float"
      ptx="cvt.rni.s16.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_short# convert_short#_rtz convert_short#_sat convert_short#_sat_rtz" types="float"
      ptx="cvt.rzi.s16.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_short#_rtp convert_short#_sat_rtp" types="float"
      ptx="cvt.rpi.s16.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_short#_rtn convert_short#_sat_rtn" types="float"
      ptx="cvt.rmi.s16.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_ushort#_rte convert_ushort#_sat_rte" types="float"
      ptx="cvt.rni.u16.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_ushort# convert_ushort#_rtz convert_ushort#_sat convert_ushort#_sat_rtz"
      types="float" ptx="cvt.rzi.u16.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_ushort#_rtp convert_ushort#_sat_rtp" types="float"
      ptx="cvt.rpi.u16.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_ushort#_rtn convert_ushort#_sat_rtn" types="float"
      ptx="cvt.rmi.u16.f32">&clamps;</x:equivalent>
    <x:equivalent function="convert_int#_rte convert_int#_sat_rte" types="float" ptx="cvt.rni.s32.f32"
      cuda="__float2int_rn">&clamps; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_int# convert_int#_rtz convert_int#_sat convert_int#_sat_rtz" types="float"
      ptx="cvt.rzi.s32.f32" cuda="__float2int_rz">&clamps; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_int#_rtp convert_int#_sat_rtp" types="float" ptx="cvt.rpi.s32.f32"
      cuda="__float2int_ru">&clamps; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_int#_rtn convert_int#_sat_rtn" types="float" ptx="cvt.rmi.s32.f32"
      cuda="__float2int_rd">&clamps; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_int#_rte convert_int#_sat_rte" types="double" ptx="cvt.rni.s32.f64"
      cuda="__double2int_rn">&nan32; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_int# convert_int#_rtz convert_int#_sat convert_int#_sat_rtz" types="double"
      ptx="cvt.rzi.s32.f64" cuda="__double2int_rz">&nan32; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_int#_rtp convert_int#_sat_rtp" types="double" ptx="cvt.rpi.s32.f64"
      cuda="__double2int_ru">&nan32; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_int#_rtn convert_int#_sat_rtn" types="double" ptx="cvt.rmi.s32.f64"
      cuda="__double2int_rd">&nan32; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_uint#_rte convert_uint#_sat_rte" types="float" ptx="cvt.rni.u32.f32"
      cuda="__float2uint_rn">&clamps; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_uint# convert_uint#_rtz convert_uint#_sat convert_uint#_sat_rtz" types="float"
      ptx="cvt.rzi.u32.f32" cuda="__float2uint_rz">&clamps; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_uint#_rtp convert_uint#_sat_rtp" types="float" ptx="cvt.rpi.u32.f32"
      cuda="__float2uint_ru">&clamps; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_uint#_rtn convert_uint#_sat_rtn" types="float" ptx="cvt.rmi.u32.f32"
      cuda="__float2uint_rd">&clamps; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_uint#_rte convert_uint#_sat_rte" types="double" ptx="cvt.rni.u32.f64"
      cuda="__double2uint_rn">&nan32; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_uint# convert_uint#_rtz convert_uint#_sat convert_uint#_sat_rtz" types="double"
      ptx="cvt.rzi.u32.f64" cuda="__double2uint_rz">&nan32; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_uint#_rtp convert_uint#_sat_rtp" types="double" ptx="cvt.rpi.u32.f64"
      cuda="__double2uint_ru">&nan32; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_uint#_rtn convert_uint#_sat_rtn" types="double" ptx="cvt.rmi.u32.f64"
      cuda="__double2uint_rd">&nan32; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_long#_rte convert_long#_sat_rte" types="float" ptx="cvt.rni.s64.f32"
      cuda="__float2ll_rn">&nan64; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_long# convert_long#_rtz convert_long#_sat convert_long#_sat_rtz" types="float"
      ptx="cvt.rzi.s64.f32" cuda="__float2ll_rz">&nan64; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_long#_rtp convert_long#_sat_rtp" types="float" ptx="cvt.rpi.s64.f32"
      cuda="__float2ll_ru">&nan64; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_long#_rtn convert_long#_sat_rtn" types="float" ptx="cvt.rmi.s64.f32"
      cuda="__float2ll_rd">&nan64; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_long#_rte convert_long#_sat_rte" types="double" ptx="cvt.rni.s64.f64"
      cuda="__double2ll_rn">&nan64; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_long# convert_long#_rtz convert_long#_sat convert_long#_sat_rtz" types="double"
      ptx="cvt.rzi.s64.f64" cuda="__double2ll_rz">&nan64; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_long#_rtp convert_long#_sat_rtp" types="double" ptx="cvt.rpi.s64.f64"
      cuda="__double2ll_ru">&nan64; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_long#_rtn convert_long#_sat_rtn" types="double" ptx="cvt.rmi.s64.f64"
      cuda="__double2ll_rd">&nan64; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_ulong#_rte convert_ulong#_sat_rte" types="float" ptx="cvt.rni.u64.f32"
      cuda="__float2ull_rn">&nan64; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_ulong# convert_ulong#_rtz convert_ulong#_sat convert_ulong#_sat_rtz" types="float"
      ptx="cvt.rzi.u64.f32" cuda="__float2ull_rz">&nan64; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_ulong#_rtp convert_ulong#_sat_rtp" types="float" ptx="cvt.rpi.u64.f32"
      cuda="__float2ull_ru">&nan64; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_ulong#_rtn convert_ulong#_sat_rtn" types="float" ptx="cvt.rmi.u64.f32"
      cuda="__float2ull_rd">&nan64; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_ulong#_rte convert_ulong#_sat_rte" types="double" ptx="cvt.rni.u64.f64"
      cuda="__double2ull_rn">&nan64; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_ulong# convert_ulong#_rtz convert_ulong#_sat convert_ulong#_sat_rtz" types="double"
      ptx="cvt.rzi.u64.f64" cuda="__double2ull_rz">&nan64; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_ulong#_rtp convert_ulong#_sat_rtp" types="double" ptx="cvt.rpi.u64.f64"
      cuda="__double2ull_ru">&nan64; &cuda-range;</x:equivalent>
    <x:equivalent function="convert_ulong#_rtn convert_ulong#_sat_rtn" types="double" ptx="cvt.rmi.u64.f64"
      cuda="__double2ull_rd">&nan64; &cuda-range;</x:equivalent>
    <!-- To floating-point, rounding -->
    <x:equivalent function="convert_float# convert_float#_rte" types="int" ptx="cvt.rn.f32.s32" cuda="__int2float_rn"/>
    <x:equivalent function="convert_float#_rtz" types="int" ptx="cvt.rz.f32.s32" cuda="__int2float_rz"/>
    <x:equivalent function="convert_float#_rtp" types="int" ptx="cvt.rp.f32.s32" cuda="__int2float_ru"/>
    <x:equivalent function="convert_float#_rtn" types="int" ptx="cvt.rm.f32.s32" cuda="__int2float_rd"/>
    <x:equivalent function="convert_float# convert_float#_rte" types="uint" ptx="cvt.rn.f32.u32"
      cuda="__uint2float_rn"/>
    <x:equivalent function="convert_float#_rtz" types="uint" ptx="cvt.rz.f32.u32" cuda="__uint2float_rz"/>
    <x:equivalent function="convert_float#_rtp" types="uint" ptx="cvt.rp.f32.u32" cuda="__uint2float_ru"/>
    <x:equivalent function="convert_float#_rtn" types="uint" ptx="cvt.rm.f32.u32" cuda="__uint2float_rd"/>
    <x:equivalent function="convert_float# convert_float#_rte" types="long" ptx="cvt.rn.f32.s64" cuda="__ll2float_rn"/>
    <x:equivalent function="convert_float#_rtz" types="long" ptx="cvt.rz.f32.s64" cuda="__ll2float_rz"/>
    <x:equivalent function="convert_float#_rtp" types="long" ptx="cvt.rp.f32.s64" cuda="__ll2float_ru"/>
    <x:equivalent function="convert_float#_rtn" types="long" ptx="cvt.rm.f32.s64" cuda="__ll2float_rd"/>
    <x:equivalent function="convert_float# convert_float#_rte" types="ulong" ptx="cvt.rn.f32.u64"
      cuda="__ull2float_rn"/>
    <x:equivalent function="convert_float#_rtz" types="ulong" ptx="cvt.rz.f32.u64" cuda="__ull2float_rz"/>
    <x:equivalent function="convert_float#_rtp" types="ulong" ptx="cvt.rp.f32.u64" cuda="__ull2float_ru"/>
    <x:equivalent function="convert_float#_rtn" types="ulong" ptx="cvt.rm.f32.u64" cuda="__ull2float_rd"/>
    <x:equivalent function="convert_float# convert_float#_rte" types="double" ptx="cvt.rn.f32.f64"
      cuda="__double2float_rn"/>
    <x:equivalent function="convert_float#_rtz" types="double" ptx="cvt.rz.f32.f64" cuda="__double2float_rz"/>
    <x:equivalent function="convert_float#_rtp" types="double" ptx="cvt.rp.f32.f64" cuda="__double2float_ru"/>
    <x:equivalent function="convert_float#_rtn" types="double" ptx="cvt.rm.f32.f64" cuda="__double2float_rd"/>
    <x:equivalent function="convert_double# convert_double#_rte" types="long" ptx="cvt.rn.f64.s64"
      cuda="__ll2double_rn"/>
    <x:equivalent function="convert_double#_rtz" types="long" ptx="cvt.rz.f64.s64" cuda="__ll2double_rz"/>
    <x:equivalent function="convert_double#_rtp" types="long" ptx="cvt.rp.f64.s64" cuda="__ll2double_ru"/>
    <x:equivalent function="convert_double#_rtn" types="long" ptx="cvt.rm.f64.s64" cuda="__ll2double_rd"/>
    <x:equivalent function="convert_double# convert_double#_rte" types="ulong" ptx="cvt.rn.f64.u64"
      cuda="__ull2double_rn"/>
    <x:equivalent function="convert_double#_rtz" types="ulong" ptx="cvt.rz.f64.u64" cuda="__ull2double_rz"/>
    <x:equivalent function="convert_double#_rtp" types="ulong" ptx="cvt.rp.f64.u64" cuda="__ull2double_ru"/>
    <x:equivalent function="convert_double#_rtn" types="ulong" ptx="cvt.rm.f64.u64" cuda="__ull2double_rd"/>
    <x:equivalent function="convert_half# convert_half#_rte" types="int" ptx="cvt.rn.f16.s32" cuda="__int2half_rn"/>
    <x:equivalent function="convert_half#_rtz" types="int" ptx="cvt.rz.f16.s32" cuda="__int2half_rz"/>
    <x:equivalent function="convert_half#_rtp" types="int" ptx="cvt.rp.f16.s32" cuda="__int2half_ru"/>
    <x:equivalent function="convert_half#_rtn" types="int" ptx="cvt.rm.f16.s32" cuda="__int2half_rd"/>
    <x:equivalent function="convert_half# convert_half#_rte" types="uint" ptx="cvt.rn.f16.u32" cuda="__uint2half_rn"/>
    <x:equivalent function="convert_half#_rtz" types="uint" ptx="cvt.rz.f16.u32" cuda="__uint2half_rz"/>
    <x:equivalent function="convert_half#_rtp" types="uint" ptx="cvt.rp.f16.u32" cuda="__uint2half_ru"/>
    <x:equivalent function="convert_half#_rtn" types="uint" ptx="cvt.rm.f16.u32" cuda="__uint2half_rd"/>
    <x:equivalent function="convert_half# convert_half#_rte" types="float" ptx="cvt.rn.f16.f32" cuda="__float2half_rn"/>
    <x:equivalent function="convert_half#_rtz" types="float" ptx="cvt.rz.f16.f32" cuda="__float2half_rz"/>
    <x:equivalent function="convert_half#_rtp" types="float" ptx="cvt.rp.f16.f32" cuda="__float2half_ru"/>
    <x:equivalent function="convert_half#_rtn" types="float" ptx="cvt.rm.f16.f32" cuda="__float2half_rd"/>
    <x:equivalent function="convert_half# convert_half#_rte" types="double" ptx="cvt.rn.f16.f64" cuda="__double2half"/>
    <x:equivalent function="convert_half#_rtz" types="double" ptx="cvt.rz.f16.f64"/>
    <x:equivalent function="convert_half#_rtp" types="double" ptx="cvt.rp.f16.f64"/>
    <x:equivalent function="convert_half#_rtn" types="double" ptx="cvt.rm.f16.f64"/>
    <!-- To floating-point, exact in every mode -->
    <x:equivalent function="convert_double# convert_double#_rte convert_double#_rtz convert_double#_rtp
      convert_double#_rtn" types="int" ptx="cvt.rn.f64.s32" cuda="__int2double_rn"/>
    <x:equivalent function="convert_double# convert_double#_rte convert_double#_rtz convert_double#_rtp
      convert_double#_rtn" types="uint" ptx="cvt.rn.f64.u32" cuda="__uint2double_rn"/>
    <x:equivalent function="convert_double# convert_double#_rte convert_double#_rtz convert_double#_rtp
      convert_double#_rtn" types="float" ptx="cvt.f64.f32"/>
    <x:equivalent function="convert_float# convert_float#_rte convert_float#_rtz convert_float#_rtp convert_float#_rtn"
      types="half" ptx="cvt.f32.f16" cuda="__half2float"/>
    <!-- Integer to integer, saturating -->
    <x:equivalent function="convert_char#_sat" types="int" ptx="cvt.sat.s8.s32"/>
    <x:equivalent function="convert_uchar#_sat" types="int" ptx="cvt.sat.u8.s32"/>
    <x:equivalent function="convert_short#_sat" types="int" ptx="cvt.sat.s16.s32"/>
    <x:equivalent function="convert_ushort#_sat" types="int" ptx="cvt.sat.u16.s32"/>
    <x:equivalent function="convert_uint#_sat" types="int" ptx="cvt.sat.u32.s32"/>
    <x:equivalent function="convert_int#_sat" types="uint" ptx="cvt.sat.s32.u32"/>
    <x:equivalent function="convert_int#_sat" types="long" ptx="cvt.sat.s32.s64"/>
    <x:equivalent function="convert_uint#_sat" types="ulong" ptx="cvt.sat.u32.u64"/>
  </x:facts>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="opencl">
// Turns colours in [0, 1] into bytes. _rte avoids the darkening that truncation causes,
// and _sat keeps an overexposed or NaN pixel from becoming an arbitrary value.
kernel void to_bytes(global const float4 *colours, global uchar4 *bytes) {
  size_t i = get_global_id(0);
  bytes[i] = convert_uchar4_sat_rte(colours[i] * 255.0f);
}
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>rounding-modes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>as_type</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vstore_halfn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rint</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>scalar-types</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vector-types</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#explicit-conversions">OpenCL C: Explicit Conversions</ulink></para>
  </refsect1>
</refentry>
