<?xml version="1.0" encoding="UTF-8"?>
<refentry id="fabric" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>fabric</refname>
    <refpurpose>Move data between shared memory and other GPUs</refpurpose>
    <refclass>PTX data movement and conversion</refclass>
    <x:entry name="fabric" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Starts a transfer to or from memory that a logical endpoint and an offset name. A transfer can fail, and
      reports that to an mbarrier with <code>.layout::v1</code>.</para>
    <para>A thread must run <code>fabric.submit</code> before anyone waits for its transfers, and they must be complete
      before the grid ends. Sizes and addresses are multiples of 16 bytes.</para>
  </refsect1>
  <x:forms>
    <x:group forms=".try_get|.try_put !.tensor" brief="Copies"/>
    <x:group forms=".try_red !.tensor" brief="Reductions at the endpoint"/>
    <x:group forms=".try_pullred" brief="Reading and combining"/>
    <x:group forms=".try_atom" brief="Atomic updates"/>
    <x:group forms=".try_get" brief="Fetching a tile of a tensor"/>
    <x:group forms=".try_put" brief="Sending a tile"/>
    <x:group forms=".try_red" brief="Reducing into a tile"/>
    <x:group forms=".submit|.wait" brief="Submitting and waiting"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".try_get" brief="copy from the endpoint"/>
    <x:modifier name=".try_put" brief="copy to the endpoint"/>
    <x:modifier name=".try_red" brief="combine with what is at the endpoint"/>
    <x:modifier name=".try_pullred" brief="read every member of a multicast endpoint, and combine them"/>
    <x:modifier name=".try_atom" brief="update one element at the endpoint, and fetch its old value"/>
    <x:modifier name=".submit" brief="send the thread's earlier operations on their way"/>
    <x:modifier name=".wait" brief="wait for submitted operations"/>
    <x:modifier name=".op_restrict::fetching" brief="only the operations that fetch data"/>
    <x:modifier name=".sync_restrict::reads" brief="only until they have read shared memory"/>
    <x:modifier name=".multimem" brief="the endpoint has several members"/>
    <x:modifier name=".mbarrier::complete_tx::16B" brief="count completion on the mbarrier in units of 16 bytes"/>
    <x:modifier name=".mbarrier::report::fabric" brief="report a failure to the mbarrier"/>
    <x:modifier name=".counted::bytes" brief="also count the bytes in a counter at the endpoint"/>
    <x:modifier name=".exch" brief="replace the value"/>
    <x:modifier name=".cas" brief="replace the value if it equals another"/>
    <x:operand name="dst">The address in shared memory that receives data.</x:operand>
    <x:operand name="src">The address in shared memory that supplies data.</x:operand>
    <x:operand name="size">The number of bytes.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx" x:flags="sm_100 9.3">
.reg .b32 %r&lt;4&gt;;
.reg .b64 %rd&lt;2&gt;;

fabric.try_get.async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.b128
    [%r1], [%r2, %rd1], 256, [%r3];
fabric.submit;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:mbarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:multimem</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Fabric Instructions</ulink></para>
  </refsect1>
</refentry>
