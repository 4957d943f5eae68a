package dev.lagotto.verifier;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.reflect.ClosedModules;
import dev.lagotto.introspection.internal.reflect.TruffleVersion;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.internal.guest.GuestRun;
import dev.lagotto.verifier.internal.guest.Request;
import dev.lagotto.verifier.internal.guest.cause.KnownFaults;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/**
 * Searches a whole language, from guest code alone, for functions whose answer depends on the calls that came before,
 * and for internal errors. Each fault that it reports has been repeated in a new engine.
 *
 * <pre>{@code
 * GuestVerifier.forLanguage("python")
 *         .withPrelude("import math")
 *         .withValues("0", "True", "2**64", "None", "[1, 2]")
 *         .withFunctions(2, "lambda a, b: a ^ b", "lambda a, b: math.log(a, b)")
 *         .verify();
 * }</pre>
 *
 * Each method changes this verifier and returns it.
 */
public final class GuestVerifier {
    private static final int MOST_ARGUMENTS = 8;

    private final Request request;

    private GuestVerifier(Request request) {
        this.request = request;
    }

    /**
     * {@return a verifier whose contexts have no access to files, the network, processes, threads or the host}
     *
     * @param language the language's id, such as "js"
     */
    public static GuestVerifier forLanguage(String language) {
        return forLanguage(language, () -> Context.newBuilder().logHandler(OutputStream.nullOutputStream()));
    }

    /**
     * {@return a verifier whose contexts have the options and the access that you give them}
     *
     * @param language the language's id
     * @param contexts gives a new builder at each call, on any thread, with no engine set. Its streams are replaced,
     *     and compilation is turned off.
     */
    public static GuestVerifier forLanguage(String language, Supplier<Context.Builder> contexts) {
        return new GuestVerifier(new Request(given(language, "language"), given(contexts, "supplier of contexts")));
    }

    /** Adds guest source that runs first in each context. It may be empty. */
    public GuestVerifier withPrelude(String source) {
        request.prelude.add(given(source, "prelude"));
        return this;
    }

    /**
     * Adds values for the arguments. Each is guest source, which is evaluated anew for each call. Where that fails, it
     * is a name that the prelude defines: of the value, or of a function without arguments that makes it.
     */
    public GuestVerifier withValues(String... sources) {
        request.values.addAll(texts(sources, "value"));
        return this;
    }

    /**
     * Adds functions with this many arguments. Each is a name that the prelude defines, or guest source that gives or
     * defines one function.
     */
    public GuestVerifier withFunctions(int arity, String... sources) {
        requireArity(arity);
        for (String source : texts(sources, "function")) {
            request.functions.add(resolver -> List.of(resolver.function(source, arity)));
        }
        return this;
    }

    /**
     * Adds each member that interop can invoke on these modules or sample values, with up to this many arguments. A
     * sample that is not just a name is made anew for each call.
     */
    public GuestVerifier withMembersOf(int mostArguments, String... sources) {
        requireArity(mostArguments);
        for (String source : texts(sources, "module or sample")) {
            request.functions.add(resolver -> resolver.members(source, null, mostArguments));
        }
        return this;
    }

    /**
     * As {@link #withMembersOf}, for members that interop does not list.
     *
     * @param names guest source for an array of their names, such as {@code Object.getOwnPropertyNames(Math)}
     */
    public GuestVerifier withListedMembersOf(int mostArguments, String source, String names) {
        requireArity(mostArguments);
        List<String> both = texts(new String[] {source, names}, "source");
        request.functions.add(resolver -> resolver.members(both.get(0), both.get(1), mostArguments));
        return this;
    }

    /** Leaves out functions, by the names that reports give them, such as "math.factorial". */
    public GuestVerifier skippingFunctions(String... names) {
        request.skippedFunctions.addAll(texts(names, "name"));
        return this;
    }

    /** Leaves out the faults of some checks, such as {@link Check#TOTAL} for internal errors. */
    public GuestVerifier skipping(Check... checks) {
        List.of(checks).forEach(request.checks::remove);
        require(!request.checks.isEmpty(), "Every check is skipped, so there is nothing to verify.");
        return this;
    }

    /** Sets the calls that the search of each function may make, 100,000 by default. Tracing a fault can add some. */
    public GuestVerifier withBudget(long calls) {
        require(calls > 0, "The budget must be at least one call, but is " + calls + ".");
        request.callsForAFunction = calls;
        return this;
    }

    /**
     * Shares this time out among all functions, in place of a minute for each. A search that the clock cuts short is
     * named, and may not repeat.
     */
    public GuestVerifier withTimeLimit(Duration time) {
        request.timeForAll = positive(time);
        return this;
    }

    /** Sets how long one call may compute or sleep before it is cancelled, one second by default. */
    public GuestVerifier withCallLimit(Duration time) {
        request.timeForACall = positive(time);
        return this;
    }

    /** Sets how many functions are searched at once, by default one for each core. The result is the same. */
    public GuestVerifier withParallelism(int threads) {
        require(threads > 0, "The search needs at least one thread, but got " + threads + ".");
        request.threads = threads;
        return this;
    }

    /** Sets the seed of all random choices, 1 by default. */
    public GuestVerifier withSeed(long seed) {
        request.seed = seed;
        return this;
    }

    /**
     * Passes over the faults that this file lists, one on each line. With the system property
     * {@code lagotto.faults.accept} set to true, all faults that the run finds are added to it.
     */
    public GuestVerifier acceptingFaultsIn(Path file) {
        request.knownFaults = given(file, "file");
        return this;
    }

    /** Sends the lines that tell of progress and of each new fault here, from any thread, and not to standard error. */
    public GuestVerifier reportingTo(Consumer<String> lines) {
        request.progress = given(lines, "consumer");
        return this;
    }

    /**
     * {@return what the search found}
     *
     * @throws MisuseException if the prelude, a value or a function cannot be evaluated
     */
    public Verification run() {
        TruffleVersion.requireSupported();
        ClosedModules.requireAllOpen("The guest verifier");
        KnownFaults known = new KnownFaults(request.knownFaults);
        GuestReport report = new GuestReport(request, known);
        return report.of(GuestRun.of(request, finding -> report.isChecked(finding) && !known.contains(finding.key())));
    }

    /**
     * Runs the search, and throws an {@code AssertionError} with all faults if there are any.
     *
     * @throws MisuseException also if a function could not be checked
     */
    public Verification verify() {
        Verification result = run();
        result.requireNoFault();
        List<String> unchecked = new ArrayList<>();
        result.byFunction()
                .forEach((function, own) -> own.checks().stream()
                        .flatMap(check -> own.whyNotApplied(check).stream())
                        .findFirst()
                        .ifPresent(reason -> unchecked.add(function + ": " + reason)));
        require(
                unchecked.isEmpty(),
                Numbers.count(unchecked.size(), "function") + " could not be checked:\n"
                        + String.join("\n", unchecked).indent(2)
                        + "Give the search more calls, time or values, or name them in skippingFunctions(...).\n\n"
                        + result);
        return result;
    }

    private static List<String> texts(String[] sources, String role) {
        for (String source : given(sources, role)) {
            require(!given(source, role).isBlank(), "A " + role + " is blank. Give guest source, or a name.");
        }
        return List.of(sources).stream().map(String::strip).toList();
    }

    private static void requireArity(int arity) {
        require(
                arity >= 0 && arity <= MOST_ARGUMENTS,
                "A function can take 0 to " + MOST_ARGUMENTS + " arguments, but not " + arity + ".");
    }

    private static Duration positive(Duration time) {
        require(given(time, "time").compareTo(Duration.ZERO) > 0, "A limit must be positive, but is " + time + ".");
        return time.compareTo(Duration.ofDays(365)) > 0 ? Duration.ofDays(365) : time;
    }

    private static <T> T given(@Nullable T value, String role) {
        if (value == null) {
            throw new MisuseException("The " + role + " is null.");
        }
        return value;
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new MisuseException(message);
        }
    }
}
