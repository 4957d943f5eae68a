package dev.lagotto.verifier.internal.node;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.catalog.NodeDriver;
import dev.lagotto.introspection.internal.catalog.PolyglotInternals;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.NodeVerifier;
import dev.lagotto.verifier.internal.input.Exclusion;
import dev.lagotto.verifier.internal.input.FurtherValues;
import dev.lagotto.verifier.internal.input.Given;
import dev.lagotto.verifier.internal.input.Inputs;
import dev.lagotto.verifier.internal.subject.Step;
import dev.lagotto.verifier.internal.watch.Watchdog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/** What the user told a {@link NodeVerifier}. Only that writes here. */
public final class Settings {
    /** The name of the event that {@link NodeVerifier#withGarbageCollection} adds. */
    public static final String COLLECTION = "collect garbage";

    public final NodeSource source;
    public final Set<Check> checks = EnumSet.range(Check.TOTAL, Check.COPIES);
    public final Set<Check> skipped = EnumSet.noneOf(Check.class);
    public final List<@Nullable Object> values = new ArrayList<>();
    public final TreeMap<Integer, List<@Nullable Object>> valuesByArgument = new TreeMap<>();
    public final List<Exclusion> exclusions = new ArrayList<>();
    public final List<Class<? extends Throwable>> allowedExceptions = new ArrayList<>();
    public final List<Event> events = new ArrayList<>();
    public final List<Supplier<?>> observers = new ArrayList<>();
    public final List<Runnable> resets = new ArrayList<>();
    public List<Context> contexts = List.of();
    public @Nullable Supplier<Context> newContexts;
    public @Nullable Call call;
    public @Nullable Call reference;
    public int referenceArity;
    public @Nullable BiPredicate<Object, Object> comparison;
    public @Nullable Node uncached;
    public boolean equatesIntegersAndFloats;
    public boolean ignoresMessages;
    public boolean ignoresArguments;
    public boolean makesFurtherValues = true;
    public boolean onCallingThread;
    public Duration timeLimit = Watchdog.DEFAULT_LIMIT;
    public int threads;
    public long seed = 1;

    /** Negative lets the driver and the values decide. */
    public int givenArity = -1;

    /** Zero lets the number of inputs decide. */
    public long budget;

    public Settings(NodeSource source) {
        this.source = source;
    }

    public int arity() {
        NodeDriver driver = source.driver();
        if (givenArity >= 0 || driver == null) {
            return givenArity;
        } else if (!driver.takesAnyArity()) {
            return driver.arity();
        }
        return Math.max(Math.max(1, referenceArity), valuesByArgument.isEmpty() ? 0 : valuesByArgument.lastKey() + 1);
    }

    public List<@Nullable Object> valuesOf(int argument) {
        return valuesByArgument.getOrDefault(argument, values);
    }

    public List<@Nullable Object> allValues() {
        List<@Nullable Object> all = new ArrayList<>(values);
        valuesByArgument.values().forEach(all::addAll);
        return all;
    }

    /** The step of the event with a name. */
    public int event(String name) {
        List<String> names = events.stream().map(Event::name).toList();
        if (!names.contains(name)) {
            throw new MisuseException("The verifier has no event \"" + name + "\"; " + Names.suggestion(name, names));
        }
        return Step.event(names.indexOf(name));
    }

    /** Refuses settings that are incomplete or at odds with each other. */
    public void validate() {
        if (call == null && source.driver() == null) {
            throw new MisuseException("Say how to execute the node: .executing((node, a) -> node.execute(a)).");
        }
        if (checks.isEmpty()) {
            throw new MisuseException("Every check is skipped. Remove some from skipping(...).");
        }
        int arity = arity();
        String takes = (call == null ? "the node" : "the executing lambda") + " takes "
                + Numbers.count(arity, "argument") + ", numbered from 0.";
        if (reference != null && referenceArity != arity) {
            throw new MisuseException("The reference function takes " + referenceArity + ", but " + takes);
        }
        for (int argument : valuesByArgument.keySet()) {
            if (argument < 0 || argument >= arity) {
                throw new MisuseException("withValuesFor names argument " + argument + ", but " + takes);
            }
        }
        for (Exclusion exclusion : exclusions) {
            if (!exclusion.fits().test(arity)) {
                throw new MisuseException(exclusion.method() + "(...) does not fit: " + takes);
            }
        }
        if (threads > 0 && contexts.isEmpty() && PolyglotInternals.entered() != null) {
            throw new MisuseException(
                    "The threads must enter the context that is entered here. Add .inContext(context).");
        }
    }

    /** Every combination of the values that is in scope. It looks at them, so it needs their context. */
    public Inputs inputs() {
        List<List<@Nullable Object>> columns = new ArrayList<>();
        for (int argument = 0; argument < arity(); argument++) {
            columns.add(fitting(argument));
        }
        return Inputs.combining(columns, exclusions);
    }

    /** An execute method that takes an int cannot be given anything else, and a flag needs no values of the user's. */
    private List<@Nullable Object> fitting(int argument) {
        NodeDriver driver = source.driver();
        List<@Nullable Object> all = valuesOf(argument);
        if (driver == null || call != null || all.isEmpty()) {
            return all;
        }
        List<@Nullable Object> fitting = new ArrayList<>(all);
        fitting.removeIf(value -> !driver.accepts(argument, Given.argument(value, Given.NO_CALL)));
        Class<?> type = argument < driver.arity() ? driver.operandTypes().get(argument) : Object.class;
        if (fitting.isEmpty() && !valuesByArgument.containsKey(argument)) {
            fitting.addAll(FurtherValues.ofType(type, all));
        }
        if (fitting.isEmpty()) {
            throw new MisuseException(
                    "Argument " + argument + " of " + driver.nodeClass().getSimpleName() + " is of type "
                            + type.getSimpleName()
                            + ", and none of its values is. Add one with withValuesFor(" + argument + ", ...).");
        }
        return fitting;
    }
}
