package dev.lagotto.compilation;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Values;
import dev.lagotto.verifier.ValueSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The arguments of one call. */
final class Input implements Step {
    private static final int MOST_COMBINATIONS = 10_000;

    private final List<Supplier<@Nullable Object>> arguments;

    private Input(List<Supplier<@Nullable Object>> arguments) {
        this.arguments = arguments;
    }

    /** One input for each combination of the values in the arguments that are sets. */
    static List<Input> of(@Nullable Object @Nullable [] arguments) {
        if (arguments == null) {
            throw new MisuseException("The argument array is null; to pass one null, write (Object) null");
        }
        List<Input> inputs = List.of(new Input(List.of()));
        for (Object argument : arguments) {
            int choices = argument instanceof ValueSet set ? set.size() : 1;
            if (choices == 0 || (long) choices * inputs.size() > MOST_COMBINATIONS) {
                throw new MisuseException(
                        "The value sets of one input must combine to between 1 and " + MOST_COMBINATIONS + " calls");
            }
            List<Input> longer = new ArrayList<>();
            for (Input input : inputs) {
                for (int i = 0; i < choices; i++) {
                    int index = i;
                    longer.add(input.followedBy(() -> argument instanceof ValueSet set ? set.get(index) : argument));
                }
            }
            inputs = longer;
        }
        return inputs;
    }

    private Input followedBy(Supplier<@Nullable Object> argument) {
        List<Supplier<@Nullable Object>> all = new ArrayList<>(arguments);
        all.add(argument);
        return new Input(all);
    }

    /** A new array, since a callee may write to it. */
    @Nullable
    Object[] arguments() {
        return arguments.stream().map(Supplier::get).toArray();
    }

    @Override
    public void take(Subject subject, int round, int rounds) {
        subject.call(this);
    }

    @Override
    public String toString() {
        return Arrays.stream(arguments())
                .map(Values::describe)
                .collect(Collectors.joining(", ", "the call with (", ")"));
    }
}
