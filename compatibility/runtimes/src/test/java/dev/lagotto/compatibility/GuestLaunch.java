package dev.lagotto.compatibility;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.GuestVerifier;

/** Runs the guest verifier in a new JVM, on a sound function and on one whose state is no node's. */
public final class GuestLaunch {
    private GuestLaunch() {}

    public static void main(String[] args) {
        try {
            GuestVerifier.forLanguage("js")
                    .withPrelude("let first;")
                    .withValues("1", "'a'")
                    .withFunctions(1, "a => a + a", "a => first ??= a")
                    .withBudget(1_000)
                    .run()
                    .byFunction()
                    .forEach((function, result) -> System.out.println(result.whyNotApplied(Check.ORDER)
                            .orElse(result.faults().size() + " faults")));
        } catch (MisuseException e) {
            System.out.println(e.getMessage());
            System.exit(2);
        }
    }
}
