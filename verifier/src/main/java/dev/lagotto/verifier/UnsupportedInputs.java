package dev.lagotto.verifier;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reports the inputs that no specialization takes, once for each type of argument that is to blame. */
final class UnsupportedInputs {
    private static final int MOST_SINGLE_INPUTS = 3;

    private final Rig rig;
    private final BitSet unsupported = new BitSet();
    private final BitSet unreported = new BitSet();
    private final List<Fault> faults = new ArrayList<>();

    /** Inputs that have something in common. */
    private record Group(String name, String exclusion, BitSet inputs) {}

    private UnsupportedInputs(Rig rig) {
        this.rig = rig;
    }

    static List<Fault> of(Rig rig) {
        UnsupportedInputs report = new UnsupportedInputs(rig);
        for (Map.Entry<Integer, Crash> crash : rig.baseline.crashes.entrySet()) {
            report.unsupported.set(crash.getKey(), crash.getValue().isUnsupported());
        }
        if (!report.unsupported.isEmpty()) {
            report.unreported.or(report.unsupported);
            report.group();
        }
        return report.faults;
    }

    private void group() {
        Map<Object, Group> byType = new LinkedHashMap<>();
        Map<Object, Group> byForeignValue = new LinkedHashMap<>();
        Map<Object, Group> byArgument = new LinkedHashMap<>();
        Map<Object, Group> byCombination = new LinkedHashMap<>();
        for (int input = 0; input < rig.inputs.size(); input++) {
            List<Class<?>> types = new ArrayList<>();
            for (Object value : rig.inputs.arguments(input)) {
                Class<?> type = Exclusion.typeOf(value);
                int argument = types.size();
                types.add(type);
                byType.computeIfAbsent(type, key -> group(name(type) + " arguments", "excludingType(", List.of(type)))
                        .inputs
                        .set(input);
                if (value instanceof ForeignValue) {
                    // Each stands for a type of another language.
                    byForeignValue
                            .computeIfAbsent(
                                    value,
                                    key -> new Group(
                                            JavaText.describe(key) + " as an argument",
                                            ".excludingValue(" + JavaText.literal(key) + ")",
                                            new BitSet()))
                            .inputs
                            .set(input);
                }
                byArgument
                        .computeIfAbsent(
                                List.of(argument, type),
                                key -> group(
                                        name(type) + " as argument " + argument,
                                        "excludingArgumentType(" + argument + ", ",
                                        List.of(type)))
                        .inputs
                        .set(input);
            }
            byCombination
                    .computeIfAbsent(types, key -> group("", "excludingCombination(", types))
                    .inputs
                    .set(input);
        }
        for (Map<Object, Group> groups : List.of(byType, byForeignValue, byArgument)) {
            groups.values().stream().filter(this::isAllUnsupported).forEach(this::report);
        }
        // What is left fails only in some company. The type that fails most often answers for it.
        while (!unreported.isEmpty()) {
            Group type = Collections.max(byType.values(), Comparator.comparingDouble(this::shareLeft));
            reportInPart(type, byCombination.values());
        }
    }

    private static Group group(String name, String method, List<Class<?>> types) {
        String call = types.stream()
                .map(type -> JavaText.type(type) + ".class")
                .collect(Collectors.joining(", ", "." + method, ")"));
        return new Group(name, call, new BitSet());
    }

    private static String name(Class<?> type) {
        return type == Void.class ? "null" : type.getSimpleName();
    }

    private boolean isAllUnsupported(Group group) {
        return group.inputs.stream().allMatch(unsupported::get);
    }

    private double shareLeft(Group group) {
        return (double) left(group).length / group.inputs.cardinality();
    }

    private int[] left(Group group) {
        return group.inputs.stream().filter(unreported::get).toArray();
    }

    private void report(Group group) {
        report(group, group.name, "\n  " + group.exclusion);
    }

    private void reportInPart(Group type, Collection<Group> combinations) {
        StringBuilder lines = new StringBuilder();
        for (Group combination : combinations) {
            if (combination.inputs.intersects(type.inputs) && combination.inputs.intersects(unreported)) {
                String exact =
                        isAllUnsupported(combination) ? combination.exclusion : singleExclusions(left(combination));
                lines.append("\n  ")
                        .append(
                                exact != null
                                        ? exact
                                        : combination.exclusion + " // more than needed: see excludingWhere");
            }
        }
        report(
                type,
                left(type).length + " of the " + type.inputs.cardinality() + " inputs with " + type.name,
                lines.toString());
    }

    private void report(Group group, String what, String lines) {
        int[] failing = left(group);
        if (failing.length > 0) {
            unreported.andNot(group.inputs);
            faults.add(new Fault(
                    Check.TOTAL,
                    "no specialization takes " + what + ", such as " + JavaText.show(rig.inputs, failing[0]),
                    CrashingInputs.details(rig, failing[0]) + "\n\nIf that is as intended, put them out of scope:"
                            + lines));
        }
    }

    private @Nullable String singleExclusions(int[] inputs) {
        if (inputs.length > MOST_SINGLE_INPUTS) {
            return null;
        }
        StringJoiner lines = new StringJoiner("\n  ");
        for (int input : inputs) {
            StringJoiner line = new StringJoiner(", ", ".excludingInput(", ")");
            for (Object value : rig.inputs.given(input)) {
                String literal = JavaText.literal(value);
                if (literal == null) {
                    return null;
                }
                line.add(literal);
            }
            lines.add(line.toString());
        }
        return lines.toString();
    }
}
