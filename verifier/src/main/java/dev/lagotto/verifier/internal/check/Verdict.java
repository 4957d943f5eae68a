package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.Fault;
import java.util.List;

/** What one check came to. */
public sealed interface Verdict {
    static Verdict of(List<Fault> faults) {
        return faults.isEmpty() ? new Passed() : new Failed(List.copyOf(faults));
    }

    /** It had something to work on, and found no fault. */
    record Passed() implements Verdict {}

    /** It found at least one fault. */
    record Failed(List<Fault> faults) implements Verdict {}

    /** It had nothing to work on. */
    record NotApplied(String reason) implements Verdict {}
}
