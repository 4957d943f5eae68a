package dev.lagotto.verifier.internal.fault;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.ForeignValue;
import dev.lagotto.verifier.internal.input.Exclusion;
import dev.lagotto.verifier.internal.input.Inputs;
import dev.lagotto.verifier.internal.input.JavaText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sorts the inputs that no specialization of a node takes by the types that are to blame, with a line to exclude each. */
final class UnsupportedInputs {
    private static final int MOST_SINGLE_INPUTS = 3;

    private final Inputs inputs;
    private final BitSet unsupported;
    private final BitSet left = new BitSet();
    private final List<String> names = new ArrayList<>();
    private final StringBuilder lines = new StringBuilder();

    /** Inputs that have something in common. */
    private record Group(String name, String exclusion, BitSet inputs) {}

    UnsupportedInputs(Inputs inputs, BitSet unsupported) {
        this.inputs = inputs;
        this.unsupported = unsupported;
        left.or(unsupported);
        group();
    }

    /** Words to follow "no specialization takes". */
    String summary() {
        return names.size() == 1 && !names.get(0).isEmpty()
                ? names.get(0)
                : Numbers.count(unsupported.cardinality()) + " of the " + Numbers.count(inputs.size(), "input");
    }

    /** Each after a line break. */
    String exclusions() {
        return lines.toString();
    }

    private void group() {
        Map<Object, Group> byType = new LinkedHashMap<>();
        Map<Object, Group> byForeignValue = new LinkedHashMap<>();
        Map<Object, Group> byArgument = new LinkedHashMap<>();
        Map<Object, Group> byCombination = new LinkedHashMap<>();
        for (int input = 0; input < inputs.size(); input++) {
            List<Class<?>> types = new ArrayList<>();
            for (Object value : inputs.sample(input)) {
                Class<?> type = Exclusion.typeOf(value);
                int argument = types.size();
                types.add(type);
                byType.computeIfAbsent(type, key -> group(name(type) + " arguments", "excludingType(", List.of(type)))
                        .inputs
                        .set(input);
                if (value instanceof ForeignValue) {
                    // Each stands for a type of another language.
                    byForeignValue
                            .computeIfAbsent(value, UnsupportedInputs::foreign)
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
        for (Map<Object, Group> groups : List.of(byType, byForeignValue, byArgument, byCombination)) {
            groups.values().stream().filter(this::isAllUnsupported).forEach(group -> add(group, group.exclusion));
        }
        // What is left fails only for some values of its types.
        for (Group combination : byCombination.values()) {
            String exact = singleExclusions(combination);
            add(
                    new Group("", "", combination.inputs),
                    exact != null ? exact : combination.exclusion + " // more than needed: see excludingWhere");
        }
    }

    private static Group foreign(Object value) {
        return new Group(
                JavaText.describe(value) + " as an argument",
                ".excludingValue(" + JavaText.literal(value) + ")",
                new BitSet());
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

    private void add(Group group, String exclusion) {
        if (group.inputs.intersects(left)) {
            left.andNot(group.inputs);
            names.add(group.name);
            lines.append("\n  ").append(exclusion);
        }
    }

    private @Nullable String singleExclusions(Group combination) {
        int[] failing = combination.inputs.stream()
                .filter(left::get)
                .limit(MOST_SINGLE_INPUTS + 1)
                .toArray();
        StringJoiner all = new StringJoiner("\n  ");
        for (int input : failing) {
            StringJoiner line = new StringJoiner(", ", ".excludingInput(", ")");
            for (Object value : inputs.given(input)) {
                String literal = JavaText.literal(value);
                if (literal == null) {
                    return null;
                }
                line.add(literal);
            }
            all.add(line.toString());
        }
        return failing.length > MOST_SINGLE_INPUTS ? null : all.toString();
    }
}
