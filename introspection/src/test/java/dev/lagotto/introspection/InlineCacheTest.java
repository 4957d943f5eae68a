package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static dev.lagotto.introspection.oracle.Driver.after;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Shared;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.CachedLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.WitnessNode;
import dev.lagotto.introspection.internal.access.NodeType;
import dev.lagotto.introspection.internal.code.InlineCache;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

/** What is a cache, and its limit, is whatever the processor generated. */
@SuppressWarnings({"truffle", "unused"})
class InlineCacheTest {
    enum Sign {
        NEGATIVE,
        OTHER;

        @NeverDefault
        static Sign of(Object value) {
            return value.toString().startsWith("-") ? NEGATIVE : OTHER;
        }
    }

    abstract static class SharedNode extends WitnessNode {
        @Specialization(guards = "sign == seen")
        String doInt(
                int value,
                @Bind("of(value)") Sign sign,
                @Shared @Cached(value = "of(value)", neverDefault = true) Sign seen) {
            return "doInt";
        }

        @Specialization(guards = "of(value) == seen")
        String doLong(long value, @Shared @Cached(value = "of(value)", neverDefault = true) Sign seen) {
            return "doLong";
        }

        @Specialization
        String doString(String value) {
            return "doString";
        }

        @Specialization(replaces = {"doInt", "doLong"})
        String doNumber(Number value) {
            return "doNumber";
        }

        static Sign of(Object value) {
            return Sign.of(value);
        }
    }

    abstract static class HelperNode extends WitnessNode {
        @Specialization(guards = "isInt(kind, value)")
        String doInt(Object value, @Shared @Cached KindNode kind) {
            return "doInt";
        }

        @Specialization(replaces = "doInt")
        String doAny(Object value, @Shared @Cached KindNode kind) {
            return "doAny";
        }

        static boolean isInt(KindNode kind, Object value) {
            return kind.execute(value).equals("doInt");
        }
    }

    abstract static class ReferenceNode extends Node {
        WeakReference<Object> current;

        abstract Object execute();

        @Specialization(guards = "current.get() == seen", limit = "1")
        Object doCached(@Cached("current.get()") Object seen) {
            return seen;
        }

        @Specialization(replaces = "doCached")
        Object doGeneric() {
            return current.get();
        }
    }

    abstract static class LimitsNode extends WitnessNode {
        static final int CONSTANT = 5;
        int configured = 2;

        @Specialization(guards = "value == seen")
        String doDefault(int value, @Cached("value") int seen) {
            return "doDefault";
        }

        @Specialization(guards = "value == seen", limit = "CONSTANT", unroll = 2)
        String doUnrolled(long value, @Cached("value") long seen) {
            return "doUnrolled";
        }

        @Specialization(guards = "value == seen", limit = "configured")
        String doComputed(char value, @Cached("value") char seen) {
            return "doComputed";
        }

        @Specialization(guards = "interop.isString(value)", limit = "2")
        String doLibrary(Object value, @CachedLibrary("value") InteropLibrary interop) {
            return "doLibrary";
        }
    }

    abstract static class SwitchedOffNode extends WitnessNode {
        static final boolean CACHING = false;

        @Specialization(
                guards = {"CACHING", "value == seen"},
                limit = "2")
        String doCached(int value, @Cached("value") int seen) {
            return "doCached";
        }

        @Specialization(replaces = "doCached")
        String doGeneric(int value) {
            return "doGeneric";
        }
    }

    @ExportLibrary(InteropLibrary.class)
    static class Wrapper implements TruffleObject {
        final Object delegate = 1;

        @ExportMessage
        boolean isExecutable() {
            return true;
        }

        @ExportMessage
        static class Execute {
            @Specialization(guards = "arguments.length == 0")
            static Object doOwn(Wrapper receiver, Object[] arguments, @CachedLibrary("receiver") InteropLibrary own) {
                return 0;
            }

            @Specialization(guards = "arguments.length == 1", limit = "1")
            static Object doField(
                    Wrapper receiver, Object[] arguments, @CachedLibrary("receiver.delegate") InteropLibrary merged) {
                return 1;
            }

            @Specialization(replaces = {"doOwn", "doField"})
            static Object doAny(Wrapper receiver, Object[] arguments) {
                return 2;
            }
        }
    }

    @Test
    void aSharedValueInAGuardIsACacheOfOne() {
        SharedNode node = adopt(InlineCacheTestFactory.SharedNodeGen.create());
        assertThat(cache(node, "doInt")).isEqualTo(new InlineCache(1, false));
        assertThat(cache(node, "doLong")).isEqualTo(new InlineCache(1, false));
        assertThat(after(node, 1, "a").morphism()).isEqualTo(Morphism.POLYMORPHIC);
        assertThat(after(node, -1).morphism()).isEqualTo(Morphism.MEGAMORPHIC);
    }

    @Test
    void aSharedHelperInAGuardIsNone() {
        NodeSnapshot node = after(adopt(InlineCacheTestFactory.HelperNodeGen.create()), 1, "a");
        assertThat(node.specialization("doInt").isInlineCache()).isFalse();
        assertThat(node.morphism()).isEqualTo(Morphism.MONOMORPHIC);
    }

    @Test
    void whatAReferenceHoldsIsAnInput() {
        ReferenceNode node = adopt(InlineCacheTestFactory.ReferenceNodeGen.create());
        for (String value : new String[] {"a", "b"}) {
            node.current = new WeakReference<>(value);
            node.execute();
        }
        assertThat(cache(node, "doCached")).isEqualTo(new InlineCache(1, false));
        assertThat(NodeSnapshot.of(node).morphism()).isEqualTo(Morphism.MEGAMORPHIC);
    }

    @Test
    void theLimitIsTheOneThatTheCodeChecks() {
        Node node = InlineCacheTestFactory.LimitsNodeGen.create();
        assertThat(cache(node, "doDefault")).isEqualTo(new InlineCache(3, false));
        assertThat(cache(node, "doUnrolled")).isEqualTo(new InlineCache(5, false));
        assertThat(cache(node, "doComputed")).isEqualTo(new InlineCache(null, false));
        assertThat(cache(node, "doLibrary")).isEqualTo(new InlineCache(2, true));
    }

    @Test
    void aLibraryOnTheReceiverOrItsFinalFieldIsNone() throws Exception {
        Wrapper receiver = new Wrapper();
        InteropLibrary library = adopt(InteropLibrary.getFactory().create(receiver));
        library.execute(receiver);
        library.execute(receiver, 1);
        library.execute(receiver, 1, 2);

        NodeSnapshot node = NodeSnapshot.of(library);
        assertThat(node.specializations()).isNotEmpty().noneMatch(SpecializationState::isInlineCache);
        assertThat(node.morphism()).isEqualTo(Morphism.MONOMORPHIC);
    }

    @Test
    void aCacheBehindAFalseConstantWasNotDroppedByAFlag() {
        NodeSnapshot node = after(adopt(InlineCacheTestFactory.SwitchedOffNodeGen.create()), 1);
        assertThat(node.specialization("doCached")).hasToString("doCached: replaced by doGeneric");
    }

    private static InlineCache cache(Node node, String name) {
        return NodeType.of(node).accessor().specializations.named(name).cache();
    }
}
