package dev.lagotto.verifier;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.internal.check.NodeRun;
import dev.lagotto.verifier.internal.input.Inputs;
import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.node.Settings;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One fixed sequence of steps on a fresh node. Each call must have the outcome that it has on a fresh node of its own. */
public final class Replay {
    private final Settings settings;
    private final List<@Nullable Object[]> inputs = new ArrayList<>();
    private final IntList steps = new IntList();

    Replay(Settings settings) {
        this.settings = settings;
    }

    /** Executes the node. */
    public Replay call(@Nullable Object... arguments) {
        @Nullable Object[] input = ValueSet.flatten(arguments).toArray();
        if (input.length != settings.arity()) {
            throw new MisuseException("call(...) has " + Numbers.count(input.length, "argument")
                    + ", but the executing lambda takes " + settings.arity() + ".");
        }
        inputs.add(input);
        return then(inputs.size() - 1);
    }

    /** Lets an event of {@link NodeVerifier#withEvent} happen. That of {@link NodeVerifier#withGarbageCollection} is "collect garbage". */
    public Replay event(String name) {
        return then(settings.event(name));
    }

    /** Makes an adopted {@code deepCopy()}, and goes on with it. */
    public Replay copy() {
        return then(Step.COPY);
    }

    /** Goes from the copy to the original, or back. */
    public Replay switchNode() {
        if (!Step.occursIn(steps.toArray(), Step.COPY)) {
            throw new MisuseException("There is no other node to switch to. Call copy() first.");
        }
        return then(Step.SWITCH_NODE);
    }

    /** Goes from one context of {@link NodeVerifier#acrossContexts} to the other. */
    public Replay switchContext() {
        if (settings.contexts.size() < 2) {
            throw new MisuseException("There is no other context. Call acrossContexts(...) on the verifier first.");
        }
        return then(Step.SWITCH_CONTEXT);
    }

    /** Goes on with the uncached version. */
    public Replay uncached() {
        return then(Step.UNCACHED);
    }

    /** Takes the steps, and throws an {@code AssertionError} if an outcome is wrong. */
    public void verify() {
        verify(false);
    }

    /** Repeats the calls, and throws an {@code AssertionError} if they never stop changing the node. */
    public void verifySettles() {
        if (steps.size() != inputs.size() + Step.eventsIn(steps.toArray())) {
            throw new MisuseException("verifySettles() repeats calls and events only. Remove the other steps.");
        }
        verify(true);
    }

    private Replay then(int step) {
        steps.add(step);
        return this;
    }

    private void verify(boolean repeated) {
        if (inputs.isEmpty()) {
            throw new MisuseException("The replay has no call. Add call(...).");
        }
        NodeRun.Result result = NodeRun.replay(settings, Inputs.listing(inputs), steps.toArray(), repeated);
        List<Fault> faults = new Verification(result.subject(), result.verdicts(), result.extent()).faults();
        if (!faults.isEmpty()) {
            throw Report.failure(Report.of(result.subject(), faults));
        }
    }
}
