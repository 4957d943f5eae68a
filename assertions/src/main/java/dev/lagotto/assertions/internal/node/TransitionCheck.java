package dev.lagotto.assertions.internal.node;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeChanges;
import dev.lagotto.introspection.SpecializationState;
import java.util.List;

/** A step activates, replaces or rewrites each of the named specializations, or none of them. */
public final class TransitionCheck extends StepCheck {
    private static final String ACTIVATE = "activate";
    private static final String REPLACE = "replace";
    private static final String REWRITE = "rewrite";

    private final String verb;
    private final boolean wanted;
    private final List<String> names;

    private TransitionCheck(String verb, boolean wanted, String[] names) {
        this.verb = verb;
        this.wanted = wanted;
        this.names = Arguments.someNames(names);
    }

    /** They were not active, and are. */
    public static StepCheck activates(boolean wanted, String... names) {
        return new TransitionCheck(ACTIVATE, wanted, names);
    }

    /** They were active, and are replaced. */
    public static StepCheck replaces(boolean wanted, String... names) {
        return new TransitionCheck(REPLACE, wanted, names);
    }

    /** They were not rewritten, and are. */
    public static StepCheck rewrites(boolean wanted, String... names) {
        return new TransitionCheck(REWRITE, wanted, names);
    }

    @Override
    public boolean holds(NodeChanges step) {
        boolean holds = true;
        for (String name : names) {
            holds &= happened(step, name) == wanted;
        }
        requireState(step);
        for (String name : names) {
            holds &= wanted || !happenedInPassing(step, name);
        }
        return holds;
    }

    /** A step may activate a specialization and end it again. It is then inactive on both sides of the step. */
    private boolean happenedInPassing(NodeChanges step, String name) {
        SpecializationState before = step.before().specialization(name);
        SpecializationState after = step.after().specialization(name);
        if (verb.equals(REWRITE) || before.isActive() || after.isActive() || before.isExcluded()) {
            return false;
        } else if (after.replacedBy().isEmpty() || (after.isRewritten() && verb.equals(ACTIVATE))) {
            // It threw its rewriteOn exception, or its only entry died.
            return verb.equals(ACTIVATE) && !after.status().equals(before.status());
        }
        Past past = Past.of(step.after(), after);
        if (past == Past.UNKNOWN) {
            throw new MisuseException(after.name() + " was inactive before the step and is replaced after it, so state"
                    + " does not show whether it was active in between. Run the step inside a Recording, as"
                    + " @SpecializationTest(record = true) does, or check the state after it with doesNotHaveActive.");
        }
        return past == Past.WAS_ACTIVE;
    }

    private boolean happened(NodeChanges step, String name) {
        List<String> affected = switch (verb) {
            case ACTIVATE -> step.activated();
            case REPLACE -> step.replaced();
            default -> step.rewritten();
        };
        return affected.contains(step.after().specialization(name).name());
    }

    @Override
    String effect() {
        return verb + ": " + String.join(", ", names);
    }

    @Override
    boolean isWanted() {
        return wanted;
    }

    @Override
    void find(NodeChanges step, Findings findings) {
        for (String name : names) {
            if (happened(step, name) != wanted) {
                findings.add(step.after().specialization(name), predicate(step, name));
            } else if (!wanted && happenedInPassing(step, name)) {
                SpecializationState after = step.after().specialization(name);
                findings.add(after, "became active during the step, and " + NodeText.state(step.after(), after));
            }
        }
    }

    private String predicate(NodeChanges step, String name) {
        SpecializationState before = step.before().specialization(name);
        if (wanted && verb.equals(ACTIVATE) && before.isActive()) {
            return "was active before the step";
        } else if (wanted && verb.equals(REPLACE) && !before.isActive()) {
            return "was not active before the step";
        } else if (wanted && verb.equals(REWRITE) && before.isRewritten()) {
            return "was rewritten before the step";
        }
        return NodeText.state(step.after(), step.after().specialization(name));
    }
}
