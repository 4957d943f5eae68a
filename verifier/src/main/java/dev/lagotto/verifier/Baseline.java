package dev.lagotto.verifier;

import dev.lagotto.introspection.MisuseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** What each input does to a fresh node. Every other outcome is compared with this. */
final class Baseline {
    /** The inputs that do not crash a fresh node. Only these are tried in other states. */
    final IntList usable = new IntList();

    /** The usable inputs, grouped by the shape in which they leave a fresh node. */
    final List<IntList> kinds = new ArrayList<>();

    final Map<Integer, Crash> crashes = new LinkedHashMap<>();

    private final Object[][] expected;
    private final int[] kindOf;
    private final Map<String, Crash> distinctCrashes = new HashMap<>();

    Baseline(int inputs, int contexts) {
        expected = new Object[contexts][inputs];
        kindOf = new int[inputs];
    }

    void measure(Rig rig) {
        rig.learner.learnFromTwin(rig.fresh(), new int[0]);
        for (int context = 0; context < expected.length; context++) {
            // Two whole passes, so that an input that spoils another's answer for good is noticed too.
            for (int input = 0; input < kindOf.length; input++) {
                Object outcome = new Specimen(rig, context).call(input, rig.call);
                expected[context][input] = outcome instanceof Crash crash ? withoutDuplicate(crash) : outcome;
            }
            Map<Long, Integer> kindByShape = new HashMap<>();
            for (int input = 0; input < kindOf.length; input++) {
                Specimen specimen = new Specimen(rig, context);
                settle(rig, input, context, specimen.call(input, rig.call));
                if (context == 0 && !crashes.containsKey(input)) {
                    rig.read(specimen);
                    if (rig.reader.sawUnknown && !kindByShape.containsKey(rig.reader.shape)) {
                        rig.learner.learnFromTwin(specimen, new int[] {input});
                        rig.read(specimen);
                    }
                    sort(input, kindByShape, rig.reader.shape);
                }
            }
        }
    }

    /** Stack traces are large, and a million inputs may fail alike. */
    private Crash withoutDuplicate(Crash crash) {
        String cause = crash.error().getClass().getName() + (crash.isUnsupported() ? "" : crash.frame());
        Crash first = distinctCrashes.putIfAbsent(cause, crash);
        return first == null ? crash : first;
    }

    private void settle(Rig rig, int input, int context, Object second) {
        Object first = expected[context][input];
        if (first instanceof Crash crash && second instanceof Crash) {
            if (context == 0) {
                crashes.put(input, crash);
            } else {
                expected[context][input] = expected[0][input];
            }
            return;
        }
        Object expectation = rig.outcomes.expectation(first, second);
        if (expectation == null) {
            throw unrepeatable(rig, input, first, second);
        }
        expected[context][input] = expectation;
    }

    private void sort(int input, Map<Long, Integer> kindByShape, long shape) {
        if (kindByShape.putIfAbsent(shape, kinds.size()) == null) {
            kinds.add(new IntList());
        }
        kindOf[input] = kindByShape.getOrDefault(shape, 0);
        kinds.get(kindOf[input]).add(input);
        usable.add(input);
    }

    /** Makes sure that fresh nodes still answer as they did, before a difference is blamed on the node's history. */
    void confirm(Rig rig, int input) {
        for (int context = 0; context < expected.length; context++) {
            Object first = expected[context][input];
            for (int run = 0; run < 16; run++) {
                Object outcome = new Specimen(rig, context).call(input, rig.call);
                boolean same = outcome instanceof Crash
                        ? first instanceof Crash || context > 0
                        : rig.outcomes.matches(first, outcome);
                if (!same) {
                    throw unrepeatable(rig, input, first, outcome);
                }
            }
        }
    }

    private static MisuseException unrepeatable(Rig rig, int input, Object first, Object second) {
        return new MisuseException("Two fresh nodes answered " + JavaText.show(rig.inputs, input) + " differently: "
                + Outcomes.describe(first) + ", then " + Outcomes.describe(second) + ". No answer can be checked"
                + " against that.\nIf the node mutates an argument, pass it as ValueSet.fresh(() -> ...). If the two"
                + " answers mean the same, use comparingWith(...). Otherwise look for state outside the node, such as a"
                + " static field or a child that all nodes share.");
    }

    Object expected(int input, int context) {
        return expected[context][input];
    }

    int kindOf(int input) {
        return kindOf[input];
    }

    /** A random input, with rare kinds as likely as common ones. */
    int pick(SplittableRandom random) {
        return kinds.get(random.nextInt(kinds.size())).any(random);
    }

    /** An input that differs from the given one in at most one argument: what an inline cache may mistake for it. */
    int pickNear(int input, Rig rig) {
        int neighbour = rig.inputs.neighbour(input, rig.random);
        return expected[0][neighbour] instanceof Crash ? input : neighbour;
    }
}
