package dev.lagotto.assertions.internal.node;

import dev.lagotto.assertions.internal.Check;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeChanges;
import dev.lagotto.introspection.internal.text.Failure;

/** A check on what one step did to a node. */
public abstract class StepCheck extends Check<NodeChanges> {
    StepCheck() {}

    /** What the step should do: "activate: doInt". */
    abstract String effect();

    abstract boolean isWanted();

    abstract void find(NodeChanges step, Findings findings);

    @Override
    public final String subject() {
        return "a node";
    }

    @Override
    public final String expectation() {
        return NodeCheck.to(isWanted()) + effect();
    }

    @Override
    public final Failure explain(NodeChanges step) {
        Findings findings = new Findings();
        find(step, findings);
        findings.add(summary(step));
        return findings.toFailure(step.after(), expectation());
    }

    static String summary(NodeChanges step) {
        return step.isEmpty() ? "nothing changed" : "this changed: " + step;
    }

    /** A step leaves no trace in a stateless node, so no check of it could fail. */
    static void requireState(NodeChanges step) {
        if (step.after().isStateless()) {
            throw new MisuseException(step.after().nodeClass().getSimpleName()
                    + " keeps no state, so no step changes it."
                    + " Check its result instead, or count its executions with a Recording.");
        }
    }
}
