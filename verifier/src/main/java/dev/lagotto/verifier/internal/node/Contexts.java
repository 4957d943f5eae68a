package dev.lagotto.verifier.internal.node;

import com.oracle.truffle.api.Truffle;
import dev.lagotto.introspection.internal.catalog.PolyglotInternals;
import dev.lagotto.verifier.internal.input.Given;
import dev.lagotto.verifier.internal.input.PolyglotValues;
import dev.lagotto.verifier.internal.watch.Watchdog;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/** The contexts in which a run takes place, and the thread on which it does. */
public final class Contexts {
    private final List<Context> named;

    /** That of a polyglot value, for a run that has no other. */
    private final @Nullable Context implied;

    private Contexts(List<Context> named, @Nullable Context implied) {
        this.named = named;
        this.implied = implied;
    }

    /**
     * Runs work under the watchdog, in the contexts that the settings name and in the one that this thread has entered.
     * Many languages allow one thread at a time, so this thread leaves its contexts for as long as it waits.
     */
    public static <R> R run(Settings settings, Watchdog watchdog, Function<Contexts, R> work) {
        boolean isEntered = PolyglotInternals.entered() != null;
        Context implied = isEntered || !settings.contexts.isEmpty() ? null : contextOfValues(settings);
        boolean needsOne = !isEntered && implied == null && settings.contexts.isEmpty();
        Context own = needsOne && settings.newContexts != null ? settings.newContexts.get() : null;
        Contexts contexts = new Contexts(own == null ? settings.contexts : List.of(own), implied);
        Supplier<R> inside = () -> contexts.inFirst(() -> work.apply(contexts));
        R result;
        if (settings.onCallingThread || (isEntered && !canLeave())) {
            result = watchdog.runHere(inside);
        } else {
            result = isEntered ? handedOver(watchdog, inside) : watchdog.run(inside);
        }
        if (own != null) {
            own.close();
        }
        return result;
    }

    public int count() {
        return Math.max(1, named.size());
    }

    public <R> R inFirst(Supplier<R> work) {
        if (implied != null) {
            return PolyglotValues.inside(implied, work);
        }
        return named.isEmpty() ? work.get() : in(named.get(0), work);
    }

    <R> R inSecond(Supplier<R> work) {
        return in(named.get(1), work);
    }

    public static <R> R in(Context context, Supplier<R> work) {
        context.enter();
        try {
            return work.get();
        } finally {
            context.leave();
        }
    }

    private static @Nullable Context contextOfValues(Settings settings) {
        for (Object value : settings.allValues()) {
            Context context = value instanceof Given given ? given.context() : null;
            if (context != null) {
                return context;
            }
        }
        return null;
    }

    /** A context that a running guest call has entered cannot be left. */
    private static boolean canLeave() {
        return PolyglotInternals.canEnterAndLeave() && Truffle.getRuntime().iterateFrames(frame -> true) == null;
    }

    private static <R> R handedOver(Watchdog watchdog, Supplier<R> work) {
        Deque<Context> left = new ArrayDeque<>();
        for (Context context = PolyglotInternals.entered(); context != null; context = PolyglotInternals.entered()) {
            PolyglotInternals.leave(context);
            left.push(context);
        }
        Context innermost = left.getLast();
        try {
            return watchdog.run(() -> {
                PolyglotInternals.enter(innermost);
                try {
                    return work.get();
                } finally {
                    PolyglotInternals.leave(innermost);
                }
            });
        } finally {
            enterAgain(left);
        }
    }

    private static void enterAgain(Deque<Context> left) {
        try {
            left.forEach(PolyglotInternals::enter);
        } catch (IllegalStateException | ThreadDeath taken) {
            // A call that could not be stopped is still inside, or has cancelled it. The run's own result says so.
            System.err.println("Lagotto: the context cannot be entered again: " + taken.getMessage());
        }
    }
}
