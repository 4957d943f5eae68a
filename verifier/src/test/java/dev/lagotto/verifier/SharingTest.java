package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.onlyFault;
import static dev.lagotto.verifier.Planted.onlyTheFaultyTwinFails;
import static dev.lagotto.verifier.Planted.unary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.junit.jupiter.api.Test;

/** One node shared by copies, threads and contexts. */
@SuppressWarnings({"truffle", "unused"})
class SharingTest {
    /** A copy gets a key of its own, but shares the array that holds the result. */
    abstract static class MemoNode extends Planted.Twin {
        private int[] result = new int[1];
        private int key;

        MemoNode(boolean faulty) {
            super(faulty);
        }

        @Specialization
        Object doInt(int value) {
            if (key != value) {
                key = value;
                result[0] = value * 2;
            }
            return result[0];
        }

        @Override
        public Node copy() {
            MemoNode copy = (MemoNode) super.copy();
            copy.result = faulty ? result : result.clone();
            return copy;
        }
    }

    @Test
    void findsACopyThatDisturbsTheOriginal() {
        Fault fault = onlyTheFaultyTwinFails(Check.COPIES, SharingTestFactory.MemoNodeGen::create, 1, 2, 3);
        assertThat(fault.details()).contains(".copy()", ".switchNode()");

        unary(() -> SharingTestFactory.MemoNodeGen.create(false))
                .replay()
                .call(1)
                .copy()
                .call(2)
                .switchNode()
                .call(1)
                .verify();
        assertThatThrownBy(unary(() -> SharingTestFactory.MemoNodeGen.create(true))
                        .replay()
                        .call(1)
                        .copy()
                        .call(2)
                        .switchNode()
                        .call(1)::verify)
                .hasMessageContaining("Copies: (1) gives 2 on a fresh node, but gives 4 once there is a copy");
    }

    abstract static class SelfNode extends Planted.Twin {
        SelfNode(boolean faulty) {
            super(faulty);
        }

        @Specialization
        Object doInt(int value, @Cached("owner()") Object owner) {
            return !faulty || owner == this;
        }

        Object owner() {
            return this;
        }
    }

    @Test
    void findsACopyThatAnswersDifferently() {
        assertThat(onlyTheFaultyTwinFails(Check.COPIES, SharingTestFactory.SelfNodeGen::create, 1)
                        .details())
                .contains(".call(1)\n      .copy()\n      .call(1)");
    }

    abstract static class ScratchNode extends Planted.Twin {
        private volatile int scratch;

        ScratchNode(boolean faulty) {
            super(faulty);
        }

        @Specialization
        Object doInt(int value) {
            scratch = value;
            for (int i = 0; i < 10; i++) {
                Thread.onSpinWait();
            }
            return faulty ? scratch : value;
        }
    }

    @Test
    void findsARaceOnRequest() {
        unary(() -> SharingTestFactory.ScratchNodeGen.create(true), 1, 2, 3)
                .withBudget(1000)
                .verify();
        unary(() -> SharingTestFactory.ScratchNodeGen.create(false), 1, 2, 3)
                .withThreads(2)
                .withBudget(1000)
                .verify();
        assertThat(onlyFault(
                                Check.THREADS,
                                unary(() -> SharingTestFactory.ScratchNodeGen.create(true), 1, 2, 3)
                                        .withThreads(4))
                        .details())
                .contains("thread 4: ")
                .endsWith(".withThreads(4)");
    }

    @Test
    void theGeneratedCachesStandUpToThreads() {
        unary(() -> LimitTestFactory.SquareNodeGen.create(false, 3), ValueSet.range(0, 6), "a")
                .withThreads(3)
                .withBudget(50_000)
                .verify();
    }

    /** Caches what belongs to one context. */
    abstract static class GlobalNode extends Planted.Twin {
        GlobalNode(boolean faulty) {
            super(faulty);
        }

        @Specialization
        Object doInt(int value, @Cached("global()") String cached) {
            return faulty ? cached : global();
        }

        static String global() {
            return Context.getCurrent().getPolyglotBindings().getMember("name").asString();
        }
    }

    @Test
    void findsAValueThatLeaksBetweenContexts() {
        try (Engine engine = Engine.create();
                Context first = Context.newBuilder().engine(engine).build();
                Context second = Context.newBuilder().engine(engine).build();
                Context stranger = Context.create()) {
            first.getPolyglotBindings().putMember("name", "first");
            second.getPolyglotBindings().putMember("name", "second");
            Supplier<Planted.Unary> faulty = () -> SharingTestFactory.GlobalNodeGen.create(true);

            unary(faulty, 1).inContext(first).verify();
            unary(() -> SharingTestFactory.GlobalNodeGen.create(false), 1)
                    .acrossContexts(first, second)
                    .withThreads(2)
                    .withBudget(1000)
                    .verify();
            assertThat(onlyFault(Check.CONTEXTS, unary(faulty, 1).acrossContexts(first, second))
                            .summary())
                    .isEqualTo(
                            "(1) gives \"second\" on a fresh node, but gives \"first\" after calls in the other context");

            assertThatThrownBy(() -> unary(faulty, 1).acrossContexts(first, stranger))
                    .hasMessageContaining("one engine");
            first.enter();
            try {
                unary(faulty, 1).verify();
                assertThatThrownBy(unary(faulty, 1).withThreads(2)::verify)
                        .hasMessageEndingWith("Add .inContext(context).");
            } finally {
                first.leave();
            }
        }
    }

    /** Caches both its first input and what belongs to its first context or to the original. */
    abstract static class TwoFaultsNode extends Planted.Unary {
        @Specialization
        Object doInt(
                int value, @Cached("value") int first, @Cached("name()") String name, @Cached("self()") Object self) {
            return first + name + (self == this);
        }

        static String name() {
            return GlobalNode.global();
        }

        Object self() {
            return this;
        }
    }

    @Test
    void skippingTheOrderLeavesTheFaultsOfCopiesAndContexts() {
        try (Engine engine = Engine.create();
                Context first = Context.newBuilder().engine(engine).build();
                Context second = Context.newBuilder().engine(engine).build()) {
            first.getPolyglotBindings().putMember("name", "first");
            second.getPolyglotBindings().putMember("name", "second");

            assertThat(NodeVerifier.forClass(TwoFaultsNode.class)
                            .withValues(1, 2)
                            .acrossContexts(first, second)
                            .skipping(Check.ORDER)
                            .run()
                            .faults())
                    .extracting(Fault::check)
                    .containsExactly(Check.COPIES, Check.CONTEXTS);
        }
    }
}
