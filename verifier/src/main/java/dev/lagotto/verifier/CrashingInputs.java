package dev.lagotto.verifier;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reports the inputs that end in an internal error on a fresh node, once for each place that throws. */
final class CrashingInputs {
    private CrashingInputs() {}

    static List<Fault> of(Rig rig) {
        List<Fault> faults = new ArrayList<>(UnsupportedInputs.of(rig));
        List<Crash> causes = new ArrayList<>();
        for (Map.Entry<Integer, Crash> entry : rig.baseline.crashes.entrySet()) {
            Crash crash = entry.getValue();
            if (!crash.isUnsupported() && causes.stream().noneMatch(crash::hasSameCauseAs)) {
                causes.add(crash);
                faults.add(fault(rig, entry.getKey(), crash));
            }
        }
        return faults;
    }

    private static Fault fault(Rig rig, int input, Crash crash) {
        long others = rig.baseline.crashes.values().stream()
                        .filter(crash::hasSameCauseAs)
                        .count()
                - 1;
        String allowance = crash.error() instanceof RuntimeException
                ? "\n\nA guest exception extends AbstractTruffleException. If callers expect this one all the same:\n"
                        + "  .allowingException(" + JavaText.type(crash.error().getClass()) + ".class)"
                : "";
        return new Fault(
                Check.TOTAL,
                JavaText.show(rig.inputs, input) + " " + Outcomes.describe(crash) + " on a fresh node"
                        + (others == 0 ? "" : ", like " + JavaText.count(others, "other input")),
                details(rig, input) + allowance);
    }

    static String details(Rig rig, int input) {
        rig.baseline.confirm(rig, input);
        // The first of its kind has a stack trace for certain, but an unsupported input has values of its own.
        Crash crash = (Crash) rig.baseline.expected(input, 0);
        if (crash.isUnsupported() && rig.fresh().take(input) instanceof Crash own) {
            crash = own;
        }
        return crash.describe() + "\n\n" + Regression.of(rig, new int[] {input}, "verify");
    }
}
