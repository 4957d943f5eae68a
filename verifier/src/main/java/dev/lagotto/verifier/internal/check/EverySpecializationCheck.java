package dev.lagotto.verifier.internal.check;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.internal.explore.Reach;

/** The values reach each of the node's own specializations. */
final class EverySpecializationCheck implements NodeCheck {
    @Override
    public Verdict judge(Evidence evidence) {
        Reach reach = evidence.exploration.reach();
        if (reach.knowsNoSpecialization()) {
            throw new MisuseException(
                    "The node has no specializations. Remove requiringEverySpecialization(), or verify a DSL node.");
        }
        return Verdict.of(reach.unreached().stream()
                .map(name ->
                        new Fault(Check.EVERY_SPECIALIZATION, name + " was never reached", "Add values that it takes."))
                .toList());
    }
}
