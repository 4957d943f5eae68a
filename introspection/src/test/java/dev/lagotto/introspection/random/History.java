package dev.lagotto.introspection.random;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.dsl.UnsupportedSpecializationException;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.introspection.internal.access.NodeType;
import dev.lagotto.introspection.internal.access.Specializations;
import dev.lagotto.introspection.oracle.Inputs;
import dev.lagotto.introspection.random.RandomSpecialization.Cache;
import dev.lagotto.introspection.random.Script.Attempt;
import java.lang.invoke.MethodType;
import java.lang.ref.WeakReference;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** One drawn node on random inputs. After each call it holds a snapshot against the witness. */
public final class History {
    private static final int STEPS = 16;

    private final RandomNode declaration;
    private final Node node;
    private final Inputs inputs;
    private final Random random;
    private final ExpectedState expected;
    private final List<Attempt> attempts = new ArrayList<>();
    private final Set<Morphism> morphisms = EnumSet.noneOf(Morphism.class);
    private final Set<String> surelyOverflowed = new HashSet<>();
    private final Set<String> passedOver = new HashSet<>();
    private int reportsChecked;

    History(RandomNode declaration, Node node, long seed) {
        this.declaration = declaration;
        this.node = node;
        this.inputs = new Inputs(seed);
        this.random = new Random(seed);
        this.expected = new ExpectedState(declaration);
    }

    public History run() throws ReflectiveOperationException {
        NodeSnapshot before = null;
        for (int step = 0; step < STEPS; step++) {
            Object value = inputs.next();
            execute(value);
            List<Attempt> latest = Script.drainAttempts();
            latest.forEach(expected::apply);
            attempts.addAll(latest);
            NodeSnapshot after = snapshot();
            try {
                checkCaches(before, after, value, latest, Script.drainReport());
                morphisms.add(after.morphism());
                inputs.age();
                before = snapshot();
                expected.check(before);
            } catch (AssertionError e) {
                throw new AssertionError(e.getMessage() + "\n" + this, e);
            }
        }
        return this;
    }

    /** The names of all that the node declares, without boxing overloads. */
    public List<String> specializations() {
        return snapshot().specializations().stream()
                .map(SpecializationState::name)
                .toList();
    }

    /** The calls that a specialization or its boxing overload answered, or else gave up. */
    public long attempts(String specialization, boolean threw) {
        return attempts.stream()
                .filter(attempt -> attempt.specialization().equals(specialization) && attempt.threw() == threw)
                .count();
    }

    public boolean isCache(String specialization) {
        return snapshot().specialization(specialization).isInlineCache();
    }

    /** Whether a specialization was installed and rewritten within a call, where no snapshot sees it. */
    public boolean hadRewrites() {
        return attempts.stream().anyMatch(Attempt::threw);
    }

    public boolean wasEver(Morphism morphism) {
        return morphisms.contains(morphism);
    }

    /** Whether a full cache passed an input on the slow path. */
    public boolean surelyOverflowed(String cache) {
        return surelyOverflowed.contains(cache);
    }

    /** Whether any input that suits a cache got no entry there. */
    public boolean mayHaveOverflowed(String cache) {
        return passedOver.contains(cache);
    }

    int reportsChecked() {
        return reportsChecked;
    }

    @Override
    public String toString() {
        return "after %s%n%s%n%s".formatted(attempts, snapshot(), declaration.source());
    }

    private void execute(Object value) throws ReflectiveOperationException {
        Script.current = new WeakReference<>(value);
        String name = declaration.isInlined() || random.nextBoolean() ? "execute" : "executeInt";
        Method execute = node.getClass().getMethod(name, Object.class);
        execute.setAccessible(true);
        try {
            execute.invoke(node, value);
        } catch (InvocationTargetException e) {
            assertThat(e.getCause())
                    .isInstanceOfAny(UnsupportedSpecializationException.class, UnexpectedResultException.class);
        }
    }

    private NodeSnapshot snapshot() {
        NodeSnapshot outer = NodeSnapshot.of(node);
        return declaration.isInlined() ? outer.cachedNode("doAny", "inlined") : outer;
    }

    private void checkCaches(
            NodeSnapshot before, NodeSnapshot after, Object value, List<Attempt> latest, boolean reported) {
        String type =
                MethodType.methodType(value.getClass()).unwrap().returnType().getSimpleName();
        List<String> order = specializations();
        String taker = latest.isEmpty() ? null : latest.get(latest.size() - 1).specialization();
        for (RandomSpecialization cache : declaration.specializations()) {
            String name = cache.name();
            boolean uncached = after.specialization(name).runsUncachedLibrary();
            boolean suits = cache.cache().isInlineCache()
                    && cache.accepts(type, declaration.hasCasts())
                    && Script.picks(value, cache.salt());
            // A library of one entry turns a receiver away before any guard has seen it.
            if (cache.cache() == Cache.LIBRARY && cache.limit() == 1 && !suits) {
                passedOver.add(name);
            }
            if (!suits || !(taker == null || order.indexOf(taker) > order.indexOf(name) || uncached)) {
                // An attempt that ends in a rewrite has passed the caches before it, too.
                if (suits && latest.stream().anyMatch(Attempt::threw)) {
                    passedOver.add(name);
                }
                continue;
            }
            passedOver.add(name);
            boolean full = before != null
                    && before.specialization(name).instances() == cache.limit()
                    && !before.specialization(name).runsUncachedLibrary()
                    && !cache.cache().hasAssumption();
            boolean activated = latest.size() == 1
                    && !latest.get(0).threw()
                    && before != null
                    && (taker.equals(name)
                            || before.specialization(taker).status().equals("inactive"));
            if (full && activated) {
                surelyOverflowed.add(name);
                checkReport(cache, taker, reported);
            }
        }
    }

    /** The model speaks of a node that has seen nothing but the cache. */
    private void checkReport(RandomSpecialization cache, String taker, boolean reported) {
        boolean alone = attempts.subList(0, attempts.size() - 1).stream()
                .allMatch(attempt -> attempt.specialization().equals(cache.name()));
        RandomSpecialization later = declaration.specializations().stream()
                .filter(any -> any.name().equals(taker))
                .findAny()
                .orElse(RandomSpecialization.fallback());
        if (alone
                && (expected.isGenericCaseOf(cache, later)
                        || (cache.cache() == Cache.LIBRARY && later.equals(cache)))) {
            Specializations model = NodeType.of(snapshot().node()).accessor().specializations;
            assertThat(model.named(cache.name()).reportsOverflowTo(model.named(taker).index))
                    .as("%s reports its overflow to %s", cache.name(), taker)
                    .isEqualTo(reported);
            reportsChecked++;
        }
    }
}
