package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.NonIdempotent;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.HandWrittenNode;
import org.junit.jupiter.api.Test;

/** Looking calls no method that a user can override. */
class UserCodeTest {
    @Test
    void noneOfANodeOrOfACachedValue() {
        TouchyNode node = UserCodeTestFactory.TouchyNodeGen.create();
        Node parent = adopt(new HandWrittenNode(node));
        node.execute(new Touchy());
        node.armed = true;

        TreeSnapshot before = TreeSnapshot.of(parent);
        NodeSnapshot single = NodeSnapshot.of(node);

        assertThat(single.active()).containsExactly("doAny");
        assertThat(single.retake().changesSince(single).isEmpty()).isTrue();
        assertThat(before.retake().changesSince(before).isEmpty()).isTrue();
        assertThat(before.ofClass(TouchyNode.class).nodes().get(0).path()).endsWith("TouchyNode[0]");
        assertThat(single.toString()).contains("doAny");
    }

    @SuppressWarnings({"truffle", "unused"})
    abstract static class TouchyNode extends Node {
        boolean armed;

        abstract Object execute(Object value);

        @Specialization(guards = "check()", assumptions = "assumption()")
        Object doAny(Object value, @Cached("value") Object first) {
            return value;
        }

        @NonIdempotent
        boolean check() {
            return touched(true);
        }

        Assumption assumption() {
            return touched(Assumption.ALWAYS_VALID);
        }

        @Override
        public boolean equals(Object other) {
            return touched(this == other);
        }

        @Override
        public int hashCode() {
            return touched(0);
        }

        @Override
        public String toString() {
            return touched("touchy");
        }

        private <T> T touched(T result) {
            if (armed) {
                throw new Touched();
            }
            return result;
        }
    }

    /** Only text may ask it for anything. */
    private static final class Touchy {
        @Override
        public String toString() {
            return "touchy";
        }

        @Override
        public boolean equals(Object other) {
            throw new Touched();
        }

        @Override
        public int hashCode() {
            throw new Touched();
        }
    }

    /** An error that nothing in Lagotto catches. */
    @SuppressWarnings("serial")
    private static final class Touched extends Error {}
}
