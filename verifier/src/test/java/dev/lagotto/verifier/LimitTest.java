package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.callsIn;
import static dev.lagotto.verifier.Planted.onlyFault;
import static dev.lagotto.verifier.Planted.onlyTheFaultyTwinFails;
import static dev.lagotto.verifier.Planted.unary;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.ReportPolymorphism;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.CachedLibrary;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.Recording;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings({"truffle", "unused"})
class LimitTest {
    /** A string replaces the cache as well, so a plain run over all values would never fill it. */
    abstract static class SquareNode extends Planted.Twin {
        final int limit;

        SquareNode(boolean faulty, int limit) {
            super(faulty);
            this.limit = limit;
        }

        @Specialization(guards = "value == cached", limit = "limit")
        static Object doCached(int value, @Cached("value") int cached) {
            return (long) cached * cached;
        }

        @Specialization(replaces = "doCached")
        Object doInt(int value) {
            return faulty && value == 3 ? -1 : (long) value * value;
        }

        @Specialization(guards = "!isInt(value)", replaces = "doCached")
        static Object doOther(Object value) {
            return 0;
        }

        static boolean isInt(Object value) {
            return value instanceof Integer;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 300})
    void drivesACacheToOverflow(int limit) {
        Fault fault = onlyTheFaultyTwinFails(
                Check.PAST_THE_LIMIT,
                faulty -> LimitTestFactory.SquareNodeGen.create(faulty, limit),
                ValueSet.range(0, limit + 5));
        assertThat(fault.summary()).endsWith("gives -1L once SquareNode.doCached has overflowed");
        assertThat(callsIn(fault)).isEqualTo(limit + 1);
    }

    @Test
    void aRecordingCountsTheOverflowButListsNoSite() {
        try (Recording recording = Recording.start()) {
            unary(() -> LimitTestFactory.SquareNodeGen.create(false, 1), 1, 2).verify();

            Histogram histogram = recording.histogram().only(SquareNode.class);
            assertThat(histogram.specialization(SquareNode.class, "doCached").overflows())
                    .isPositive();
            assertThat(histogram.nodes().get(0).sites()).isEmpty();
        }
    }

    @Test
    void goesAroundValuesThatWouldReplaceTheCache() {
        Verification verification = unary(
                        () -> LimitTestFactory.SquareNodeGen.create(false, 40),
                        ValueSet.range(0, 20),
                        "a",
                        ValueSet.range(20, 41))
                .requiringEveryOverflow()
                .verify();
        assertThat(verification.cachesNotOverflowed()).isEmpty();
        assertThat(verification.isExhaustive()).isFalse();
    }

    @Test
    void aCacheThatCannotOverflowIsListedAndFailsOnlyOnRequest() {
        NodeVerifier<?> verifier = unary(() -> LimitTestFactory.SquareNodeGen.create(false, 3), 1, 2, 3, "a");
        assertThat(verifier.verify().toString()).contains("Caches whose limit was not reached: SquareNode.doCached");
        assertThat(onlyFault(Check.EVERY_OVERFLOW, verifier.requiringEveryOverflow())
                        .summary())
                .isEqualTo("SquareNode.doCached never overflowed");
    }

    abstract static class NoGenericNode extends Planted.Unary {
        @Specialization(guards = "value == cached", limit = "20")
        static Object doCached(int value, @Cached("value") int cached) {
            return cached;
        }
    }

    abstract static class OuterNode extends Planted.Unary {
        @Specialization
        static Object doInt(int value, @Cached NoGenericNode helper) {
            return helper.execute(value);
        }
    }

    @Test
    void findsAHelpersCacheWithNothingBehindIt() {
        Fault fault =
                onlyFault(Check.PAST_THE_LIMIT, unary(LimitTestFactory.OuterNodeGen::create, ValueSet.range(0, 30)));
        assertThat(fault.details()).contains("No specialization of NoGenericNode takes");
        assertThat(callsIn(fault)).isEqualTo(21);
    }

    abstract static class IsNullNode extends Planted.Unary {
        @Specialization(limit = "2")
        static Object doAny(Object value, @CachedLibrary("value") InteropLibrary interop) {
            return interop.isNull(value);
        }
    }

    @Test
    void aLibraryOverflowsIntoItsUncachedCase() {
        assertThat(unary(LimitTestFactory.IsNullNodeGen::create, ValueSet.foreign())
                        .verify()
                        .cachesNotOverflowed())
                .isEmpty();
        assertThat(unary(LimitTestFactory.IsNullNodeGen::create, 1, "a")
                        .verify()
                        .cachesNotOverflowed())
                .containsExactly("IsNullNode.doAny");
    }

    @Test
    void requiresEverySpecializationOnRequest() {
        Supplier<Planted.Unary> factory = () -> LimitTestFactory.SquareNodeGen.create(false, 1);
        unary(factory, 1, 2, "a").requiringEverySpecialization().verify();
        assertThat(onlyFault(Check.EVERY_SPECIALIZATION, unary(factory, 1, 2).requiringEverySpecialization())
                        .summary())
                .isEqualTo("SquareNode.doOther was never reached");
    }

    abstract static class NamesNode extends Planted.Unary {
        @Specialization(guards = "name.equals(cached)", limit = "3")
        static Object doCached(String name, @Cached("name") String cached) {
            return cached;
        }
    }

    @Test
    void tooFewValuesAreMadeUpFor() {
        NodeVerifier<?> names = NodeVerifier.forClass(NamesNode.class).withValues("a", "b");

        assertThat(onlyFault(Check.PAST_THE_LIMIT, names).details())
                .contains(".call(\"axx\")", ".withoutFurtherValues()");
        assertThat(names.withoutFurtherValues().verify().whyNotApplied(Check.PAST_THE_LIMIT))
                .contains("no inline cache overflowed");
        onlyTheFaultyTwinFails(Check.PAST_THE_LIMIT, faulty -> LimitTestFactory.SquareNodeGen.create(faulty, 3), 3);
        unary(LimitTestFactory.NoGenericNodeGen::create, 1)
                .excludingWhere(input -> (int) input[0] > 9)
                .verify();
    }

    @Test
    void aNodeWithoutACacheHasNoLimitToPass() {
        assertThat(NodeVerifier.forClass(OrderTest.IncrementNode.class)
                        .withValues(1L)
                        .verify()
                        .whyNotApplied(Check.PAST_THE_LIMIT))
                .contains("the node has no inline cache");
    }

    @ReportPolymorphism
    abstract static class ReportingNode extends SquareNode {
        ReportingNode() {
            super(false, 1);
        }
    }

    @Test
    void anOverflowMustReportPolymorphismOnRequest() {
        NodeVerifier.forClass(ReportingNode.class)
                .withValues(1, 2)
                .requiringPolymorphismReports()
                .verify();

        assertThat(onlyFault(
                                Check.POLYMORPHISM,
                                NodeVerifier.forClass(SquareNode.class, false, 1)
                                        .withValues(1, 2)
                                        .requiringPolymorphismReports())
                        .summary())
                .isEqualTo("SquareNode.doCached overflows into doInt and does not report polymorphism");
    }
}
