package dev.lagotto.assertions.internal;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.introspection.internal.text.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses arguments that would make a check meaningless. */
public final class Arguments {
    private Arguments() {}

    /** The value, which must not be null. */
    public static <T> T required(@Nullable T value, String what) {
        if (value == null) {
            throw new MisuseException(what + " is null; pass one that is not");
        }
        return value;
    }

    public static List<String> names(@Nullable String @Nullable [] names) {
        List<String> copy = new ArrayList<>();
        for (String name : required(names, "the specialization name")) {
            copy.add(name(name));
        }
        return copy;
    }

    public static List<String> someNames(@Nullable String @Nullable [] names) {
        List<String> copy = names(names);
        if (copy.isEmpty()) {
            throw new MisuseException("no specialization is named, so there is nothing to check; name at least one");
        }
        return copy;
    }

    public static String name(@Nullable String name) {
        return required(name, "the specialization name");
    }

    public static void notNegative(long number, String what) {
        if (number < 0) {
            throw new MisuseException(what + " is " + number + "; pass 0 or more");
        }
    }

    @SuppressWarnings("ReferenceEquality")
    public static void notTheSame(NodeSnapshot earlier, NodeSnapshot later) {
        if (earlier == later) {
            throw new MisuseException("a snapshot never changes, so comparing it with itself shows nothing;"
                    + " check snapshot.retake() against it");
        }
    }

    public static void cachedParameter(SpecializationState specialization, String parameter) {
        List<String> known = specialization.cachedParameters();
        if (!known.contains(parameter)) {
            throw new MisuseException("no cached parameter " + parameter + " in " + specialization.name() + "; "
                    + Names.suggestion(parameter, known));
        }
    }
}
