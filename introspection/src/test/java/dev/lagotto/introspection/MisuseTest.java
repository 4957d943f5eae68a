package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static dev.lagotto.introspection.oracle.Driver.after;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.Basics.OnlyIntNode;
import dev.lagotto.fixtures.Basics.OverloadedNode;
import dev.lagotto.fixtures.Caches.NestingNode;
import dev.lagotto.fixtures.Caches.NodeArrayNode;
import dev.lagotto.fixtures.HandWrittenNode;
import dev.lagotto.fixtures.Inlining.HostNode;
import dev.lagotto.fixtures.Inlining.PerEntryNode;
import dev.lagotto.fixtures.Inlining.TwiceNode;
import dev.lagotto.fixtures.Libraries.LibraryNode;
import dev.lagotto.fixtures.Libraries.Receiver;
import dev.lagotto.fixtures.Rewrites.BoxingOverloadNode;
import dev.lagotto.fixtures.WitnessNode;
import dev.lagotto.introspection.oracle.Build;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The whole text of each refusal. */
class MisuseTest {
    private final NodeSnapshot nesting = after(adopt(NestingNode.create()), 1);

    @Test
    void namesOfSpecializations() {
        assertMisuse(
                () -> after(KindNode.create()).specialization("doIntt"), "no doIntt in KindNode; did you mean doInt?");
        assertMisuse(
                () -> nesting.specialization("whatever"), "no whatever in NestingNode; it has doCached, doGeneric");
        assertMisuse(
                () -> nesting.specialization(null),
                "the name of a specialization of NestingNode is null; it has doCached, doGeneric");
        assertMisuse(
                () -> after(OverloadedNode.create()).specialization("doIt"),
                "doIt is ambiguous in OverloadedNode; write doIt(int) or doIt(String) or doIt(long, long)");
    }

    @Test
    void aBoxingOverload() {
        assumeTrue(Build.foldsBoxingOverloads());
        assertMisuse(
                () -> NodeSnapshot.of(BoxingOverloadNode.create()).specialization("doInt"),
                "doInt in BoxingOverloadNode is a boxing overload, folded into doGeneric, and has no state of its own; ask for doGeneric");
    }

    @Test
    void anExportedMethodWithoutState() {
        assertMisuse(
                () -> NodeSnapshot.of(adopt(InteropLibrary.getFactory().create(new Receiver())))
                        .specialization("hasMembers"),
                "hasMembers in Receiver keeps no state, so a snapshot cannot tell whether it ran; count its executions with a Recording");
    }

    @Test
    void parametersAndEntries() {
        assertMisuse(
                () -> nesting.cachedNode("doCached", "kinds"),
                "no cached parameter kinds in NestingNode.doCached; did you mean kind?");
        assertMisuse(
                () -> nesting.cachedNode("doCached", "kind", 1),
                "NestingNode.doCached has no entry 1: ask for an entry from 0 to 0");
        assertMisuse(
                () -> nesting.specialization("doCached").cached(-1),
                "NestingNode.doCached has no entry -1: ask for an entry from 0 to 0");
        assertMisuse(
                () -> nesting.cachedNode("doGeneric", "kind"),
                "NestingNode.doGeneric has no entry 0: its state is \"inactive\"; execute the node first");
        assertMisuse(
                () -> nesting.cachedNode("doCached", "cachedClass"),
                "cachedClass in NestingNode.doCached is class java.lang.Integer, not a node; check its cached value instead");
        assertMisuse(
                () -> after(adopt(NodeArrayNode.create()), 1).cachedNode("doAny", "kinds"),
                "kinds in NodeArrayNode.doAny holds 2 DSL nodes; pick one from cachedNodes()");
        assertMisuse(
                () -> after(adopt(LibraryNode.create()), 1, "a", 0.5).cachedNode("doAny", "interop"),
                "LibraryNode.doAny is past its limit, so interop is uncached and has no value or state; check runsUncachedLibrary() instead");
    }

    @Test
    void nodesWithNoStateToRead() {
        assertUnreadable(null, "the node is null; create it first, such as with MyNodeGen.create()");
        assertUnreadable(
                new HandWrittenNode(),
                "HandWrittenNode is not a DSL node: no @Specialization generated it; for the DSL nodes below it, use TreeSnapshot.of(node)");
        assertUnreadable(
                KindNode.getUncached(),
                "KindNode is uncached, so it has no state; test the cached version, from create()");
        assertUnreadable(
                inlinedIn(HostNode.create(), "doAny"),
                "InlineKindNode is inlined, so its state is in another node; use cachedNode(...) on the node that inlines it, or NodeSnapshot.of(inlineTarget, node)");
        assertUnreadable(
                InteropLibrary.getFactory().createDispatched(2),
                "CachedDispatchFirst is an uncached or dispatching library, so it has no state of its own; test one from LibraryFactory.create(receiver), or use TreeSnapshot.of(library)");
        assertThat(NodeSnapshot.whyUnreadable(InteropLibrary.getUncached(new Receiver())))
                .get()
                .asString()
                .contains("uncached");
    }

    @Test
    void aNodeThatWasReplacedInItsTree() {
        WitnessNode old = adopt(KindNode.create());
        WitnessNode replacement = old.replace(OnlyIntNode.create());
        assertUnreadable(
                old,
                "KindNode was replaced in its tree: its parent FixtureRoot no longer holds it; get the new node from the parent, or use TreeSnapshot.of(root)");
        assertThat(NodeSnapshot.canRead(replacement)).isTrue();
    }

    @Test
    void wrongInlineTargets() {
        Node inHost = inlinedIn(HostNode.create(), "doAny");
        assertMisuse(
                () -> NodeSnapshot.of(null, inHost),
                "the inline target of InlineKindNode is null; pass the node that inlines it");
        assertMisuse(
                () -> NodeSnapshot.of(TwiceNode.create(), inHost),
                "TwiceNode cannot hold the state of this InlineKindNode, which is in a HostNodeGen; use cachedNode(...) on the node that inlines it");

        PerEntryNode owner = PerEntryNode.create();
        Node inEntry = inlinedIn(owner, "doCached");
        assertMisuse(
                () -> NodeSnapshot.of(owner, inEntry),
                "PerEntryNode cannot hold the state of this InlineKindNode, which is in a hidden data object, CachedData; use cachedNode(...) on the node that inlines it");
        assertMisuse(
                () -> InlinedNode.create(KindNode.class), "KindNode has no inlined version; mark it @GenerateInline");
    }

    @Test
    void changesBetweenTwoNodes() {
        assertMisuse(
                () -> nesting.changesSince(after(NestingNode.create())),
                "the earlier snapshot is of another node, NestingNode; compare this NestingNode with a snapshot of itself");
        assertMisuse(
                () -> nesting.changesSince(null),
                "the earlier snapshot is null; compare this NestingNode with a snapshot of itself");
    }

    @Test
    void trees() {
        assertMisuse(() -> TreeSnapshot.of((Node) null), "the node is null; pass one that exists");
        assertMisuse(() -> TreeSnapshot.of(nesting.node()).atLine(0), "there is no line 0; the first line is 1");
    }

    private static Node inlinedIn(WitnessNode host, String specialization) {
        return after(adopt(host), 1).cachedNode(specialization, "kind").node();
    }

    private static void assertUnreadable(Node node, String message) {
        assertMisuse(() -> NodeSnapshot.of(node), message);
        assertThat(NodeSnapshot.whyUnreadable(node)).contains(message);
        assertThat(NodeSnapshot.canRead(node)).isFalse();
    }

    private static void assertMisuse(ThrowingCallable call, String message) {
        assertThatThrownBy(call)
                .isInstanceOf(MisuseException.class)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage(message);
    }
}
