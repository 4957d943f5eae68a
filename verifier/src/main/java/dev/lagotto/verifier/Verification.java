package dev.lagotto.verifier;

import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a run of {@link NodeVerifier} found, and how far it got. It holds no node and no value. */
public final class Verification {
    private final String node;
    private final Set<Check> checks;
    private final Map<Check, String> notApplied;
    private final List<Fault> faults;
    private final List<String> unreached;
    private final List<String> notOverflowed;
    private final List<String> comparedByClass;
    private final List<String> discountedFields;
    private final List<String> closedPackages;
    private final long seed;
    private final long calls;
    private final int inputs;
    private final int states;
    private final int completeLength;

    Verification(Rig rig, StateGraph graph, List<Fault> faults, Map<Check, String> notApplied) {
        this.node = rig.nodeName();
        this.checks = Collections.unmodifiableSet(EnumSet.copyOf(rig.settings.checks));
        this.notApplied = new EnumMap<>(notApplied);
        this.faults = List.copyOf(faults);
        this.unreached = graph.coverage.unreached();
        this.notOverflowed = graph.coverage.notOverflowed();
        this.comparedByClass = rig.outcomes.comparedByClass();
        this.discountedFields = rig.learner.discountedFields();
        this.closedPackages = List.copyOf(rig.reader.closedPackages);
        this.seed = rig.settings.seed;
        this.calls = rig.calls;
        this.inputs = rig.inputs.size();
        this.states = graph.size();
        this.completeLength = closedPackages.isEmpty() ? graph.completeLength() : 1;
    }

    /** {@return the distinct faults, in the order of their checks} */
    public List<Fault> faults() {
        return faults;
    }

    /** {@return the checks that were switched on} */
    public Set<Check> checks() {
        return checks;
    }

    /** {@return why a check that was switched on had nothing to work on, such as no uncached version} */
    public Optional<String> whyNotApplied(Check check) {
        return Optional.ofNullable(notApplied.get(check));
    }

    /** {@return whether every input was tried in every state that the inputs can reach} */
    public boolean isExhaustive() {
        return completeLength == Integer.MAX_VALUE;
    }

    /** {@return the length up to which every sequence of inputs is covered; the largest int if exhaustive} */
    public int completeLength() {
        return completeLength;
    }

    /** {@return the number of distinct states seen} */
    public int states() {
        return states;
    }

    /** {@return the number of times that a node was executed} */
    public long calls() {
        return calls;
    }

    /** {@return the node's own specializations that no sequence activated, as in "AddNode.doLong"} */
    public List<String> unreachedSpecializations() {
        return unreached;
    }

    /** {@return the inline caches, of the node and its helpers, whose limit was not reached} */
    public List<String> cachesNotOverflowed() {
        return notOverflowed;
    }

    /** {@return the binary names of result classes whose objects were compared by class alone} */
    public List<String> comparedByClass() {
        return comparedByClass;
    }

    /** {@return the seed of all random choices} */
    public long seed() {
        return seed;
    }

    /** Throws an {@code AssertionError} with all faults, if there are any. */
    public void requireNoFault() {
        if (!faults.isEmpty()) {
            throw Report.failure(toString());
        }
    }

    /** Throws an {@code AssertionError} with the faults of one check, if there are any. */
    public void requireNoFault(Check check) {
        List<Fault> own =
                faults.stream().filter(fault -> fault.check() == check).toList();
        if (!own.isEmpty()) {
            throw Report.failure(Report.of(node, own) + "\n\n" + extent());
        }
    }

    /** {@return the whole report} */
    @Override
    public String toString() {
        return Report.of(node, faults) + "\n\n" + extent();
    }

    private String extent() {
        StringBuilder text = new StringBuilder(
                isExhaustive()
                        ? "The search was exhaustive: "
                        : "The search was not exhaustive. It covered every sequence of up to "
                                + JavaText.count(completeLength, "call") + ", and a sample of longer ones: ");
        text.append(JavaText.count(inputs, "input") + ", " + JavaText.count(states, "state") + ", seed " + seed + ".");
        note(text, "Specializations never reached", unreached);
        note(text, "Caches whose limit was not reached", notOverflowed);
        note(text, "Compared by class, as two fresh results were not equal", comparedByClass);
        note(text, "Taken for counters or serial numbers, not state", discountedFields);
        note(text, "State is hidden in packages that need --add-opens", closedPackages);
        notApplied.forEach((check, why) -> note(text, "Not checked", List.of(check.title() + " (" + why + ")")));
        return text.toString();
    }

    private static void note(StringBuilder text, String label, List<String> items) {
        if (!items.isEmpty()) {
            text.append('\n').append(label).append(": ").append(String.join(", ", items));
        }
    }
}
