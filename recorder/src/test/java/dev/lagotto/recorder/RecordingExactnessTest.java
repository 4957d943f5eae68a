package dev.lagotto.recorder;

import static dev.lagotto.recorder.TestNodes.in;
import static dev.lagotto.recorder.TestNodes.onThread;
import static dev.lagotto.recorder.TestNodes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.object.DynamicObject;
import com.oracle.truffle.api.object.DynamicObjectLibrary;
import com.oracle.truffle.api.object.Shape;
import dev.lagotto.fixtures.Basics.InheritingNode;
import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.Basics.ParentNode;
import dev.lagotto.fixtures.Caches.InlineCacheNode;
import dev.lagotto.fixtures.Caches.SharedGuardNode;
import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.fixtures.Rewrites.OverflowNode;
import dev.lagotto.introspection.internal.host.Exercise;
import dev.lagotto.recorder.TestNodes.AssumingNode;
import dev.lagotto.recorder.TestNodes.Checked;
import dev.lagotto.recorder.TestNodes.SumNode;
import dev.lagotto.recorder.TestNodes.ThrowingNode;
import dev.lagotto.recorder.data.Arguments;
import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.recorder.data.GuestSource;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.Overflow;
import dev.lagotto.recorder.data.SiteData;
import dev.lagotto.recorder.data.UncachedCaller;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Cases in which what a node's slow path does is not what it seems to do. */
@SuppressWarnings("try")
class RecordingExactnessTest {
    private final Recording recording = Recording.start();

    @AfterEach
    void close() {
        recording.close();
    }

    @Test
    void recursionIntoAFreshNodeIsOneActivation() {
        SumNode sum = in("sum", "a.txt", "x", TestNodesFactory.SumNodeGen.create(new TestNodes.Smaller()));
        assertThat(sum.execute(null)).isEqualTo(20);
        assertThat(recording.of(sum).executions()).isEqualTo(20);
        assertThat(recording.of(sum).respecializations()).isZero();
        assertThat(recording.of(sum)).hasToString("doInt activated for <int>");
        assertThat(recording.histogram().specialization(SumNode.class, "doInt").activations())
                .isEqualTo(1);
    }

    @Test
    void aSpecializationThatLostItsAssumptionIsReplacedAfterRunning() {
        AssumingNode node = TestNodesFactory.AssumingNodeGen.create();
        node.execute(1);
        node.stable.invalidate();
        node.execute(1);
        assertThat(recording.of(node).ranAndWasReplaced("doFast")).isTrue();
        assertThat(recording
                        .histogram()
                        .specialization(AssumingNode.class, "doFast")
                        .replacedBy())
                .containsExactly("doSlow");
    }

    @Test
    void aRewriteOnAThreadThatEndsIsExactAfterAdoption() throws InterruptedException {
        OverflowNode node = OverflowNode.create();
        onThread("early", () -> run(node, 1, Integer.MAX_VALUE));
        run(in("late", "a.txt", "x", node), 1, 1);
        assertThat(recording.data().executions().values()).allMatch(count -> count > 0);
        assertThat(recording.histogram().counts())
                .containsOnly(entry("OverflowNode.doExact", 1L), entry("OverflowNode.doWide", 3L));
    }

    @Test
    void aRewriteIsTakenBackWhereItWasCountedEvenIfAllElseChangedDuringTheCall() {
        ThrowingNode node = TestNodesFactory.ThrowingNodeGen.create();
        List<Recording> started = new ArrayList<>();
        node.execute(0, (Runnable) () -> {
            started.add(Recording.start());
            node.execute(0, (Runnable) () -> {});
            recording.data();
            in("adopted", "a.txt", "x", node).execute(0, (Runnable) () -> {});
            recording.data();
            throw new ArithmeticException();
        });
        try (Recording inner = started.get(0)) {
            assertThat(inner.of(node).counts()).containsOnly(entry("doThrow", 2L), entry("doNothing", 1L));
            assertThat(inner.of(node).rewrites("doThrow")).isZero();
        }
        assertThat(recording.of(node).counts()).containsOnly(entry("doThrow", 2L), entry("doNothing", 1L));
        assertThat(recording.of(node).rewrites("doThrow")).isEqualTo(1);
        assertThat(recording.data().executions().values()).allMatch(count -> count > 0);
    }

    @Test
    void aCopyMadeFieldByFieldIsANodeOfItsOwn() {
        NegateNode real = NegateNode.create();
        real.execute(1);
        NegateNode copy = TestNodes.copyFields(real, NegateNode.create());
        IntStream.rangeClosed(1, 3).forEach(copy::execute);
        assertThat(recording.of(real).counts()).containsOnly(entry("doInt", 1L), entry("doGeneric", 0L));
        assertThat(recording.of(real).ranAndWasReplaced("doInt")).isFalse();
        assertThat(recording.of(copy).counts()).containsOnly(entry("doInt", 1L), entry("doGeneric", 2L));
        assertThat(recording.of(copy).ranAndWasReplaced("doInt")).isTrue();
    }

    @Test
    void whatLibraryAssertionsRunIsNotCounted() throws InteropException {
        Checked receiver = new Checked();
        InteropLibrary library =
                in("f", "a.txt", "x", InteropLibrary.getFactory().create(receiver));
        assertThat(library.getClass().getSimpleName()).isEqualTo("Asserts");
        library.readMember(receiver, "a");
        assertThatThrownBy(() -> library.readMember(receiver, "b")).isInstanceOf(InteropException.class);
        KindNode.getUncached().execute(1);

        assertThat(receiver.checks).isGreaterThan(2);
        assertThat(recording.histogram().counts())
                .containsOnly(
                        entry("Checked.readMember", 2L), entry("KindNode.doString", 2L), entry("KindNode.doInt", 1L));
    }

    @Test
    void aMethodRanIfASubclassRanIt() {
        run(InheritingNode.create(), 1, 1);
        Histogram histogram = recording.histogram();
        String inherited = histogram.counts().keySet().iterator().next().replace("InheritingNode.", "");
        assertThat(histogram.executions(ParentNode.class, inherited)).isEqualTo(2);
        assertThat(histogram.executions(ParentNode.class)).isEqualTo(2);
        assertThat(histogram
                        .groupBy(Grouping.ROOT)
                        .group(Grouping.NONE)
                        .executions(ParentNode.class, inherited + "(int)"))
                .isEqualTo(2);
    }

    @Test
    void aSharedValueOverflowsOnlyWhenItsGuardMisses() {
        run(SharedGuardNode.create(), 1, "another type");
        assertThat(recording
                        .histogram()
                        .specialization(SharedGuardNode.class, "doPositive")
                        .overflows())
                .isZero();
        run(SharedGuardNode.create(), 1, 2);
        assertThat(recording
                        .histogram()
                        .specialization(SharedGuardNode.class, "doPositive")
                        .overflows())
                .isEqualTo(1);
    }

    @Test
    void aSiteTellsItsStory() {
        run(in("f", "a.txt", "g(x)", InlineCacheNode.create()), 1, 1, 2, 3, 4, "a", 1);
        Histogram histogram = recording.histogram();
        SiteData site =
                histogram.only(InlineCacheNode.class).nodes().get(0).siteData().get(0);
        Arguments integer = new Arguments(List.of("java.lang.Integer"), false);

        assertThat(site.kind()).isEqualTo(SiteData.Kind.MEGAMORPHIC);
        assertThat(site.place())
                .isEqualTo(new GuestPlace(
                        GuestSource.of("a.txt", "", "test", "g(x)"),
                        "f",
                        "",
                        1,
                        1,
                        1,
                        0,
                        4,
                        "g(x)",
                        GuestSource.fingerprintOf("g(x)")));
        assertThat(site.overflows()).containsExactly(new Overflow("doCached", 3, integer));
        assertThat(site.arguments().get("doGeneric"))
                .containsOnly(entry(integer, 2L), entry(new Arguments(List.of("java.lang.String"), false), 1L));
        assertThat(List.of(site.slowExecutions(), site.respecializations())).containsExactly(3L, 3L);
        assertThat(site.history()).hasSize(6);
        assertThat(histogram
                        .specialization(InlineCacheNode.class, "doCached")
                        .unreportedOverflows()
                        .executions())
                .isEqualTo(1);
    }

    @Test
    void aNodeThatIsExercisedMakesNoSite() {
        try (Exercise exercise = Exercise.onThisThread()) {
            run(in("f", "a.txt", "g(x)", InlineCacheNode.create()), 1, 2, 3, 4);
        }
        NodeData data =
                recording.histogram().only(InlineCacheNode.class).nodes().get(0);
        assertThat(data.total().executions()).isEqualTo(4);
        assertThat(data.siteData()).isEmpty();
    }

    @Test
    void theKeyCacheOfADynamicObjectLibraryMakesASiteAndRunsUncached() {
        DynamicObject object = new DynamicObject(Shape.newBuilder().build()) {};
        DynamicObjectLibrary library =
                in("f", "a.txt", "o[k]", DynamicObjectLibrary.getFactory().create(object));
        IntStream.range(0, 100).forEach(key -> library.getOrDefault(object, "k" + key, 0));
        NodeData data =
                recording.histogram().nodes().get(recording.histogram().nodes().size() - 1);
        assertThat(data.siteData())
                .extracting(SiteData::kind, SiteData::slowExecutions)
                .containsExactly(tuple(SiteData.Kind.MEGAMORPHIC, 96L));
        assertThat(data.uncachedExecutions()).isEqualTo(96);
    }

    @Test
    void anUncachedCallNamesItsCaller() {
        KindNode.getUncached().execute(1);
        assertThat(recording
                        .histogram()
                        .only(KindNode.class)
                        .nodes()
                        .get(0)
                        .uncachedCallers()
                        .keySet())
                .singleElement()
                .extracting(UncachedCaller::method)
                .asString()
                .startsWith(getClass().getName() + ".anUncachedCallNamesItsCaller(RecordingExactnessTest.java:");
    }

    @Test
    void threadsThatNoTestClaimsAreCountedApart() throws InterruptedException {
        KindNode node = KindNode.create();
        try (Recording parallel = Recording.forParallelTest();
                Recording.Entry entry = parallel.enter();
                RecordedTest test = RecordedTest.begin("own")) {
            run(node, 1);
            onThread("helper", () -> run(node, 1, 1));
            onThread("other test", () -> {
                try (RecordedTest other = RecordedTest.begin("other")) {
                    run(node, 1, 1, 1, 1);
                }
            });
            assertThat(parallel.histogram().total()).isEqualTo(1);
            assertThat(parallel.histogram().only(KindNode.class).withUnclaimed().total())
                    .isEqualTo(3);
            assertThat(parallel.of(node).executions()).isEqualTo(3);
        }
        assertThat(recording.histogram().groupBy(Grouping.TEST).group("own").total())
                .isEqualTo(3);
    }
}
