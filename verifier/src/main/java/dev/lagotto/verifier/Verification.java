package dev.lagotto.verifier;

import dev.lagotto.verifier.internal.check.Verdict;
import dev.lagotto.verifier.internal.fault.Extent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a verifier found, and how far it got. It holds no node and no value. */
public final class Verification {
    private final String subject;
    private final Map<Check, Verdict> verdicts = new EnumMap<>(Check.class);
    private final List<Fault> faults = new ArrayList<>();
    private final Extent extent;
    private final Map<String, Verification> byFunction;

    Verification(String subject, Map<Check, Verdict> verdicts, Extent extent) {
        this(subject, verdicts, extent, Map.of());
    }

    Verification(String subject, Map<Check, Verdict> verdicts, Extent extent, Map<String, Verification> byFunction) {
        this.subject = subject;
        this.verdicts.putAll(verdicts);
        this.extent = extent;
        this.byFunction = new LinkedHashMap<>(byFunction);
        for (Verdict verdict : this.verdicts.values()) {
            if (verdict instanceof Verdict.Failed failed) {
                faults.addAll(failed.faults());
            }
        }
    }

    /** {@return the distinct faults, in the order of their checks} */
    public List<Fault> faults() {
        return Collections.unmodifiableList(faults);
    }

    /** {@return the checks that were switched on} */
    public Set<Check> checks() {
        return Collections.unmodifiableSet(verdicts.keySet());
    }

    /** {@return why a check that was switched on had nothing to work on, such as no uncached version} */
    public Optional<String> whyNotApplied(Check check) {
        return verdicts.get(check) instanceof Verdict.NotApplied idle ? Optional.of(idle.reason()) : Optional.empty();
    }

    /** {@return whether every input was tried in every state that the inputs can reach, and all state was seen} */
    public boolean isExhaustive() {
        return extent.completeLength() == Extent.EXHAUSTIVE;
    }

    /** {@return the length up to which every sequence of inputs is covered; the largest int if exhaustive} */
    public int completeLength() {
        return extent.completeLength();
    }

    /** {@return the number of distinct states seen} */
    public int states() {
        return extent.states();
    }

    /** {@return the number of times that a node or function was executed} */
    public long calls() {
        return extent.calls();
    }

    /** {@return the node's own specializations that no sequence activated, as in "AddNode.doLong"} */
    public List<String> unreachedSpecializations() {
        return extent.note(Extent.UNREACHED);
    }

    /** {@return the inline caches, of the node and its helpers, whose limit the given values did not reach} */
    public List<String> cachesNotOverflowed() {
        return extent.note(Extent.NOT_OVERFLOWED);
    }

    /** {@return the binary names of classes whose objects have no content to compare, and so went by class alone} */
    public List<String> comparedByClass() {
        return extent.note(Extent.BY_CLASS);
    }

    /** {@return the seed of all random choices} */
    public long seed() {
        return extent.seed();
    }

    /** {@return the result for each guest function, by its source, in the order given; nothing for a node} */
    public Map<String, Verification> byFunction() {
        return Collections.unmodifiableMap(byFunction);
    }

    /** Throws an {@code AssertionError} with all faults, if there are any. */
    public void requireNoFault() {
        if (!faults.isEmpty()) {
            throw Report.failure(toString());
        }
    }

    /** Throws an {@code AssertionError} with the faults of one check, if there are any. */
    public void requireNoFault(Check check) {
        if (verdicts.get(check) instanceof Verdict.Failed failed) {
            throw Report.failure(report(failed.faults()));
        }
    }

    /** {@return the whole report} */
    @Override
    public String toString() {
        return report(faults);
    }

    private String report(List<Fault> listed) {
        StringBuilder text = new StringBuilder(Report.of(subject, listed) + "\n\n" + extent);
        for (Check check : checks()) {
            whyNotApplied(check).ifPresent(why -> text.append("\nNot checked: " + check.title() + " (" + why + ")"));
        }
        return text.toString();
    }
}
