<?xml version="1.0" encoding="UTF-8"?>
<refentry id="mbarrier" xmlns:x="urn:clptx:facts:1">
  <refnamediv>
    <refname>mbarrier</refname>
    <refpurpose>Use a barrier object in shared memory</refpurpose>
    <refclass>PTX synchronization</refclass>
    <x:entry name="mbarrier" kind="keyword"/>
  </refnamediv>
  <refsect1 id="description">
    <title>Description</title>
    <para>An mbarrier is 8 aligned bytes of shared memory that count arrivals, and bytes of asynchronous copies. When
      both counts reach zero, its phase completes and it resets for the next. Neither wait instruction is sure to wait:
      <code>.test_wait</code> returns at once and <code>.try_wait</code> may time out, so loop until the predicate is
      true.</para>
    <para>One thread runs <code>.init</code>, and a barrier must follow before others use the object. A wait names the
      phase by the state that <code>.arrive</code> returned or by its parity, which is 0 for the first phase. Only the
      current phase and the one before can be told apart, so no thread may fall two behind.</para>
    <para>A thread may arrive on another block's mbarrier, with <code>_</code> as the result, but cannot wait on it. Run
      <code>.inval</code> before the memory is used for anything else.</para>
  </refsect1>
  <x:forms>
    <x:form name="mbarrier.init.shared.b64">Set up a barrier for <code>count</code> arrivals</x:form>
    <x:form name="mbarrier.arrive.shared.b64">Arrive, without waiting</x:form>
    <x:form name="mbarrier.arrive.expect_tx.shared.b64">Arrive, and expect the bytes of a bulk copy</x:form>
    <x:form name="mbarrier.try_wait.parity.shared.b64">Wait a while for a phase to end; call it in a loop</x:form>
    <x:group forms=".init|.inval" brief="Setting up and ending"/>
    <x:group forms=".noComplete" brief="Arriving without completing the phase"/>
    <x:group forms=".arrive|.arrive_drop" brief="Arriving"/>
    <x:group forms=".expect_tx|.complete_tx" brief="Counting bytes"/>
    <x:group forms=".test_wait|.try_wait !.phase_type*" brief="Waiting"/>
    <x:group forms=".phase_type*" brief="Waiting, with a report"/>
    <x:group forms=".pending_count|.check_layout" brief="Queries"/>
  </x:forms>
  <x:glossary>
    <x:modifier name=".init" brief="set up the object for a number of arrivals"/>
    <x:modifier name=".inval" brief="end the object's life"/>
    <x:modifier name=".arrive" brief="arrive, without waiting"/>
    <x:modifier name=".arrive_drop" brief="arrive, and take no part in later phases"/>
    <x:modifier name=".expect_tx" brief="expect this many more bytes in this phase"/>
    <x:modifier name=".complete_tx" brief="count this many bytes as done"/>
    <x:modifier name=".noComplete" brief="promise that this arrival does not complete the phase"/>
    <x:modifier name=".test_wait" brief="test whether a phase is complete"/>
    <x:modifier name=".try_wait" brief="wait a limited time for a phase to complete"/>
    <x:modifier name=".parity" brief="name the phase by its parity"/>
    <x:modifier name=".pending_count" brief="read the pending arrivals out of a state"/>
    <x:operand name="addr">The address of the mbarrier.</x:operand>
    <x:operand name="count" forms=".pending_count">Receives the number of pending arrivals.</x:operand>
    <x:operand name="count" forms=".init">The arrivals in each phase, from 1 to 2<superscript>20</superscript> -
      1.</x:operand>
    <x:operand name="count">How many arrivals this one counts as.</x:operand>
    <x:operand name="txCount">The number of bytes.</x:operand>
    <x:operand name="state" forms=".arrive|.arrive_drop">Receives a token for the current phase, or is
      <code>_</code>.</x:operand>
    <x:operand name="state">A token from an arrival.</x:operand>
    <x:operand name="done">Set if the phase is complete.</x:operand>
    <x:operand name="parity">0 or 1: the parity of the phase to wait for.</x:operand>
    <x:operand name="time">A hint of how many nanoseconds to wait at most.</x:operand>
    <x:modifier name=".check_layout" brief="test which layout the barrier has"/>
    <x:modifier name=".layout::v0" brief="the original layout"/>
    <x:modifier name=".layout::v1" brief="the layout that can also carry a report"/>
    <x:modifier name=".phase_type::primary" brief="wait for the ordinary phase"/>
    <x:modifier name=".phase_type::conditional" brief="wait for the phase that ends only on success"/>
    <x:operand name="report">What an asynchronous operation reported.</x:operand>
    <x:operand name="matches">True if the barrier has that layout.</x:operand>
  </x:glossary>
  <refsect1 id="example">
    <title>Example</title>
    <programlisting language="ptx">
.reg .pred %p&lt;3&gt;;
.reg .b32 %r&lt;2&gt;;
.reg .b64 %rd&lt;2&gt;;

.shared .align 8 .b64 ready;
mov.u32 %r1, %tid.x;
setp.eq.u32 %p1, %r1, 0;
@%p1 mbarrier.init.shared.b64 [ready], 128;
bar.sync 0;
mbarrier.arrive.shared.b64 %rd1, [ready];
WAIT:
mbarrier.try_wait.shared.b64 %p2, [ready], %rd1;
@!%p2 bra WAIT;
    </programlisting>
  </refsect1>
  <refsect1 id="seealso">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ptx:cp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ptx:bar</refentrytitle></citerefentry></para>
  </refsect1>
  <refsect1 id="specification">
    <title>Specification</title>
    <para><ulink url="https://docs.nvidia.com/cuda/parallel-thread-execution/">PTX ISA: Parallel Synchronization and Communication Instructions</ulink></para>
  </refsect1>
</refentry>
