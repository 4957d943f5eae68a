package dev.lagotto.verifier;

import com.oracle.truffle.api.library.Library;
import com.oracle.truffle.api.library.LibraryFactory;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.catalog.NodeDriver;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.internal.check.NodeRun;
import dev.lagotto.verifier.internal.input.Exclusion;
import dev.lagotto.verifier.internal.input.Given;
import dev.lagotto.verifier.internal.node.Call;
import dev.lagotto.verifier.internal.node.Event;
import dev.lagotto.verifier.internal.node.NodeSource;
import dev.lagotto.verifier.internal.node.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/**
 * Searches for inputs, and orders of inputs, that break a node.
 *
 * <pre>{@code
 * NodeVerifier.forClass(AddNode.class)
 *     .withValues(ValueSet.numericEdges(), "a")
 *     .verify();
 * }</pre>
 *
 * <p>Each setter changes this verifier and returns it. {@link Check} lists what is checked.
 *
 * @param <T> what the executing lambda receives
 */
public final class NodeVerifier<T> {
    private static final int DISPATCH_LIMIT = 3;
    private static final int MOST_THREADS = 64;

    private final Settings settings;

    private NodeVerifier(NodeSource source) {
        settings = new Settings(source);
    }

    /**
     * Verifies a node class, a root node class or a Bytecode DSL operation, with no further code. The verifier finds the
     * factory and the execute method, feeds the values to {@code @NodeChild} children, and supplies a frame.
     *
     * @param constants the factory's arguments that are no children; with none, plain values are made up
     * @throws MisuseException with the reason, if the class cannot be driven
     */
    public static <T> NodeVerifier<T> forClass(Class<T> nodeClass, @Nullable Object... constants) {
        return new NodeVerifier<>(
                NodeSource.of(NodeDriver.of(Objects.requireNonNull(nodeClass, "nodeClass"), constants)));
    }

    /** Verifies the nodes that the factory makes, a new one at each call. The verifier adopts them. */
    public static <T extends Node> NodeVerifier<T> forNode(Supplier<T> factory) {
        return new NodeVerifier<>(NodeSource.of(Objects.requireNonNull(factory, "factory")));
    }

    /** Verifies the inlined version of a {@code @GenerateInline} node. */
    public static <T extends Node> NodeVerifier<Inlined<T>> forInlinedNode(Class<T> nodeClass) {
        return new NodeVerifier<>(NodeSource.of(InlinedNode.create(nodeClass)));
    }

    /** Verifies what the values export, through a cached library that dispatches on its receiver. */
    public static <T extends Library> NodeVerifier<T> forLibrary(Class<T> library) {
        LibraryFactory<T> factory = LibraryFactory.resolve(library);
        return forNode(() -> factory.createDispatched(DISPATCH_LIMIT));
    }

    /** Says how to execute the node with one argument. */
    public NodeVerifier<T> executing(Execution.Unary<T> execution) {
        return executing(1, (node, input) -> execution.execute(cast(node), input[0]));
    }

    /** Says how to execute the node with two arguments. */
    public NodeVerifier<T> executing(Execution.Binary<T> execution) {
        return executing(2, (node, input) -> execution.execute(cast(node), input[0], input[1]));
    }

    /** Says how to execute the node with three arguments. */
    public NodeVerifier<T> executing(Execution.Ternary<T> execution) {
        return executing(3, (node, input) -> execution.execute(cast(node), input[0], input[1], input[2]));
    }

    /** Says how to execute the node with four arguments. */
    public NodeVerifier<T> executing(Execution.Quaternary<T> execution) {
        return executing(4, (node, input) -> execution.execute(cast(node), input[0], input[1], input[2], input[3]));
    }

    /** Sets how many arguments the frame of a root, or of a node without operands, holds. The default is 1. */
    public NodeVerifier<T> withArity(int arguments) {
        NodeDriver driver = settings.source.driver();
        if (driver == null || settings.call != null || !driver.takesAnyArity() || arguments < 0) {
            throw new MisuseException("withArity takes 0 or more, and is for a class given to forClass that reads its"
                    + " arguments from its frame. Others take as many values as their execute method or lambda does.");
        }
        settings.givenArity = arguments;
        return this;
    }

    /** Adds values, {@link ValueSet}s or polyglot values, for all arguments. Every combination is an input. */
    public NodeVerifier<T> withValues(@Nullable Object... values) {
        settings.values.addAll(accepted(values));
        return this;
    }

    /** Adds values for one argument, counted from 0. It then takes none from {@link #withValues}. */
    public NodeVerifier<T> withValuesFor(int argument, @Nullable Object... values) {
        settings.valuesByArgument
                .computeIfAbsent(argument, key -> new ArrayList<>())
                .addAll(accepted(values));
        return this;
    }

    /** Leaves out inputs with an argument of this type. {@code Void.class} stands for null. */
    public NodeVerifier<T> excludingType(Class<?> type) {
        return excluding(Exclusion.ofType(type));
    }

    /** Leaves out inputs in which one argument, counted from 0, has this type. */
    public NodeVerifier<T> excludingArgumentType(int argument, Class<?> type) {
        return excluding(Exclusion.ofArgument(argument, type));
    }

    /** Leaves out inputs whose arguments have these types, in this order. */
    public NodeVerifier<T> excludingCombination(Class<?>... types) {
        return excluding(Exclusion.ofCombination(types.clone()));
    }

    /** Leaves out inputs with an argument that equals this value. */
    public NodeVerifier<T> excludingValue(Object value) {
        for (Object one : ValueSet.flatten(new Object[] {value})) {
            excluding(Exclusion.ofValue(one));
        }
        return this;
    }

    /** Leaves out one input. */
    public NodeVerifier<T> excludingInput(@Nullable Object... arguments) {
        return excluding(Exclusion.ofInput(ValueSet.flatten(arguments).toArray()));
    }

    /** Leaves out the inputs whose arguments pass the test. */
    public NodeVerifier<T> excludingWhere(Predicate<Object[]> test) {
        return excluding(new Exclusion("excludingWhere", arity -> true, test));
    }

    /** Takes a Java exception, and its subclasses, for an outcome like a guest exception. */
    public NodeVerifier<T> allowingException(Class<? extends Throwable> type) {
        settings.allowedExceptions.add(Objects.requireNonNull(type, "type"));
        return this;
    }

    /** Compares results with this test of the expected and the actual one. Exceptions and effects go as before. */
    public NodeVerifier<T> comparingWith(BiPredicate<Object, Object> same) {
        settings.comparison = Objects.requireNonNull(same, "same");
        return this;
    }

    /** Takes an integer and the float of the same value for equal. Without this, the entered language decides. */
    public NodeVerifier<T> equatingIntegersAndFloats() {
        settings.equatesIntegersAndFloats = true;
        return this;
    }

    /** Compares exceptions by their type alone. */
    public NodeVerifier<T> ignoringMessages() {
        settings.ignoresMessages = true;
        return this;
    }

    /** Leaves what a call does to a {@link ValueSet#fresh} argument out of its outcome. */
    public NodeVerifier<T> ignoringArgumentChanges() {
        settings.ignoresArguments = true;
        return this;
    }

    /** Makes what the function returns after each call part of that call's outcome. It should empty what it reads. */
    public NodeVerifier<T> observing(Supplier<?> observation) {
        settings.observers.add(Objects.requireNonNull(observation, "observation"));
        return this;
    }

    /** Adds something that can happen between any two calls. A node must then answer like a fresh one in that world. */
    public NodeVerifier<T> withEvent(String name, Runnable event) {
        if (settings.events.stream().anyMatch(other -> other.name().equals(name))) {
            throw new MisuseException("There is an event \"" + name + "\" already. Give each a name of its own.");
        }
        settings.events.add(new Event(Objects.requireNonNull(name, "name"), Objects.requireNonNull(event, "event")));
        return this;
    }

    /** Runs the function before each sequence, to take back what calls and events did outside the node. */
    public NodeVerifier<T> resettingWith(Runnable reset) {
        settings.resets.add(Objects.requireNonNull(reset, "reset"));
        return this;
    }

    /** Also collects garbage between calls. That must change no outcome, and must not change the node each time. */
    public NodeVerifier<T> withGarbageCollection() {
        return settings.checks.add(Check.COLLECTION) ? withEvent(Settings.COLLECTION, System::gc) : this;
    }

    /** Keeps the verifier from making up values to overflow a cache that the given ones do not. */
    public NodeVerifier<T> withoutFurtherValues() {
        settings.makesFurtherValues = false;
        return this;
    }

    /** Names the uncached version, where the verifier finds none or another. */
    public NodeVerifier<T> withUncached(Node uncached) {
        settings.uncached = Objects.requireNonNull(uncached, "uncached");
        return this;
    }

    /** Switches checks off. */
    public NodeVerifier<T> skipping(Check... checks) {
        settings.checks.removeAll(Arrays.asList(checks));
        settings.skipped.addAll(Arrays.asList(checks));
        return this;
    }

    /** Also requires the outcomes of a reference function of one argument. */
    public NodeVerifier<T> agreeingWith(Reference.Unary reference) {
        return agreeingWith(1, (node, input) -> reference.apply(input[0]));
    }

    /** Also requires the outcomes of a reference function of two arguments. */
    public NodeVerifier<T> agreeingWith(Reference.Binary reference) {
        return agreeingWith(2, (node, input) -> reference.apply(input[0], input[1]));
    }

    /** Also requires the outcomes of a reference function of three arguments. */
    public NodeVerifier<T> agreeingWith(Reference.Ternary reference) {
        return agreeingWith(3, (node, input) -> reference.apply(input[0], input[1], input[2]));
    }

    /** Also requires the outcomes of a reference function of four arguments. */
    public NodeVerifier<T> agreeingWith(Reference.Quaternary reference) {
        return agreeingWith(4, (node, input) -> reference.apply(input[0], input[1], input[2], input[3]));
    }

    /** Also lets 2 to 64 threads specialize one node at once. */
    public NodeVerifier<T> withThreads(int threads) {
        if (threads < 2 || threads > MOST_THREADS) {
            throw new MisuseException("withThreads takes 2 to " + MOST_THREADS + " threads, not " + threads + ".");
        }
        settings.threads = threads;
        settings.checks.add(Check.THREADS);
        return this;
    }

    /** Enters the context for the run, on every thread. Entering it yourself does as well, without threads. */
    public NodeVerifier<T> inContext(Context context) {
        if (settings.contexts.size() > 1) {
            throw new MisuseException("acrossContexts enters its first context already. Remove inContext(...).");
        }
        settings.contexts = List.of(context);
        return this;
    }

    /** Runs in the first context, and also uses each node from the second. Both must share an engine. */
    public NodeVerifier<T> acrossContexts(Context first, Context second) {
        if (first.equals(second) || first.getEngine() != second.getEngine()) {
            throw new MisuseException(
                    "acrossContexts needs two contexts of one engine. Build each with Context.newBuilder().engine(engine).");
        }
        settings.contexts = List.of(first, second);
        settings.checks.add(Check.CONTEXTS);
        return this;
    }

    /** Also fails if one of the node's own specializations is never reached. */
    public NodeVerifier<T> requiringEverySpecialization() {
        settings.checks.add(Check.EVERY_SPECIALIZATION);
        return this;
    }

    /** Also fails if the values cannot overflow an inline cache. */
    public NodeVerifier<T> requiringEveryOverflow() {
        settings.checks.add(Check.EVERY_OVERFLOW);
        return this;
    }

    /** Also fails if an inline cache overflows without reporting polymorphism, or cannot be overflowed. */
    public NodeVerifier<T> requiringPolymorphismReports() {
        settings.checks.add(Check.POLYMORPHISM);
        return this;
    }

    /**
     * Also uses nodes in a new context, closes that, and fails if they keep it alive. The supplier makes a new context
     * at each call, with the language initialized.
     */
    public NodeVerifier<T> releasingContexts(Supplier<Context> newContext) {
        settings.newContexts = Objects.requireNonNull(newContext, "newContext");
        settings.checks.add(Check.RELEASE);
        return this;
    }

    /** Sets how long one call may run before it is a fault. The default is 10 seconds. */
    public NodeVerifier<T> withTimeLimit(Duration limit) {
        if (limit.isNegative() || limit.isZero()) {
            throw new MisuseException("withTimeLimit takes a positive time, not " + limit + ".");
        }
        settings.timeLimit = limit;
        return this;
    }

    /** Runs the node on the calling thread, for one that needs its thread locals. From Java 20 on, a loop then hangs it. */
    public NodeVerifier<T> onCallingThread() {
        settings.onCallingThread = true;
        return this;
    }

    /** Sets the seed of all random choices. By default it is 1, so that every run is the same. */
    public NodeVerifier<T> withSeed(long seed) {
        settings.seed = seed;
        return this;
    }

    /** Sets about how many calls the search may make. By default: 300 for each input, and at least 300,000. */
    public NodeVerifier<T> withBudget(long calls) {
        if (calls < 1) {
            throw new MisuseException("withBudget takes a positive number of calls, not " + calls + ".");
        }
        settings.budget = Math.min(calls, Long.MAX_VALUE / 8);
        return this;
    }

    /**
     * Searches, and throws an {@code AssertionError} that lists every distinct fault.
     *
     * @return how far the search got, if it found no fault
     * @throws MisuseException if there are no inputs, or fresh nodes are not new or not alike
     */
    public Verification verify() {
        Verification verification = run();
        verification.requireNoFault();
        return verification;
    }

    /** Searches like {@link #verify}, but returns the faults. */
    public Verification run() {
        settings.validate();
        NodeRun.Result result = NodeRun.search(settings);
        return new Verification(result.subject(), result.verdicts(), result.extent());
    }

    /** Starts one fixed sequence of steps, as a report prints it for a regression test. */
    public Replay replay() {
        settings.validate();
        return new Replay(settings);
    }

    /** {@return one of an argument's values, for {@link Replay#call}} Reports use it where a value has no literal. */
    public @Nullable Object value(int argument, int index) {
        List<@Nullable Object> values = settings.valuesOf(argument);
        if (index < 0 || index >= values.size()) {
            throw new MisuseException("Argument " + argument + " has " + Numbers.count(values.size(), "value")
                    + ", so there is none at index " + index + ". Keep the values of the verifier that reported it.");
        }
        return values.get(index);
    }

    /** {@return the value that {@link ValueSet#named} gave a name, for {@link Replay#call}} */
    public ValueSet value(String name) {
        List<String> names = new ArrayList<>();
        for (Object value : settings.allValues()) {
            if (value instanceof Given given && given.name() != null) {
                if (given.name().equals(name)) {
                    return ValueSet.of(List.of(given));
                }
                names.add(given.name());
            }
        }
        throw new MisuseException("The verifier has no value named " + name + "; " + Names.suggestion(name, names));
    }

    @SuppressWarnings("ReferenceEquality")
    private List<@Nullable Object> accepted(@Nullable Object[] values) {
        List<@Nullable Object> flat = ValueSet.flatten(values);
        List<@Nullable Object> all = settings.allValues();
        all.addAll(flat);
        Map<String, Given> byName = new HashMap<>();
        for (Object value : all) {
            if (value instanceof Given given
                    && given.name() != null
                    && byName.computeIfAbsent(given.name(), name -> given) != given) {
                throw new MisuseException("Two values are named " + given.name() + ". Give each a name of its own.");
            } else if (Given.isReentrant(value) && !settings.skipped.contains(Check.REENTRY)) {
                settings.checks.add(Check.REENTRY);
            }
        }
        return flat;
    }

    private NodeVerifier<T> executing(int arity, Call call) {
        NodeDriver driver = settings.source.driver();
        if (driver != null && (driver.inlined() != null || !Node.class.isAssignableFrom(driver.nodeClass()))) {
            throw new MisuseException(driver.nodeClass().getSimpleName() + " has no cached node to give to a lambda."
                    + " Remove executing(...), or use forInlinedNode for an inlined node.");
        }
        settings.givenArity = arity;
        settings.call = call;
        return this;
    }

    private NodeVerifier<T> agreeingWith(int arity, Call reference) {
        settings.referenceArity = arity;
        settings.reference = reference;
        settings.checks.add(Check.REFERENCE);
        return this;
    }

    private NodeVerifier<T> excluding(Exclusion exclusion) {
        settings.exclusions.add(exclusion);
        return this;
    }

    @SuppressWarnings("unchecked") // The subject makes only receivers of type T.
    private T cast(Object receiver) {
        return (T) receiver;
    }
}
