package dev.lagotto.verifier;

import dev.lagotto.introspection.MisuseException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/** What the user told a {@link NodeVerifier}. */
final class Settings {
    final Subject subject;
    final Set<Check> checks = EnumSet.range(Check.TOTAL, Check.COPIES);
    final List<@Nullable Object> values = new ArrayList<>();
    final Map<Integer, List<@Nullable Object>> valuesByArgument = new TreeMap<>();
    final List<Exclusion> exclusions = new ArrayList<>();
    final List<Class<? extends Throwable>> allowedExceptions = new ArrayList<>();
    List<Context> contexts = List.of();

    @Nullable
    Call call;

    int arity;

    @Nullable
    Call reference;

    int referenceArity;

    @Nullable
    BiPredicate<Object, Object> comparison;

    int threads;
    long seed = 1;

    /** Zero lets the number of inputs decide. */
    long budget;

    Settings(Subject subject) {
        this.subject = subject;
    }

    /** Refuses settings that are incomplete or at odds with each other. */
    void validate() {
        if (call == null) {
            throw new MisuseException("Say how to execute the node: .executing((node, a) -> node.execute(a)).");
        }
        if (checks.isEmpty()) {
            throw new MisuseException("Every check is skipped. Remove some from skipping(...).");
        }
        String takes = "the executing lambda takes " + JavaText.count(arity, "argument") + ", numbered from 0.";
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
        if (threads > 0 && contexts.isEmpty() && isInContext()) {
            throw new MisuseException(
                    "The threads must enter the context that is entered here. Add .inContext(context).");
        }
    }

    private static boolean isInContext() {
        try {
            return Context.getCurrent() != null;
        } catch (IllegalStateException noneEntered) {
            return false;
        }
    }

    /** Runs the work in the user's context, if there is one. */
    <R> R entered(Supplier<R> work) {
        return contexts.isEmpty() ? work.get() : in(contexts.get(0), work);
    }

    <R> R inSecondContext(Supplier<R> work) {
        return in(contexts.get(1), work);
    }

    private static <R> R in(Context context, Supplier<R> work) {
        context.enter();
        try {
            return work.get();
        } finally {
            context.leave();
        }
    }

    List<@Nullable Object> valuesOf(int argument) {
        return valuesByArgument.getOrDefault(argument, values);
    }
}
