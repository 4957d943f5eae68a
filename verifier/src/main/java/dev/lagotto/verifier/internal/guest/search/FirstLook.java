package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.context.Abandoned;
import dev.lagotto.verifier.internal.guest.context.Guard;
import dev.lagotto.verifier.internal.guest.context.Language;
import dev.lagotto.verifier.internal.guest.context.Sandbox;
import dev.lagotto.verifier.internal.guest.state.EngineState;
import dev.lagotto.verifier.internal.watch.Lane;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.IntStream;

/**
 * A short search of several functions in one engine, which finds most faults long before each function has had its
 * turn. One function may spoil the engine for the next, so only what it finds counts, and not what it does not find.
 */
public final class FirstLook {
    /** A fixed number, so that the result does not depend on the number of threads. */
    private static final int FUNCTIONS_FOR_AN_ENGINE = 16;

    /** One function may take this many even shares of the time that is left. */
    private static final int MOST_SHARES = 4;

    private final Language language;
    private final Limits limits;
    private final Deque<FunctionSearch> waiting;
    private final long start = System.nanoTime();
    private final Duration time;

    public FirstLook(Language language, List<FunctionSearch> functions, Limits limits, Duration time) {
        this.language = language;
        this.limits = limits;
        this.waiting = new ConcurrentLinkedDeque<>(functions);
        this.time = time;
    }

    public static List<List<FunctionSearch>> groupsOf(List<FunctionSearch> functions) {
        return IntStream.iterate(0, from -> from < functions.size(), from -> from + FUNCTIONS_FOR_AN_ENGINE)
                .mapToObj(from -> functions.subList(from, Math.min(functions.size(), from + FUNCTIONS_FOR_AN_ENGINE)))
                .toList();
    }

    public void run() {
        while (!waiting.isEmpty() && hasTime()) {
            try {
                Guard.run(limits.timeForACall(), this::lookInANewEngine);
            } catch (Abandoned abandoned) {
                waiting.remove();
            }
        }
    }

    private boolean lookInANewEngine(Lane lane) {
        try (Sandbox sandbox = new Sandbox(language, lane)) {
            EngineState engine = new EngineState(sandbox.context());
            for (boolean isNew = true; !waiting.isEmpty() && hasTime(); isNew = false) {
                Duration share = timeLeft().dividedBy(Math.max(1, waiting.size() / MOST_SHARES));
                try {
                    waiting.element().glance(sandbox, engine, lane, share);
                } catch (RuntimeException e) {
                    if (isNew || e instanceof Abandoned) {
                        throw e;
                    }
                    // An earlier function may have taken away what this one needs. A new engine tells.
                    return false;
                }
                waiting.remove();
            }
            return true;
        }
    }

    private boolean hasTime() {
        return timeLeft().compareTo(Duration.ZERO) > 0;
    }

    private Duration timeLeft() {
        return time.minusNanos(System.nanoTime() - start);
    }
}
