package dev.lagotto.verifier.guest;

import static java.util.Map.entry;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateCached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.ImplicitCast;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.dsl.TypeSystem;
import com.oracle.truffle.api.dsl.TypeSystemReference;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.host.Exercise;
import dev.lagotto.verifier.guest.TinyLanguage.Box;
import dev.lagotto.verifier.guest.TinyLanguage.Builtin;
import dev.lagotto.verifier.guest.TinyLanguage.Callable;
import dev.lagotto.verifier.guest.TinyLanguage.Operator;
import dev.lagotto.verifier.guest.TinyLanguage.TinyError;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Tiny's functions. Most have a fault on purpose. */
@SuppressWarnings({"truffle", "unused"})
final class Builtins {
    static final Map<String, Supplier<Callable>> ALL = Map.ofEntries(
            entry("sound", BuiltinsFactory.SoundNodeGen::create),
            entry("half", BuiltinsFactory.HalfNodeGen::create),
            entry("alsoHalf", BuiltinsFactory.HalfNodeGen::create),
            entry("halfOrLength", BuiltinsFactory.HalfOrLengthNodeGen::create),
            entry("add", BuiltinsFactory.AddNodeGen::create),
            entry("join", BuiltinsFactory.JoinNodeGen::create),
            entry("stamped", StampedNode::new),
            entry("stale", BuiltinsFactory.StaleNodeGen::create),
            entry("pastTheLimit", BuiltinsFactory.PastTheLimitNodeGen::create),
            entry("rewritten", BuiltinsFactory.RewrittenNodeGen::create),
            entry("inlined", BuiltinsFactory.HostNodeGen::create),
            entry("partial", BuiltinsFactory.PartialNodeGen::create),
            entry("fill", BuiltinsFactory.FillNodeGen::create),
            entry("say", BuiltinsFactory.SayNodeGen::create),
            entry("flagged", FlaggedNode::new),
            entry("tired", TiredNode::new),
            entry("memo", MemoNode::new),
            entry("assuming", BuiltinsFactory.AssumingNodeGen::create),
            entry("latch", () -> new LatchNode(TinyLanguage.WORLD.get(null).globals)),
            entry("box", () -> plain(value -> new Box())),
            entry("toggle", () -> plain(value -> TinyLanguage.WORLD.get(null).toggle ^= true)),
            entry("exitOnZero", () -> plain(Builtins::exitOnZero)),
            entry("needsExercise", () -> plain(value -> Exercise.covers(null) ? value : 1 / Integer.parseInt("0"))));

    private Builtins() {}

    private static Object exitOnZero(Object value) {
        if (value.equals(0)) {
            TinyLanguage.WORLD.get(null).env.getContext().closeExited(null, 3);
        }
        return value;
    }

    private static Builtin plain(UnaryOperator<Object> function) {
        return new Builtin() {
            @Override
            Object execute(Object argument) {
                return function.apply(argument);
            }
        };
    }

    /** Its result changes its box with its state, which no guest can see. */
    abstract static class SoundNode extends Builtin {
        @Specialization(guards = "value == cached", limit = "2")
        Object doCached(int value, @Cached("value") int cached) {
            return cached / 2;
        }

        @Specialization(replaces = "doCached")
        Object doInt(int value) {
            return (long) value / 2;
        }

        @Fallback
        Object doOther(Object value) {
            throw new TinyError("no int");
        }
    }

    abstract static class HalfNode extends Builtin {
        @Specialization
        Object doInt(int value) {
            return value / 2;
        }

        @Specialization
        Object doNumber(Number value) {
            return value.doubleValue() / 2;
        }

        @Fallback
        Object doOther(Object value) {
            throw new TinyError("no number");
        }
    }

    abstract static class HalfOrLengthNode extends HalfNode {
        @Specialization(insertBefore = "doInt")
        Object doText(String value) {
            return value.length();
        }
    }

    @TypeSystem
    abstract static class Widening {
        @ImplicitCast
        static double widen(int value) {
            return value;
        }
    }

    /** Wrong for two ints once each side has been widened, which takes two other calls. */
    @TypeSystemReference(Widening.class)
    abstract static class AddNode extends Operator {
        @Specialization
        Object doInts(int left, int right) {
            return left + right;
        }

        @Specialization
        Object doDoubles(double left, double right) {
            return left + right;
        }

        @Specialization(guards = "!isNumber(left) || !isNumber(right)")
        Object doOther(Object left, Object right) {
            throw new TinyError("no numbers");
        }

        static boolean isNumber(Object value) {
            return value instanceof Integer || value instanceof Double;
        }
    }

    /** Wrong for two texts, unless any call with a text on the right came first. */
    abstract static class JoinNode extends Operator {
        @Specialization
        Object doRight(Object left, String right) {
            return right;
        }

        @Specialization
        Object doLeft(String left, Object right) {
            return left + "!";
        }

        @Fallback
        Object doOther(Object left, Object right) {
            throw new TinyError("no text");
        }
    }

    /** Wrong only for one value after its negative. */
    abstract static class StaleNode extends Builtin {
        @Specialization(guards = "isAlike(value, cached)", limit = "1")
        Object doCached(int value, @Cached("value") int cached) {
            return cached;
        }

        @Specialization(replaces = "doCached")
        Object doAny(Object value) {
            return value;
        }

        static boolean isAlike(int one, int other) {
            return one == other || (one == 37 && other == -37);
        }
    }

    abstract static class PastTheLimitNode extends Builtin {
        @Specialization(guards = "value == cached", limit = "8")
        Object doCached(int value, @Cached("value") int cached) {
            return cached;
        }

        @Specialization(replaces = "doCached")
        Object doGeneric(int value) {
            return Math.abs(value);
        }
    }

    abstract static class RewrittenNode extends Builtin {
        @Specialization(rewriteOn = ArithmeticException.class)
        Object doExact(int value) {
            return Math.multiplyExact(value, 2);
        }

        @Specialization(replaces = "doExact")
        Object doWide(int value) {
            return value * 2.0;
        }
    }

    abstract static class HostNode extends Builtin {
        @Specialization
        Object doAny(Object value, @Cached(inline = true) KindNode kind) {
            return kind.execute(this, value);
        }
    }

    @GenerateInline
    @GenerateCached(false)
    abstract static class KindNode extends Node {
        abstract String execute(Node target, Object value);

        @Specialization
        static String doText(String value) {
            return "text";
        }

        @Specialization
        static String doThing(Object value) {
            return "thing";
        }
    }

    abstract static class PartialNode extends Builtin {
        @Specialization
        Object doInt(int value) {
            return 100 / value;
        }
    }

    /** Only its argument shows the fault. */
    abstract static class FillNode extends Builtin {
        @Specialization
        Object doBox(Box box) {
            box.content = 1;
            return true;
        }

        @Specialization
        Object doAny(Object value) {
            return true;
        }
    }

    /** Only its output shows the fault. */
    abstract static class SayNode extends Builtin {
        @Specialization
        Object doText(String value) {
            new PrintStream(TinyLanguage.WORLD.get(this).env.out(), true).print(value);
            return true;
        }

        @Specialization
        Object doAny(Object value) {
            return true;
        }
    }

    static final class FlaggedNode extends Builtin {
        @CompilationFinal
        private boolean sawText;

        @Override
        Object execute(Object argument) {
            sawText |= argument instanceof String;
            return sawText ? argument.toString() : argument;
        }
    }

    static final class StampedNode extends Builtin {
        @Child
        private Builtin half = BuiltinsFactory.HalfNodeGen.create();

        @Override
        Object execute(Object argument) {
            return "half is " + half.execute(argument) + " at " + System.nanoTime();
        }
    }

    /** Its key takes 1 and '1' for the same. */
    static final class MemoNode extends Builtin {
        private final Map<String, Object> results = new HashMap<>();

        @Override
        Object execute(Object argument) {
            return results.computeIfAbsent(argument.toString(), key -> argument);
        }
    }

    abstract static class AssumingNode extends Builtin {
        final Assumption noText = Assumption.create();

        @Specialization(assumptions = "noText")
        Object doInt(int value) {
            return value;
        }

        @Specialization(guards = "!isInt(value) || !noText.isValid()")
        Object doAny(Object value) {
            noText.invalidate();
            return value.toString();
        }

        static boolean isInt(Object value) {
            return value instanceof Integer;
        }
    }

    /** Sound: it sets a global variable of the guest once, and returns that. */
    static final class LatchNode extends Builtin {
        private final Map<String, Object> globals;

        LatchNode(Map<String, Object> globals) {
            this.globals = globals;
        }

        @Override
        Object execute(Object argument) {
            return globals.computeIfAbsent("first", key -> argument);
        }
    }

    static final class TiredNode extends Builtin {
        private int calls;

        @Override
        Object execute(Object argument) {
            return ++calls > 100 ? -1 : argument;
        }
    }
}
