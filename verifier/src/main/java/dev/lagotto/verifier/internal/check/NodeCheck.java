package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.Check;

/** One {@link Check} of a node. All checks probe before any judges, since one may come across another's fault. */
interface NodeCheck {
    /** Takes the sequences that only this check needs. Their wrong outcomes become findings. */
    default void probe(Evidence evidence) {}

    Verdict judge(Evidence evidence);
}
