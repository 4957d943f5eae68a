package dev.lagotto.recorder;

import static dev.lagotto.recorder.TestNodes.inParallel;
import static dev.lagotto.recorder.TestNodes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.Inlining.InlineKindNode;
import dev.lagotto.fixtures.Inlining.InlineMemoNode;
import dev.lagotto.fixtures.Inlining.SharingEntryNode;
import dev.lagotto.fixtures.Inlining.TwiceNode;
import dev.lagotto.fixtures.Libraries.Receiver;
import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.fixtures.Rewrites.BoxingOverloadNode;
import dev.lagotto.fixtures.Rewrites.OverflowNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.recorder.TestNodes.ArityNode;
import dev.lagotto.recorder.TestNodes.CastingNode;
import dev.lagotto.recorder.TestNodes.SelfCallingNode;
import dev.lagotto.recorder.TestNodes.ThrowingNode;
import dev.lagotto.recorder.TestNodes.WideNode;
import dev.lagotto.recorder.data.Location;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.recorder.data.Stats;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What counts as an execution and as an instance, above all where Truffle's own statistics go wrong. */
class RecordingCountsTest {
    private final Recording recording = Recording.start();

    @AfterEach
    void close() {
        recording.close();
    }

    @Test
    void collectedNodesKeepTheirCounts() {
        for (int i = 1; i <= 5000; i++) {
            KindNode.create().execute(1);
            if (i % 1250 == 0) {
                System.gc();
            }
        }
        Histogram histogram = recording.histogram();
        assertThat(histogram.specialization(KindNode.class, "doInt").stats())
                .isEqualTo(new Stats(5000, 5000, 1, 1, Location.UNKNOWN));
        assertThat(histogram.executions(KindNode.class)).isEqualTo(5000);
    }

    @Test
    void threadsThatShareANodeLoseNothing() throws Exception {
        KindNode node = KindNode.create();
        inParallel(4, () -> {
            for (int i = 0; i < 5_000_000; i++) {
                node.execute(1);
            }
        });
        assertThat(recording.histogram().specialization(KindNode.class, "doInt").stats())
                .isEqualTo(Stats.of(20_000_000, Location.UNKNOWN));
    }

    @Test
    void aCopyIsAnInstanceOfItsOwn() {
        NegateNode node = NegateNode.create();
        node.execute(1);
        NegateNode copy = (NegateNode) node.deepCopy();
        copy.execute(1);
        copy.execute(1);
        ((NegateNode) node.copy()).execute(2);
        SpecializationData doInt = recording.histogram().specialization(NegateNode.class, "doInt");
        assertThat(doInt.stats()).isEqualTo(new Stats(2, 3, 1, 2, Location.UNKNOWN));
        assertThat(doInt.replacedBy())
                .as("active in the copy, though it never ran there")
                .containsExactly("doGeneric");
    }

    @Test
    void aRewriteIsNoExecution() {
        OverflowNode node = OverflowNode.create();
        run(node, 1, 2, Integer.MAX_VALUE, 3);
        Histogram histogram = recording.histogram();
        assertThat(histogram.counts())
                .containsOnly(entry("OverflowNode.doExact", 2L), entry("OverflowNode.doWide", 2L));
        assertThat(histogram.rewrites(OverflowNode.class, "doExact")).isEqualTo(1);
        assertThat(recording.of(node).rewrites("doExact")).isEqualTo(1);
    }

    @Test
    void aNodeThatOnlyRewroteIsNoInstance() {
        run(OverflowNode.create(), Integer.MAX_VALUE);
        assertThat(recording.histogram().instances(OverflowNode.class, "doExact"))
                .isZero();
        assertThat(recording.histogram().counts()).containsOnlyKeys("OverflowNode.doWide");
    }

    @Test
    void anyOtherExceptionEndsAnExecutionAndPassesUnchanged() {
        ThrowingNode node = TestNodesFactory.ThrowingNodeGen.create();
        RuntimeException thrown = new IllegalStateException();
        Runnable throwing = () -> {
            throw thrown;
        };
        assertThatThrownBy(() -> node.execute(0, throwing)).isSameAs(thrown);
        node.execute(0, (Runnable) () -> {
            throw new ArithmeticException();
        });
        assertThat(recording.of(node).counts()).containsExactly(entry("doThrow", 1L), entry("doNothing", 1L));
        assertThat(recording.of(node).rewrites("doThrow")).isEqualTo(1);
    }

    @Test
    void aBoxingOverloadCountsUnderItsOwnName() throws UnexpectedResultException {
        BoxingOverloadNode node = BoxingOverloadNode.create();
        node.execute(1);
        assertThat(node.executeInt(2)).isEqualTo(2);
        assertThatThrownBy(() -> node.executeInt(0.5)).isInstanceOf(UnexpectedResultException.class);
        assertThat(recording.of(node).counts())
                .containsExactly(entry("doInt", 2L), entry("doGeneric", 1L), entry("doString", 0L));
        assertThat(recording.of(node).rewrites("doInt")).isZero();
    }

    @Test
    void guardsAndCachesThatCallASpecializationDoNotExecuteIt() {
        SelfCallingNode node = TestNodesFactory.SelfCallingNodeGen.create();
        List.of(1, 2, "a", "b", 3).forEach(node::execute);
        assertThat(recording.of(node).counts()).containsExactly(entry("isEmpty", 2L), entry("doInt", 3L));
    }

    @Test
    void argumentsAreSplitByClassHoweverManyThereAre() {
        WideNode node = TestNodesFactory.WideNodeGen.create();
        assertThat(node.execute(1, 2, "c", 4, null, 6, 7, 8)).isEqualTo(Arrays.asList(1, 2L, "c", 4, null, 6, 7, 8));
        node.execute(1, 2, "c", 4, null, 6, 7, 8);
        node.execute(1, 2, "c", 4, null, 6, 7, new int[0]);
        assertThat(byArguments(WideNode.class, "doAll"))
                .containsOnly(
                        entry("<Integer long String Integer null Integer Integer Integer>", 2L),
                        entry("<Integer long String Integer null Integer Integer int[]>", 1L));
    }

    /** Few lists of types stay on a node's own chain, and more move to its directory. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 40})
    void warmCallsAreToldApartByEachArgument(int lists) {
        Object[] values = {"a", null, 0.5};
        Random random = new Random(lists);
        for (int arity = 1; arity <= 5; arity++) {
            Object[][] calls = new Object[lists][];
            for (int list = 0; list < lists; list++) {
                calls[list] = list == 0 ? new Object[] {0, 0, 0, 0, 0} : calls[list - 1].clone();
                Arrays.fill(calls[list], 0, list == 0 ? arity : 0, "a");
                calls[list][list % arity] = values[random.nextInt(values.length)];
            }
            ArityNode node = TestNodesFactory.ArityNodeGen.create();
            Map<String, Long> expected = new HashMap<>();
            for (int pick : random.ints(300, 0, lists).toArray()) {
                Object[] call = calls[pick];
                node.execute(call[0], call[1], call[2], call[3], call[4]);
                String types = Arrays.stream(call)
                        .map(value -> value == null ? "null" : value.getClass().getSimpleName())
                        .collect(Collectors.joining(" ", "<", ">"));
                expected.merge(types.replace("Integer", "int"), 1L, Long::sum);
            }
            assertThat(byArguments(ArityNode.class, "do" + arity)).isEqualTo(expected);
        }
    }

    @Test
    void aCallWhoseOperandFailsItsCastIsNoExecution() {
        CastingNode node = TestNodesFactory.CastingNodeGen.create();
        node.execute(null, 1);
        Frame notVirtual = (Frame) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Frame.class}, (proxy, method, arguments) -> null);

        assertThatThrownBy(() -> node.execute(notVirtual, 1)).isInstanceOf(ClassCastException.class);

        assertThat(recording.of(node).executions("doAny")).isEqualTo(1);
    }

    @Test
    void uncachedExecutionsAreToldApart() {
        run(KindNode.create(), 1);
        run(KindNode.getUncached(), 1, 2);
        assertThat(byArguments(KindNode.class, "doInt")).containsOnly(entry("<int>", 1L), entry("UNCACHED <int>", 2L));
        assertThat(recording.histogram().uncachedExecutions(KindNode.class, "doInt"))
                .isEqualTo(2);
        assertThat(recording.of(KindNode.getUncached()).executions("doInt")).isEqualTo(2);
    }

    @Test
    void eachInlinedStateIsOneInstance() {
        TwiceNode node = Fixtures.create(TwiceNode.class);
        run(node, "a", "b", 1);
        run(Fixtures.create(TwiceNode.class), "c");
        assertThat(recording
                        .histogram()
                        .specialization(InlineKindNode.class, "doString")
                        .stats())
                .extracting(Stats::instances, Stats::executions, Stats::min, Stats::max)
                .containsExactly(4L, 7L, 1L, 3L);
        NodeSnapshot first = NodeSnapshot.of(node).cachedNode("doAny", "first");
        assertThat(recording.of(first.inlineTarget(), first.node()).counts())
                .containsExactly(entry("doInt", 1L), entry("doString", 2L), entry("doOther", 0L));
        assertThatThrownBy(() -> recording.of(first.node()))
                .isInstanceOf(MisuseException.class)
                .hasMessage("InlineKindNode is inlined, so it runs for many targets; write of(inlineTarget, node)");
    }

    @Test
    void aSharedInlinedNodeIsOneInstanceThroughAnyTarget() {
        SharingEntryNode node = Fixtures.create(SharingEntryNode.class);
        run(node, 1, 2, 3, 1);
        NodeSnapshot kind = NodeSnapshot.of(node).cachedNode("doGeneric", "kind");
        assertThat(recording.of(kind.inlineTarget(), kind.node()).executions("doInt"))
                .isEqualTo(4);
        Histogram histogram = recording.histogram();
        assertThat(histogram.executions(InlineKindNode.class, "doInt")).isEqualTo(4);
        assertThat(histogram.instances(InlineKindNode.class, "doInt")).isEqualTo(1);
        assertThat(histogram.instances(InlineMemoNode.class, "doCached")).isEqualTo(2);
    }

    @Test
    void exportedMessagesCount() throws Exception {
        Receiver receiver = new Receiver();
        InteropLibrary library = Fixtures.adopt(InteropLibrary.getFactory().create(receiver));
        library.readMember(receiver, "a");
        library.readMember(receiver, "a");
        library.toDisplayString(receiver, true);
        InteropLibrary.getUncached().readMember(receiver, "b");
        Histogram histogram = recording.histogram();
        assertThat(histogram.executions(Receiver.class, "ReadMember.doCached")).isEqualTo(2);
        assertThat(histogram.uncachedExecutions(Receiver.class, "doGeneric")).isEqualTo(1);
        assertThat(byArguments(Receiver.class, "toDisplayString")).containsOnlyKeys("<Receiver boolean>");
        assertThat(recording.of(library).executions("doCached")).isEqualTo(2);
    }

    private Map<String, Long> byArguments(Class<?> type, String specialization) {
        Map<String, Long> counts = new TreeMap<>();
        recording
                .histogram()
                .specialization(type, specialization)
                .byArguments()
                .forEach((arguments, stats) -> counts.put(arguments.toString(), stats.executions()));
        return counts;
    }
}
