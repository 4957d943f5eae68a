package dev.lagotto.verifier.internal.guest.context;

import java.util.Arrays;
import java.util.List;

/** One function and its argument lists. */
public record Inputs(GuestFunction function, ArgumentLists lists) {
    public int size() {
        return lists.size();
    }

    /** Each argument as a guest program would write it. */
    public List<String> arguments(int input) {
        return Arrays.stream(lists.get(input)).map(Term::text).toList();
    }

    /** Such as "math.log with (1, None)". */
    public String describe(int input) {
        return function.title() + " with (" + String.join(", ", arguments(input)) + ")";
    }

    /** The line of a guest program that makes this call. */
    public String call(int input) {
        return function.call(arguments(input));
    }

    public int arity(int input) {
        return lists.get(input).length;
    }
}
