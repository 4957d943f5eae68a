package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.Check;

/** In every state, each input has the outcome that it has on a fresh node. The exploration does all its probing. */
final class OrderCheck implements NodeCheck {
    @Override
    public Verdict judge(Evidence evidence) {
        return Verdict.of(evidence.faultsOf(Check.ORDER));
    }
}
