package dev.lagotto.benchmarks.nodes;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.Introspectable;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;

/** Expression nodes marked {@code @Introspectable}, so that the peer of a snapshot can read them too. */
@SuppressWarnings("truffle")
public final class MarkedNodes {
    private MarkedNodes() {}

    /** A node with one operand, which can be passed in. */
    public static Unary unary(String kind, Expression operand) {
        return switch (kind) {
            case "negate" -> MarkedNodesFactory.NegateNodeGen.create(operand);
            case "cache" -> MarkedNodesFactory.CacheNodeGen.create(operand);
            default -> MarkedNodesFactory.WideNodeGen.create(operand);
        };
    }

    public static Expression sum(Expression left, Expression right) {
        return MarkedNodesFactory.AddNodeGen.create(left, right);
    }

    /** A balanced tree of four DSL classes with hand-written leaves. */
    public static Expression tree(int dslNodes) {
        if (dslNodes == 0) {
            return new Literal();
        }
        int below = dslNodes - 1;
        return switch (dslNodes % 5) {
            case 0 -> unary("negate", tree(below));
            case 1 -> unary("cache", tree(below));
            case 2 -> unary("wide", tree(below));
            default -> sum(tree(below / 2), tree(below - below / 2));
        };
    }

    @Introspectable
    public abstract static class Expression extends Node {
        abstract Object execute(VirtualFrame frame);
    }

    @NodeChild
    public abstract static class Unary extends Expression {
        public abstract Object executeWith(Object operand);
    }

    public static final class Root extends RootNode {
        @Child
        private Expression body;

        public Root(Expression body) {
            super(null);
            this.body = body;
            adoptChildren();
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return body.execute(frame);
        }
    }

    static final class Literal extends Expression {
        @Override
        Object execute(VirtualFrame frame) {
            return 1;
        }
    }

    abstract static class NegateNode extends Unary {
        @Specialization(guards = "cachedValue == value", limit = "1")
        static int doInt(int value, @Cached("value") int cachedValue) {
            return -cachedValue;
        }

        @Specialization(replaces = "doInt")
        static int doGeneric(int value) {
            return -value;
        }
    }

    abstract static class CacheNode extends Unary {
        @Specialization(guards = "cachedValue == value", limit = "3")
        static int doInt(int value, @Cached("value") int cachedValue, @Cached("value > 0") boolean positive) {
            return positive ? cachedValue : 0;
        }

        @Specialization(replaces = "doInt")
        static int doGeneric(int value) {
            return Math.max(value, 0);
        }
    }

    abstract static class WideNode extends Unary {
        @Specialization
        static int doBoolean(boolean value) {
            return value ? 1 : 0;
        }

        @Specialization
        static int doByte(byte value) {
            return value;
        }

        @Specialization
        static int doShort(short value) {
            return value;
        }

        @Specialization
        static int doInt(int value) {
            return value;
        }

        @Specialization
        static int doLong(long value) {
            return (int) value;
        }

        @Specialization
        static int doDouble(double value) {
            return (int) value;
        }

        @Specialization
        static int doString(String value) {
            return value.length();
        }

        @Fallback
        static int doOther(Object value) {
            return 0;
        }
    }

    @NodeChild("left")
    @NodeChild("right")
    abstract static class AddNode extends Expression {
        @Specialization(rewriteOn = ArithmeticException.class)
        static int doInt(int left, int right) {
            return Math.addExact(left, right);
        }

        @Specialization(replaces = "doInt")
        static int doWrapping(int left, int right) {
            return left + right;
        }
    }
}
