package dev.lagotto.report.sample;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.ReportPolymorphism;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.UnexpectedResultException;

/** Twelve specializations and six transitions. */
@SuppressWarnings("truffle")
public final class Nodes {
    private Nodes() {}

    public abstract static class Unary extends Node {
        public abstract Object execute(Object value);
    }

    public abstract static class TwiceNode extends Unary {
        @Specialization(rewriteOn = ArithmeticException.class)
        static int doInt(int value) {
            return Math.multiplyExact(value, 2);
        }

        @Specialization(replaces = "doInt")
        static long doLong(int value) {
            return value * 2L;
        }

        @Fallback
        static Object doError(Object value) {
            return "<error>";
        }
    }

    @GenerateUncached
    @ReportPolymorphism
    public abstract static class LookupNode extends Unary {
        @Specialization(guards = "key == cachedKey", limit = "2")
        static int doCached(int key, @Cached("key") int cachedKey) {
            return cachedKey;
        }

        @Specialization(replaces = "doCached")
        static int doGeneric(int key) {
            return key;
        }
    }

    public abstract static class KindNode extends Unary {
        @Specialization
        static String doIt(int value) {
            return "int";
        }

        @Specialization
        static String doIt(String value) {
            return "text";
        }
    }

    public abstract static class FickleNode extends Unary {
        @Specialization(assumptions = "cached")
        static Object doAssume(Assumption value, @Cached("value") Assumption cached) {
            return value;
        }
    }

    public abstract static class BoxingNode extends Unary {
        public abstract int executeInt(Object value) throws UnexpectedResultException;

        @Specialization(rewriteOn = UnexpectedResultException.class)
        static int doUnboxed(String value) throws UnexpectedResultException {
            return 1;
        }

        @Specialization(replaces = "doUnboxed")
        static Object doBoxed(String value) {
            return 1;
        }

        @Specialization
        static Object doOther(int value) {
            return value;
        }
    }

    public abstract static class NeverLoadedNode extends Unary {
        @Specialization
        static int doSmall(int value) {
            return value;
        }

        @Specialization(replaces = "doSmall")
        static Object doAny(Object value) {
            return value;
        }
    }
}
