package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.context.Inputs;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The inputs of one function that hang, exit or take too much. Each costs a second and an engine to find, so a value
 * that is the same argument of two of them is not tried there again.
 */
final class Exclusions {
    private record Argument(int arity, int position, String value) {}

    private final Inputs inputs;
    private final BitSet excluded = new BitSet();
    private final Set<Argument> suspected = new HashSet<>();
    private final List<String> descriptions = new ArrayList<>();

    Exclusions(Inputs inputs) {
        this.inputs = inputs;
    }

    synchronized boolean contains(int input) {
        return excluded.get(input);
    }

    synchronized int count() {
        return excluded.cardinality();
    }

    /** For an input that cost little to find. */
    synchronized void addAlone(int input, String reason) {
        excluded.set(input);
        descriptions.add(inputs.describe(input) + " " + reason);
    }

    synchronized void add(int input, String reason) {
        excluded.set(input);
        String description = inputs.describe(input) + " " + reason;
        for (Argument argument : argumentsOf(input)) {
            if (!suspected.add(argument)) {
                excludeAllWith(argument);
                description += ", so no input with " + argument.value + " as argument " + (argument.position + 1)
                        + " is tried";
                break;
            }
        }
        descriptions.add(description);
    }

    private void excludeAllWith(Argument argument) {
        for (int input = 0; input < inputs.size(); input++) {
            if (argumentsOf(input).contains(argument)) {
                excluded.set(input);
            }
        }
    }

    /** Last first, since a size or a count tends to come after what it applies to. */
    private List<Argument> argumentsOf(int input) {
        List<String> values = inputs.arguments(input);
        List<Argument> arguments = new ArrayList<>();
        for (int position = values.size() - 1; position >= 0; position--) {
            arguments.add(new Argument(values.size(), position, values.get(position)));
        }
        return arguments;
    }

    synchronized List<String> descriptions() {
        return List.copyOf(descriptions);
    }
}
