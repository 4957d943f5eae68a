package dev.lagotto.assertions;

import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateCached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.ReportPolymorphism;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Fixtures;
import java.util.Arrays;

/** Small nodes for the tests that pin wording. Each method returns its own name. */
@SuppressWarnings({"truffle", "unused"})
public final class Nodes {
    private Nodes() {}

    public static NegateNode negate(Object... inputs) {
        NegateNode node = Fixtures.adopt(NodesFactory.NegateNodeGen.create());
        Arrays.stream(inputs).forEach(node::execute);
        return node;
    }

    public static ReportingNode reporting(Object... inputs) {
        ReportingNode node = Fixtures.adopt(NodesFactory.ReportingNodeGen.create());
        Arrays.stream(inputs).forEach(node::execute);
        return node;
    }

    public static CallNode call(Object... inputs) {
        CallNode node = Fixtures.adopt(NodesFactory.CallNodeGen.create());
        Arrays.stream(inputs).forEach(node::execute);
        return node;
    }

    public static DoubleNode doubling(Object... inputs) {
        DoubleNode node = Fixtures.adopt(NodesFactory.DoubleNodeGen.create());
        Arrays.stream(inputs).forEach(node::execute);
        return node;
    }

    public static EchoNode echo() {
        return Fixtures.adopt(NodesFactory.EchoNodeGen.create());
    }

    public static DoubleNode uncached() {
        return NodesFactory.DoubleNodeGen.getUncached();
    }

    public abstract static class NegateNode extends Node {
        public abstract Object execute(Object value);

        @Specialization(guards = "cachedValue == value", limit = "1")
        static String doInt(int value, @Cached("value") int cachedValue) {
            return "doInt";
        }

        @Specialization(replaces = "doInt")
        static String doGeneric(int value) {
            return "doGeneric";
        }
    }

    @ReportPolymorphism
    public abstract static class ReportingNode extends Node {
        public abstract Object execute(Object value);

        @Specialization(guards = "cachedValue == value", limit = "1")
        static String doInt(int value, @Cached("value") int cachedValue) {
            return "doInt";
        }

        @Specialization(replaces = "doInt")
        static String doGeneric(int value) {
            return "doGeneric";
        }
    }

    public abstract static class CallNode extends Node {
        public abstract Object execute(Object value);

        @Specialization(guards = "value.equals(cachedValue)", limit = "2")
        static String doCached(
                Object value,
                @Cached("value") Object cachedValue,
                @Bind("this") Node node,
                @Cached(inline = true) KindNode kind) {
            kind.execute(node, value);
            return "doCached";
        }

        @Specialization(replaces = "doCached")
        static String doGeneric(Object value) {
            return "doGeneric";
        }
    }

    @GenerateInline
    @GenerateCached(false)
    public abstract static class KindNode extends Node {
        public abstract Object execute(Node target, Object value);

        @Specialization
        static String doInt(int value) {
            return "doInt";
        }

        @Fallback
        static String doOther(Object value) {
            return "doOther";
        }
    }

    @GenerateUncached
    public abstract static class DoubleNode extends Node {
        public abstract Object execute(Object value);

        @Specialization(rewriteOn = ArithmeticException.class)
        static Object doExact(int value) {
            return Math.multiplyExact(value, 2);
        }

        @Specialization(replaces = "doExact")
        static Object doWide(int value) {
            return 2L * value;
        }

        @Specialization
        static Object doText(String value) {
            return value + value;
        }

        @Specialization
        static Object doText(char value) {
            return "" + value + value;
        }
    }

    public abstract static class EchoNode extends Node {
        public abstract Object execute(Object value);

        @Specialization
        static Object doAny(Object value) {
            return value;
        }
    }
}
