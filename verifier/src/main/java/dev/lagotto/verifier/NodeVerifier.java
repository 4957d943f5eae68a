package dev.lagotto.verifier;

import com.oracle.truffle.api.library.Library;
import com.oracle.truffle.api.library.LibraryFactory;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.MisuseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
 * NodeVerifier.forNode(AddNodeGen::create)
 *     .executing((node, a, b) -> node.execute(a, b))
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

    private NodeVerifier(Subject subject) {
        settings = new Settings(subject);
    }

    /** Verifies the nodes that the factory makes, a new one at each call. The verifier adopts them. */
    public static <T extends Node> NodeVerifier<T> forNode(Supplier<T> factory) {
        return new NodeVerifier<>(new Subject(Objects.requireNonNull(factory, "factory")));
    }

    /** Verifies the inlined version of a {@code @GenerateInline} node. */
    public static <T extends Node> NodeVerifier<Inlined<T>> forInlinedNode(Class<T> nodeClass) {
        return new NodeVerifier<>(new InlinedSubject(InlinedNode.create(nodeClass)));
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

    /** Adds values, or {@link ValueSet}s, for all arguments. Every combination is an input. */
    public NodeVerifier<T> withValues(@Nullable Object... values) {
        settings.values.addAll(ValueSet.flatten(values));
        return this;
    }

    /** Adds values for one argument, counted from 0. It then takes none from {@link #withValues}. */
    public NodeVerifier<T> withValuesFor(int argument, @Nullable Object... values) {
        settings.valuesByArgument
                .computeIfAbsent(argument, key -> new ArrayList<>())
                .addAll(ValueSet.flatten(values));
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
        return excluding(new Exclusion(
                "excludingValue", arity -> true, input -> Arrays.asList(input).contains(value)));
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

    /** Compares results with this test of the expected and the actual one. Exceptions still go by type. */
    public NodeVerifier<T> comparingWith(BiPredicate<Object, Object> same) {
        settings.comparison = Objects.requireNonNull(same, "same");
        return this;
    }

    /** Names the uncached version, where the verifier finds none or another. */
    public NodeVerifier<T> withUncached(Node uncached) {
        settings.subject.uncached = Objects.requireNonNull(uncached, "uncached");
        return this;
    }

    /** Switches checks off. */
    public NodeVerifier<T> skipping(Check... checks) {
        settings.checks.removeAll(Arrays.asList(checks));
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
        return settings.entered(() -> new Search(settings).run());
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
            throw new MisuseException("Argument " + argument + " has " + JavaText.count(values.size(), "value")
                    + ", so there is none at index " + index + ". Keep the values of the verifier that reported it.");
        }
        return values.get(index);
    }

    private NodeVerifier<T> executing(int arity, Call call) {
        settings.arity = arity;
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
