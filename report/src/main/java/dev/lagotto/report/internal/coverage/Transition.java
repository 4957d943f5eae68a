package dev.lagotto.report.internal.coverage;

import dev.lagotto.report.internal.input.NodeClass;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change of state that a node class declares.
 *
 * @param from the label of the specialization that it leaves; none for the uncached version, which is the whole node's
 * @param to the replacer, for {@link Kind#REPLACED}
 */
public record Transition(
        Kind kind, @Nullable String from, @Nullable String to, boolean seen) {
    /** The kinds, each with the words that reports use for it. */
    public enum Kind {
        REPLACED("is replaced by"),
        REWRITTEN("is rewritten"),
        PAST_LIMIT("goes past its limit"),
        UNCACHED("the uncached version runs");

        private final String words;

        Kind(String words) {
            this.words = words;
        }
    }

    static List<Transition> declaredBy(NodeClass type, List<SpecializationCoverage> specializations) {
        List<Transition> transitions = new ArrayList<>();
        for (SpecializationCoverage from : specializations) {
            int index = from.declaration().index();
            if (!from.declaration().rewriteOn().isEmpty()) {
                transitions.add(new Transition(Kind.REWRITTEN, from.label(), null, from.rewrites() > 0));
            }
            if (type.canGoPastLimit(index)) {
                transitions.add(new Transition(Kind.PAST_LIMIT, from.label(), null, from.overflowed()));
            }
            for (SpecializationCoverage to : specializations) {
                if (to.declaration().directlyReplaces().contains(index)) {
                    transitions.add(new Transition(Kind.REPLACED, from.label(), to.label(), from.wasReplacedBy(to)));
                }
            }
        }
        if (type.hasUncachedVersion()) {
            boolean ran = specializations.stream().anyMatch(each -> each.uncachedExecutions() > 0);
            transitions.add(new Transition(Kind.UNCACHED, null, null, ran));
        }
        return transitions;
    }

    public String description() {
        return (from == null ? "" : from + " ") + kind.words + (to == null ? "" : " " + to);
    }
}
