package dev.lagotto.verifier.internal.search;

import dev.lagotto.verifier.internal.input.Hashes;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Outcome;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Mismatches that are not yet confirmed. Of those that look alike, only the first is kept. */
final class Suspects {
    private static final int LIMIT = 1000;

    /** Past this many steps in all, only the first suspect of each kind of input is kept. */
    private static final long MOST_STEPS = 5_000_000;

    private final InputKinds kinds;
    private final List<Mismatch> all = new ArrayList<>();
    private final Set<Long> looks = new HashSet<>();
    private final Set<Long> kindsOfInput = new HashSet<>();
    private long steps;

    Suspects(InputKinds kinds) {
        this.kinds = kinds;
    }

    /** Whether such a failure, in a state of that shape, is new. From then on it is not. */
    boolean wants(int step, Outcome outcome, long shape) {
        long kind = step < 0 ? step : kinds.kindOf(step);
        if (outcome instanceof Crash crash) {
            kind = Hashes.mix(kind, (crash.type() + crash.place()).hashCode());
        }
        boolean hasRoom =
                (kindsOfInput.size() < LIMIT && kindsOfInput.add(kind)) || (looks.size() < LIMIT && steps < MOST_STEPS);
        return hasRoom && looks.add(Hashes.mix(shape, kind));
    }

    void add(Mismatch suspect) {
        all.add(suspect);
        steps += suspect.steps().length;
    }

    List<Mismatch> drain() {
        List<Mismatch> drained = List.copyOf(all);
        all.clear();
        looks.clear();
        kindsOfInput.clear();
        steps = 0;
        return drained;
    }
}
