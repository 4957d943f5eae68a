package dev.lagotto.verifier;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.access.Mount;
import org.jspecify.annotations.Nullable;

/** One fresh node and all that was done to it. Any sequence of {@linkplain Step steps} can be taken again on another. */
final class Specimen {
    private final Rig rig;
    private final IntList steps = new IntList();
    private Mount current;
    private @Nullable Mount other;
    private int context;

    Specimen(Rig rig, int context) {
        this.rig = rig;
        this.context = context;
        this.current = rig.mountFresh(context);
    }

    Node node() {
        return current.node();
    }

    Picture picture() {
        return rig.settings.subject.picture(node());
    }

    int context() {
        return context;
    }

    int[] steps() {
        return steps.toArray();
    }

    /** Takes steps for their effect alone. */
    void takeAll(int[] sequence) {
        for (int step : sequence) {
            if (step < 0 || context != 0) {
                take(step);
            } else {
                steps.add(step);
                rig.calls++;
                Outcomes.ignore(rig.call, rig.settings.subject.receiver(node()), rig.inputs.arguments(step));
            }
        }
    }

    /** Takes a step and returns its outcome. A step that is no call has none, unless it crashes. */
    @Nullable
    Object take(int step) {
        if (step >= 0) {
            return call(step, rig.call);
        }
        steps.add(step);
        Mount before = current;
        if (step == Step.COPY) {
            try {
                current = rig.mount(node().deepCopy(), context);
            } catch (RuntimeException | AssertionError e) {
                return new Crash(e);
            }
            other = before;
        } else if (step == Step.SWITCH_NODE && other != null) {
            current = other;
            other = before;
        } else if (step == Step.SWITCH_CONTEXT) {
            context = 1 - context;
        } else if (step == Step.UNCACHED) {
            current = rig.mount(rig.uncached(), context);
        }
        return null;
    }

    Object call(int input, Call call) {
        steps.add(input);
        rig.calls++;
        return context == 0 ? outcome(input, call) : rig.settings.inSecondContext(() -> outcome(input, call));
    }

    private Object outcome(int input, Call call) {
        return rig.outcomes.of(call, rig.settings.subject.receiver(node()), rig.inputs.arguments(input));
    }

    /** Takes a step, and files a suspicion if its outcome is not that of a fresh node. Returns false after a crash. */
    boolean check(int step) {
        Object outcome = take(step);
        if (outcome != null && !rig.isExpected(step, context, outcome)) {
            rig.suspects.add(this, step, outcome);
        }
        return !(outcome instanceof Crash);
    }

    void checkAll(int[] sequence) {
        for (int step : sequence) {
            if (!check(step)) {
                return;
            }
        }
    }
}
