package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.onlyFault;
import static dev.lagotto.verifier.Planted.unary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.DirectCallNode;
import com.oracle.truffle.api.nodes.IndirectCallNode;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.MisuseException;
import java.util.BitSet;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** State that lies outside the node's own specializations, and what reports show of it. */
@SuppressWarnings({"truffle", "unused"})
class HiddenStateTest {
    abstract static class KindNode extends Planted.Twin {
        KindNode(boolean faulty) {
            super(faulty);
        }

        @Specialization
        static Object doInt(int value) {
            return "int";
        }

        @Specialization
        Object doAny(Object value) {
            return !faulty && value instanceof Integer ? "int" : "other";
        }
    }

    static final class Root extends RootNode {
        @Child
        KindNode body;

        Root(boolean faulty) {
            super(null);
            body = HiddenStateTestFactory.KindNodeGen.create(faulty);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return frame.getArguments().length == 1 ? body.execute(frame.getArguments()[0]) : "wrong arity";
        }
    }

    static final class CallNode extends Planted.Unary {
        @Child
        DirectCallNode call;

        CallNode(CallTarget target) {
            call = DirectCallNode.create(target);
        }

        @Override
        Object execute(Object value) {
            return call.call(value);
        }
    }

    @Test
    void stateIsFollowedBehindACallTarget() {
        assertThat(unary(() -> new CallNode(new Root(false).getCallTarget()), 1, "a")
                        .verify()
                        .states())
                .isEqualTo(4);

        assertThat(onlyFault(Check.ORDER, unary(() -> new CallNode(new Root(true).getCallTarget()), 1, "a"))
                        .details())
                .contains("KindNode: activated doAny");
    }

    @Test
    void aCallTargetThatAllNodesShareRulesOutAnExhaustiveSearch() {
        CallTarget shared = new Root(false).getCallTarget();
        Verification verification =
                unary(() -> new CallNode(shared), 1, "a").withBudget(1000).verify();

        assertThat(verification.isExhaustive()).isFalse();
        assertThat(verification.toString()).contains("Not seen: state behind a call target that all nodes share");
    }

    @Test
    void soDoesACallTargetAmongTheValues() {
        assertThat(NodeVerifier.forNode(IndirectCallNode::create)
                        .executing((call, target) -> call.call((CallTarget) target, 1))
                        .withValues(new Root(false).getCallTarget())
                        .withBudget(100)
                        .verify()
                        .isExhaustive())
                .isFalse();
    }

    @Test
    void aRootIsVerifiedLikeAnyNodeAndMustRunToo() {
        assertThat(NodeVerifier.forClass(Root.class, false)
                        .withValues(1, "a")
                        .verify()
                        .isExhaustive())
                .isTrue();
        onlyFault(Check.ORDER, NodeVerifier.forClass(Root.class, true).withValues(1, "a"));

        assertThatThrownBy(NodeVerifier.forClass(Root.class, true).withArity(2).withValues(1, "a")::verify)
                .isInstanceOf(MisuseException.class)
                .hasMessageStartingWith("No input activated any specialization of Root.");
    }

    /** Wrong for 0 once it has seen 2 and then 1. It remembers that in an object of the JDK. */
    static final class Remembering extends Planted.Unary {
        private final Predicate<Integer> has;
        private final Consumer<Integer> add;

        Remembering(Predicate<Integer> has, Consumer<Integer> add) {
            this.has = has;
            this.add = add;
        }

        @Override
        Object execute(Object value) {
            if (value.equals(2) || (value.equals(1) && has.test(2))) {
                add.accept((Integer) value);
            }
            return value.equals(0) && has.test(1);
        }
    }

    @Test
    void stateInTheJdksObjectsIsSeenOrNotCalledExhaustive() {
        Verification seen = unary(
                        () -> {
                            BitSet bits = new BitSet();
                            return new Remembering(bits::get, bits::set);
                        },
                        0,
                        1,
                        2)
                .run();
        Verification unseen = unary(
                        () -> {
                            StringJoiner text = new StringJoiner("");
                            return new Remembering(n -> text.toString().contains("" + n), n -> text.add("" + n));
                        },
                        0,
                        1,
                        2)
                .withBudget(10_000)
                .run();

        assertThat(seen.isExhaustive()).isTrue();
        assertThat(seen.faults()).extracting(Planted::callsIn).containsExactly(3L);
        assertThat(unseen.isExhaustive()).isFalse();
        assertThat(unseen.faults()).extracting(Planted::callsIn).containsExactly(3L);
    }

    abstract static class ParentNode extends Planted.Unary {
        @Child
        KindNode child = HiddenStateTestFactory.KindNodeGen.create(true);

        @Specialization
        Object doAll(Object value) {
            return child.execute(value);
        }
    }

    @Test
    void aFaultInAChildShowsTheChildsStepAndTable() {
        assertThat(onlyFault(
                                Check.ORDER,
                                NodeVerifier.forClass(ParentNode.class).withValues(1, "a"))
                        .details())
                .contains("KindNode: activated doAny", "  KindNode (HiddenStateTest.java)\n    doInt   inactive");
    }

    abstract static class WideNode extends Planted.Unary {
        @Specialization
        static Object doInt(int value, @Cached("value") int first) {
            return first;
        }

        @Specialization
        static Object doLong(long value) {
            return 0;
        }

        @Specialization
        static Object doDouble(double value) {
            return 0;
        }

        @Specialization
        static Object doFloat(float value) {
            return 0;
        }

        @Specialization
        static Object doChar(char value) {
            return 0;
        }

        @Specialization
        static Object doString(String value) {
            return Helper.length(null);
        }

        static final class Helper {
            static int length(String text) {
                return text.length();
            }
        }
    }

    @Test
    void manyInactiveRowsAreCountedNotListed() {
        assertThat(onlyFault(Check.ORDER, NodeVerifier.forClass(WideNode.class).withValues(1, 2))
                        .details())
                .contains("first = 1\n    ... and 5 inactive")
                .doesNotContain("doLong");
    }

    @Test
    void aSpecializationThatThrowsWasReachedAndEndsTheTrace() {
        Verification verification =
                NodeVerifier.forClass(WideNode.class).withValues(1L, "a").run();

        assertThat(verification.unreachedSpecializations()).doesNotContain("WideNode.doString");
        assertThat(verification.faults().get(0).details())
                .containsPattern("Helper.length\\(.*\\)\n  at .*WideNode.doString\\(.*\\)\n\n");
    }

    static final class Other {
        /** Has the simple name and a specialization's name of the node that uses it. */
        abstract static class TwinNode extends Planted.Unary {
            @Specialization
            static Object doText(int value) {
                return value;
            }

            @Specialization
            static Object doLong(long value) {
                return value;
            }
        }
    }

    abstract static class TwinNode extends Planted.Unary {
        @Child
        Planted.Unary helper = HiddenStateTestFactory.OtherFactory.TwinNodeGen.create();

        @Specialization
        Object doInt(int value) {
            return helper.execute(value);
        }

        @Specialization
        static Object doText(String value) {
            return value;
        }
    }

    @Test
    void aHelperOfTheSameSimpleNameReachesNothingForTheNode() {
        assertThat(onlyFault(
                                Check.EVERY_SPECIALIZATION,
                                NodeVerifier.forClass(TwinNode.class)
                                        .withValues(1)
                                        .requiringEverySpecialization())
                        .summary())
                .isEqualTo("TwinNode.doText was never reached");
    }
}
