package dev.lagotto.verifier;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Sequences whose last step had an unexpected outcome. Of those that look alike, only the first is kept. */
final class Suspects {
    private static final int LIMIT_PER_PHASE = 1000;

    final List<Suspect> all = new ArrayList<>();

    private final Rig rig;
    private final Set<Long> looks = new HashSet<>();
    private final Set<Long> kindsOfInput = new HashSet<>();

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Suspect(int[] steps, Object outcome) {
        int last() {
            return steps[steps.length - 1];
        }
    }

    Suspects(Rig rig) {
        this.rig = rig;
    }

    /** Lets the next check file what an earlier one has filed already. */
    void startPhase() {
        looks.clear();
        kindsOfInput.clear();
    }

    void add(Specimen specimen, int step, Object outcome) {
        long kind = step < 0 ? step : rig.baseline.kindOf(step);
        if (outcome instanceof Crash crash) {
            kind = StateReader.mix(kind, (crash.error().getClass().getName() + crash.frame()).hashCode());
        }
        rig.read(specimen);
        boolean hasRoom = kindsOfInput.add(kind) || looks.size() < LIMIT_PER_PHASE;
        if (hasRoom && looks.add(StateReader.mix(rig.reader.shape, kind))) {
            all.add(new Suspect(specimen.steps(), outcome));
        }
    }
}
