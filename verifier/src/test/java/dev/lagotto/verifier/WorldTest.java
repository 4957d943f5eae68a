package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.onlyFault;
import static dev.lagotto.verifier.Planted.onlyTheFaultyTwinFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.js.runtime.JSRealm;
import dev.lagotto.introspection.MisuseException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.junit.jupiter.api.Test;

/** What lies around a node: logs, globals, the collector, contexts, and values that call back. */
@SuppressWarnings({"truffle", "unused"})
class WorldTest {
    private static final long BUDGET = 5000;

    static final class Globals {
        final Map<String, Object> values = new HashMap<>();
        final List<String> warnings = new ArrayList<>();
        Assumption unchanged = Assumption.create();

        void set(String name, Object value) {
            values.put(name, value);
            unchanged.invalidate();
            unchanged = Assumption.create();
        }

        Object get(String name) {
            return values.getOrDefault(name, "undefined");
        }

        void reset() {
            values.clear();
            set("y", 0);
        }

        boolean warn() {
            return warnings.add("deprecated");
        }

        List<String> drain() {
            List<String> drained = List.copyOf(warnings);
            warnings.clear();
            return drained;
        }
    }

    private final Globals globals = new Globals();

    abstract static class GlobalsNode extends Planted.Twin {
        final Globals globals;

        GlobalsNode(boolean faulty, Globals globals) {
            super(faulty);
            this.globals = globals;
        }
    }

    abstract static class WarningNode extends GlobalsNode {
        WarningNode(boolean faulty, Globals globals) {
            super(faulty, globals);
        }

        @Specialization
        Object doInt(int value, @Cached("warnOnce()") boolean warned) {
            return warned || globals.warn();
        }

        boolean warnOnce() {
            return faulty && globals.warn();
        }
    }

    private NodeVerifier<?> warning(boolean faulty) {
        return NodeVerifier.forClass(WarningNode.class, faulty, globals).withValues(1);
    }

    @Test
    void anObservationIsPartOfTheOutcome() {
        warning(false).observing(globals::drain).verify();
        warning(true).verify();

        assertThat(onlyFault(Check.ORDER, warning(true).observing(globals::drain))
                        .summary())
                .isEqualTo(
                        "(1) leaves the observation as List[\"deprecated\"] on a fresh node, but leaves the observation as List[] after 1 other call");
    }

    @Test
    void aLogThatIsNeverEmptiedIsMisuseUnlessItIsReset() {
        assertThatThrownBy(warning(false).observing(globals.warnings::size)::verify)
                .isInstanceOf(MisuseException.class)
                .hasMessageContaining("let it empty its log");

        warning(false)
                .observing(globals.warnings::size)
                .resettingWith(globals.warnings::clear)
                .withBudget(BUDGET)
                .verify();
        onlyFault(
                Check.ORDER,
                warning(true)
                        .observing(globals.warnings::size)
                        .resettingWith(globals.warnings::clear)
                        .withBudget(BUDGET));
    }

    abstract static class ReadGlobalNode extends GlobalsNode {
        ReadGlobalNode(boolean faulty, Globals globals) {
            super(faulty, globals);
        }

        @Specialization(guards = "name.equals(cachedName)", assumptions = "assumption()", limit = "2")
        static Object doCached(
                String name, @Cached("name") String cachedName, @Cached("globals.get(name)") Object value) {
            return value;
        }

        @Specialization(replaces = "doCached")
        Object doAny(String name) {
            return globals.get(name);
        }

        @Specialization
        Object doAssign(int value) {
            globals.set("y", value);
            return value;
        }

        Assumption assumption() {
            return faulty ? Assumption.ALWAYS_VALID : globals.unchanged;
        }
    }

    private NodeVerifier<?> read(boolean faulty) {
        return NodeVerifier.forClass(ReadGlobalNode.class, faulty, globals)
                .withValues("x", "y")
                .withBudget(BUDGET);
    }

    private NodeVerifier<?> defining(boolean faulty) {
        return read(faulty).resettingWith(globals::reset).withEvent("define x", () -> globals.set("x", 2));
    }

    @Test
    void aNodeMustFollowAnEvent() {
        assertThat(defining(false).verify().isExhaustive()).isFalse();
        Fault fault = onlyFault(Check.ORDER, defining(true));

        assertThat(fault.summary())
                .isEqualTo(
                        "(\"x\") gives 2 on a fresh node, but gives \"undefined\" after 1 other call and \"define x\"");
        assertThat(fault.details())
                .contains(
                        "value in ReadGlobalNode.doCached is \"undefined\"",
                        ".call(\"x\")\n      .event(\"define x\")\n      .call(\"x\")");
        defining(false).replay().call("x").event("define x").call("x").verify();
        assertThatThrownBy(defining(true).replay().call("x").event("define x").call("x")::verify)
                .hasMessageContaining(fault.summary());
        assertThatThrownBy(() -> defining(true).replay().event("define y"))
                .hasMessageEndingWith("did you mean define x?");
    }

    @Test
    void resetsEventsAndObservationsCombine() {
        NodeVerifier.forClass(ReadGlobalNode.class, false, globals)
                .withValues("x", "y")
                .resettingWith(globals::reset)
                .withEvent("assign x", () -> globals.set("x", 2))
                .observing(globals::drain)
                .verify();
    }

    @Test
    void anEventThatCanHappenAgainNeedsNoReset() {
        AtomicInteger next = new AtomicInteger();
        Runnable assign = () -> globals.set("x", next.incrementAndGet());

        read(false).withEvent("assign x", assign).verify();
        onlyFault(Check.ORDER, read(true).withEvent("assign x", assign));
    }

    @Test
    void anEventThatChangesTheWorldOnlyOnceNeedsOne() {
        read(false).withEvent("define x", () -> globals.set("x", 2)).verify();

        assertThatThrownBy(read(true).withEvent("define y", () -> globals.set("y", 2))::verify)
                .isInstanceOf(MisuseException.class)
                .hasMessageEndingWith("Take the events back in resettingWith(...).");
    }

    @Test
    void anEventOfTheUsersThatCollectsGarbageHappensSeldom() {
        AtomicInteger collections = new AtomicInteger();
        Runnable collect = () -> {
            collections.incrementAndGet();
            System.gc();
        };

        onlyFault(
                Check.COLLECTION,
                NodeVerifier.forClass(TableNode.class, true).withValues(1).withEvent("gc", collect));
        assertThat(collections).hasValueLessThan(50);
    }

    @Test
    void aCallThatChangesTheWorldIsLikeAnEvent() {
        read(false)
                .withValues(5)
                .resettingWith(globals::reset)
                .skipping(Check.SETTLES)
                .verify();

        assertThat(onlyFault(
                                Check.ORDER,
                                read(true)
                                        .withValues(5)
                                        .resettingWith(globals::reset)
                                        .skipping(Check.SETTLES))
                        .summary())
                .isEqualTo("(\"y\") gives 5 on a fresh node, but gives 0 after 2 other calls");
    }

    abstract static class BracketNode extends Planted.Twin {
        private final StringBuilder scratch = new StringBuilder();

        BracketNode(boolean faulty) {
            super(faulty);
        }

        @Specialization
        Object doAny(Object value) {
            StringBuilder text = faulty ? scratch : new StringBuilder();
            text.setLength(0);
            return text.append('<').append(force(value)).append('>').toString();
        }

        static Object force(Object value) {
            try {
                InteropLibrary interop = InteropLibrary.getUncached();
                return value instanceof Supplier<?> lazy
                        ? lazy.get()
                        : interop.isExecutable(value) ? interop.execute(value) : value;
            } catch (InteropException e) {
                throw new AssertionError(e);
            }
        }
    }

    @Test
    void aValueCanRunTheNodeAgain() {
        ValueSet lazy = ValueSet.named("lazy", ValueSet.reentrant(again -> (Supplier<Object>) () -> again.call(1)));

        assertThat(onlyTheFaultyTwinFails(Check.REENTRY, WorldTestFactory.BracketNodeGen::create, 1, lazy)
                        .summary())
                .isEqualTo(
                        "(lazy) gives \"<<1>>\" if the inner call goes to another node, but gives \"<1><1>>\" if it goes to the same");
        onlyTheFaultyTwinFails(Check.REENTRY, WorldTestFactory.BracketNodeGen::create, ValueSet.callback(1));
    }

    /** Both twins hold their table weakly. The faulty one makes compiled code depend on which table that is. */
    abstract static class TableNode extends Planted.Twin {
        @CompilationFinal
        WeakReference<int[]> constant = new WeakReference<>(null);

        WeakReference<int[]> plain = new WeakReference<>(null);

        TableNode(boolean faulty) {
            super(faulty);
        }

        @Specialization
        Object doInt(int value) {
            int[] table = (faulty ? constant : plain).get();
            if (table == null) {
                table = new int[] {3};
                if (faulty) {
                    CompilerDirectives.transferToInterpreterAndInvalidate();
                    constant = new WeakReference<>(table);
                } else {
                    plain = new WeakReference<>(table);
                }
            }
            return table[0] + value;
        }
    }

    @Test
    void aCollectionMustNotChangeTheNodeEachTime() {
        NodeVerifier.forClass(TableNode.class, true).withValues(1).verify();
        NodeVerifier.forClass(TableNode.class, false)
                .withValues(1)
                .withGarbageCollection()
                .verify();

        assertThat(onlyFault(
                                Check.COLLECTION,
                                NodeVerifier.forClass(TableNode.class, true)
                                        .withValues(1)
                                        .withGarbageCollection())
                        .summary())
                .isEqualTo("(1) event: collect garbage still changes the node when repeated 5 times");
    }

    record Holder(List<Object> items) {}

    abstract static class ContextNode extends Planted.Twin {
        ContextNode(boolean faulty) {
            super(faulty);
        }

        @Specialization
        static Object doInt(int value, @Cached("hold()") Holder holder) {
            return value;
        }

        Holder hold() {
            Object realm = JSRealm.get(null);
            return new Holder(List.of(faulty ? realm : new WeakReference<>(realm)));
        }
    }

    @Test
    void aClosedContextMustBeReleased() {
        try (Engine engine = Engine.create("js")) {
            Supplier<Context> contexts = () -> {
                Context context = Context.newBuilder("js").engine(engine).build();
                context.initialize("js");
                return context;
            };

            assertThat(NodeVerifier.forClass(ContextNode.class, false)
                            .withValues(1)
                            .releasingContexts(contexts)
                            .verify()
                            .whyNotApplied(Check.RELEASE))
                    .isEmpty();
            Fault fault = onlyFault(
                    Check.RELEASE,
                    NodeVerifier.forClass(ContextNode.class, true).withValues(1).releasingContexts(contexts));
            assertThat(fault.summary()).isEqualTo("IntData.holder_ keeps a closed context alive after (1)");
            assertThat(fault.details())
                    .contains(
                            "ContextNodeGen.int_cache\n  IntData.holder_\n  Holder.items\n  an element of ", "JSRealm");
        }
    }
}
