package dev.lagotto.verifier.internal.search;

import dev.lagotto.verifier.internal.outcome.Content;
import dev.lagotto.verifier.internal.outcome.Content.Composite;
import dev.lagotto.verifier.internal.outcome.Content.Numeric;
import dev.lagotto.verifier.internal.outcome.Content.Raw;
import dev.lagotto.verifier.internal.outcome.Content.Text;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.outcome.Outcome.Returned;
import dev.lagotto.verifier.internal.outcome.Outcome.Thrown;
import dev.lagotto.verifier.internal.subject.Subject;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What each input does to a fresh specimen. It remembers as much as fits its share of memory, and runs the rest anew. */
public final class FreshOutcomes {
    /** In parts of content, each about 50 bytes. */
    private static final long ROOM = 1_000_000;

    private static final int WEIGHT_OF_A_CRASH = 40;
    private static final int CHARACTERS_PER_PART = 32;

    private final Trials<?> trials;
    private final @Nullable Outcome[][] known = new Outcome[2][0];
    private long room;

    FreshOutcomes(Trials<?> trials) {
        this.trials = trials;
        this.room = trials.subject.world() == Subject.World.CHANGING ? 0 : ROOM;
    }

    /** One more run on a fresh specimen. */
    public Outcome run(int input, int context) {
        trials.resetWorld();
        try (Sequence<?> standard = trials.standard(context)) {
            Outcome outcome = standard.call(input);
            // A crash in the second context alone is a fault of sharing, so the first sets the standard.
            return outcome instanceof Crash && context > 0 ? run(input, 0) : outcome;
        }
    }

    /** Takes a fresh specimen's outcome into account. Each input needs two before it is asked for. */
    public void learn(int input, int context, Outcome outcome) {
        Outcome earlier = remembered(input, context);
        if (earlier != null) {
            known[context][input] = common(input, earlier, outcome);
        } else if (room > 0 && input < trials.subject.inputs()) {
            if (known[context].length == 0) {
                known[context] = new Outcome[trials.subject.inputs()];
            }
            room -= weight(outcome);
            known[context][input] = outcome;
        }
    }

    public Outcome expected(int input, int context) {
        Outcome expected = remembered(input, context);
        if (expected == null) {
            expected = common(input, run(input, context), run(input, context));
            learn(input, context, expected);
        }
        return expected;
    }

    /** Runs the input again, in case fresh runs have so far agreed on a clock or a counter by chance. */
    public Outcome narrowed(int input, int context, int runs) {
        Outcome expected = expected(input, context);
        for (int run = 0; run < runs; run++) {
            expected = common(input, expected, run(input, context));
        }
        if (remembered(input, context) != null) {
            known[context][input] = expected;
        }
        return expected;
    }

    boolean accepts(int input, int context, Outcome actual) {
        Outcome expected = remembered(input, context);
        if (expected != null) {
            return trials.equality.matches(expected, actual);
        }
        return (room <= 0 && trials.equality.matches(run(input, context), actual))
                || trials.equality.matches(expected(input, context), actual);
    }

    /** Lets go of all results, and keeps none from now on, so that they can be collected. */
    public void forget() {
        Arrays.fill(known, new Outcome[0]);
        room = 0;
    }

    private @Nullable Outcome remembered(int input, int context) {
        return input < known[context].length ? known[context][input] : null;
    }

    /** What two fresh runs agree in. If that is nothing, no outcome could be checked. */
    public Outcome common(int input, Outcome first, Outcome second) {
        Outcome common = trials.equality.common(first, second);
        if (trials.subject.bearsChance() && !first.equals(common)) {
            trials.subject.freshRunsDiffer(input, first, second);
            return common == null ? new Outcome.Chance() : common;
        } else if (common == null) {
            throw Unrepeatable.onFresh(trials.subject, input, first, second, trials.equality.difference(first, second));
        }
        return common;
    }

    private static long weight(Outcome outcome) {
        long weight = outcome instanceof Returned returned ? weight(returned.value()) : WEIGHT_OF_A_CRASH;
        if (outcome instanceof Thrown thrown) {
            weight = 1 + weight(thrown.message());
        }
        for (int i = 0; i < outcome.effects().size(); i++) {
            weight += 2 + weight(outcome.effects().get(i).content());
        }
        return weight;
    }

    private static long weight(Content content) {
        if (content instanceof Composite composite) {
            long weight = 4;
            for (Content part : composite.parts()) {
                weight += weight(part);
            }
            return weight;
        } else if (content instanceof Numeric number) {
            return number.value() instanceof BigInteger big ? 2 + big.bitLength() / 8 / CHARACTERS_PER_PART : 1;
        }
        return content instanceof Text text
                ? 2 + text.value().length() / CHARACTERS_PER_PART
                : content instanceof Raw ? 8 : 1;
    }
}
