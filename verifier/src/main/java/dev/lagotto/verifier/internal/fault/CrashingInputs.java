package dev.lagotto.verifier.internal.fault;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.internal.explore.FreshPass;
import dev.lagotto.verifier.internal.explore.NodeTrials;
import dev.lagotto.verifier.internal.input.JavaText;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.UserFrames;
import java.util.ArrayList;
import java.util.List;

/** Reports the inputs that end in an internal error on a fresh node, once for each cause. */
public final class CrashingInputs {
    private CrashingInputs() {}

    public static List<Fault> of(NodeTrials node, List<FreshPass.Cause> causes) {
        List<Fault> faults = new ArrayList<>();
        for (FreshPass.Cause cause : causes) {
            int input = cause.inputs().nextSetBit(0);
            // Fresh nodes must keep crashing, before the input is blamed.
            node.trials.fresh().narrowed(input, 0, 16);
            faults.add(cause.first().isUnsupported() ? unsupported(node, cause, input) : crashing(node, cause, input));
        }
        return faults;
    }

    private static Fault unsupported(NodeTrials node, FreshPass.Cause cause, int input) {
        UnsupportedInputs inputs = new UnsupportedInputs(node.inputs, cause.inputs());
        return new Fault(
                Check.TOTAL,
                "no specialization takes " + inputs.summary() + ", such as " + node.subject.show(input),
                details(node, cause, input)
                        + "\n\nAdd a specialization or a @Fallback. If that is as intended, put them out of scope:"
                        + inputs.exclusions());
    }

    private static Fault crashing(NodeTrials node, FreshPass.Cause cause, int input) {
        Crash crash = cause.first();
        int others = cause.inputs().cardinality() - 1;
        String allowance = crash.error() instanceof RuntimeException && !isTruffles(crash)
                ? "\n\nA guest exception extends AbstractTruffleException. If callers expect this one all the same:\n"
                        + "  .allowingException(" + JavaText.type(crash.error().getClass()) + ".class)"
                : "";
        return new Fault(
                Check.TOTAL,
                node.subject.show(input) + " " + crash.describe() + " on a fresh node"
                        + (others == 0 ? "" : ", like " + Numbers.count(others, "other input")),
                details(node, cause, input) + allowance + threadAdvice(node, others));
    }

    /** A node that no input can run may lack something that only the test's own thread has. */
    private static String threadAdvice(NodeTrials node, int others) {
        return others > 0 && others + 1 == node.inputs.size() && !node.settings.onCallingThread
                ? "\n\nThe node runs on a thread of its own. If it needs the test's thread locals:\n  .onCallingThread()"
                : "";
    }

    /** No caller expects what generated code throws. */
    private static boolean isTruffles(Crash crash) {
        StackTraceElement[] frames = crash.error().getStackTrace();
        return Explanations.isWrongInlineTarget(crash)
                || (frames.length > 0 && UserFrames.isGenerated(frames[0].getClassName()));
    }

    private static String details(NodeTrials node, FreshPass.Cause cause, int input) {
        return Explanations.of(cause.first()).stripLeading() + Regression.of(node, new int[] {input}, "verify");
    }
}
