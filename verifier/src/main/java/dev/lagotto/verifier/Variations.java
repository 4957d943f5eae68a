package dev.lagotto.verifier;

import java.util.List;

/** Runs the inputs on something other than the node itself: its uncached version, a copy, or in another context. */
final class Variations {
    private static final int SHORT_RUNS = 16;
    private static final int LONG_RUN = 256;

    private final Rig rig;

    Variations(Rig rig) {
        this.rig = rig;
    }

    /** Returns false if the lambda calls an execute method that only the cached version has. */
    boolean checkUncached() {
        Object first = rig.after(new int[] {Step.UNCACHED}).call(rig.baseline.usable.get(0), rig.call);
        if (first instanceof Crash crash
                && String.valueOf(crash.error().getMessage()).contains("cannot be used for uncached node versions")) {
            return false;
        }
        for (int input : rig.baseline.usable.toArray()) {
            rig.after(new int[] {Step.UNCACHED}).check(input);
        }
        return true;
    }

    /** Takes the first step in each state, and then calls on both sides, with the second step to go between them. */
    void checkBothSides(List<State> states, int first, int between, long budget) {
        long end = rig.work() + budget;
        for (int i = 0; i < states.size() && rig.work() < end; i++) {
            int[] path = states.get(i).path;
            long endOfState = Math.min(end, rig.work() + budget / 8);
            sweep(path, first, between);
            for (int run = 0; run < SHORT_RUNS && rig.work() < endOfState; run++) {
                alternate(path, first, between);
            }
        }
    }

    /** What the node has seen, then new inputs; then the same back where it started. */
    private void sweep(int[] path, int first, int between) {
        IntList inputs = new IntList();
        for (int i = path.length - 1; i >= 0; i--) {
            inputs.add(path[i]);
        }
        IntList usable = rig.baseline.usable;
        for (int i = 0; i < Math.min(usable.size(), LONG_RUN); i++) {
            inputs.add(usable.size() <= LONG_RUN ? usable.get(i) : rig.baseline.pick(rig.random));
        }
        Specimen specimen = rig.after(path);
        if (specimen.check(first)) {
            specimen.checkAll(inputs.toArray());
            specimen.check(between);
            specimen.checkAll(inputs.toArray());
        }
    }

    /** A few calls that often repeat, as a long run may hide shared state by overwriting it. */
    private void alternate(int[] path, int first, int between) {
        IntList seen = new IntList();
        seen.add(path.length == 0 ? rig.baseline.pick(rig.random) : path[path.length - 1]);
        Specimen specimen = rig.after(path);
        boolean alive = specimen.check(first);
        for (int step = 0; step < 6 && alive; step++) {
            if (rig.random.nextBoolean()) {
                specimen.check(between);
            }
            if (rig.random.nextBoolean()) {
                seen.add(
                        rig.random.nextBoolean()
                                ? rig.baseline.pick(rig.random)
                                : rig.baseline.pickNear(seen.any(rig.random), rig));
                alive = specimen.check(seen.get(seen.size() - 1));
            } else {
                alive = specimen.check(seen.any(rig.random));
            }
        }
    }
}
