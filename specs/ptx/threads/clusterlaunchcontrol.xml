<?xml version="1.0" encoding="UTF-8"?>
<refentry id="clusterlaunchcontrol" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>clusterlaunchcontrol</refname>
    <refpurpose>Take over the work of a cluster that is still queued</refpurpose>
    <refclass>PTX synchronization</refclass>
    <x:entry name="clusterlaunchcontrol" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>Lets a running cluster steal work. <code>.try_cancel</code> asks that some cluster of the grid never be
      launched, and later writes a 16-byte answer to shared memory and signals an
      <link linkend="ptx:mbarrier"><code>mbarrier</code></link>. <code>.query_cancel</code> decodes the answer. After a
      success the caller must do that cluster's work, for nobody else will.</para>
    <para>Ask for the block index only if <code>.is_canceled</code> is true, and do not try again after a failure: both
      are undefined.</para>
  </refsect1>
  <x:forms>
    <x:group forms=".try_cancel" brief="Cancelling a cluster"/>
    <x:group forms=".query_cancel" brief="Reading the response"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".try_cancel" brief="ask to cancel a pending cluster"/>
    <x:modifier name=".query_cancel" brief="decode the answer"/>
    <x:modifier name=".is_canceled" brief="whether a cluster was cancelled"/>
    <x:modifier name=".get_first_ctaid" brief="the index of its first block, as x, y, z and an unused element"/>
    <x:modifier name=".get_first_ctaid::x .get_first_ctaid::y .get_first_ctaid::z"
      brief="one coordinate of its first block"/>
    <x:modifier name=".multicast::cluster::all" brief="give the answer to every block of this cluster"/>
    <x:operand name="addr">Where the answer goes: 16 aligned bytes of shared memory.</x:operand>
    <x:operand name="response">The answer, loaded into a 128-bit register.</x:operand>
    <x:operand name="p">Set if the request succeeded.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx" x:flags="sm_100">
.reg .pred %p&lt;3&gt;;
.reg .b32 %r&lt;4&gt;;
.reg .b128 %q&lt;2&gt;;

// The answer is at %r1, and the mbarrier at %r2 expects 16 bytes.
clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128 [%r1], [%r2];
WAIT:
mbarrier.try_wait.parity.shared.b64 %p1, [%r2], 0;
@!%p1 bra WAIT;
ld.shared.b128 %q1, [%r1];
clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 %p2, %q1;
@%p2 clusterlaunchcontrol.query_cancel.get_first_ctaid::x.b32.b128 %r3, %q1;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:mbarrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:%clusterid</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Parallel Synchronization and Communication Instructions</ulink></para>
  </refsect1>
</refentry>
