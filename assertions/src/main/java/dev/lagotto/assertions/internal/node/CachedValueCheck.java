package dev.lagotto.assertions.internal.node;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.assertions.internal.Undecided;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.introspection.internal.text.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** What the live entries of a specialization hold in one cached parameter. */
public final class CachedValueCheck extends NodeCheck {
    private final boolean wanted;
    private final boolean inAllEntries;
    private final String name;
    private final String parameter;
    private final List<@Nullable Object> expected;

    private CachedValueCheck(
            boolean wanted, boolean inAllEntries, String name, String parameter, List<@Nullable Object> expected) {
        this.wanted = wanted;
        this.inAllEntries = inAllEntries;
        this.name = Arguments.name(name);
        this.parameter = Arguments.required(parameter, "the parameter name");
        this.expected = expected;
        for (Object value : expected) {
            if (value instanceof Value) {
                throw new MisuseException("a node never caches a polyglot Value, so it would equal no cached value;"
                        + " pass the object that the language uses, such as a Long or a TruffleString");
            }
        }
    }

    /** Some entry holds the value. */
    public static NodeCheck inAnyEntry(boolean wanted, String name, String parameter, @Nullable Object value) {
        return new CachedValueCheck(wanted, false, name, parameter, Collections.singletonList(value));
    }

    /** The entries hold exactly these values, the oldest first. */
    public static NodeCheck inOrder(boolean wanted, String name, String parameter, @Nullable Object[] values) {
        List<@Nullable Object> copy = new ArrayList<>(Arrays.asList(Arguments.required(values, "the array of values")));
        return new CachedValueCheck(wanted, true, name, parameter, copy);
    }

    @Override
    public boolean holds(NodeSnapshot node) {
        List<@Nullable Object> actual = cachedValues(node.specialization(name));
        boolean found = inAllEntries
                ? Arrays.deepEquals(expected.toArray(), actual.toArray())
                : hasEqual(actual, expected.get(0));
        if (!found && nearMiss(actual) != null) {
            throw new Undecided(explain(node));
        }
        return found == wanted;
    }

    private static boolean hasEqual(List<@Nullable Object> values, @Nullable Object wish) {
        for (Object value : values) {
            if (Objects.deepEquals(wish, value)) {
                return true;
            }
        }
        return false;
    }

    /** Why values that are not the expected ones may be what the test meant; null if they cannot be. */
    private @Nullable String nearMiss(List<@Nullable Object> actual) {
        if (inAllEntries && !LookAlikes.areAlike(expected, actual)) {
            return expected.size() == 1 && LookAlikes.areAlike(expected.get(0), actual)
                    ? "the expected values came as one array or collection; pass each as an argument"
                    : null;
        }
        for (int i = 0; i < actual.size(); i++) {
            Object wish = expected.get(inAllEntries ? i : 0);
            if (!Objects.deepEquals(wish, actual.get(i)) && LookAlikes.areAlike(wish, actual.get(i))) {
                return LookAlikes.difference(wish, actual.get(i));
            }
        }
        return null;
    }

    private List<@Nullable Object> cachedValues(SpecializationState specialization) {
        Arguments.cachedParameter(specialization, parameter);
        List<@Nullable Object> values = new ArrayList<>();
        for (int entry = 0; entry < specialization.instances(); entry++) {
            values.add(specialization.cachedValue(parameter, entry));
        }
        return values;
    }

    @Override
    public String expectation() {
        return to(wanted) + "have cached in " + name + ": " + parameter + " = " + show(expected);
    }

    @Override
    void find(NodeSnapshot node, Findings findings) {
        SpecializationState specialization = node.specialization(name);
        List<@Nullable Object> actual = cachedValues(specialization);
        if (actual.isEmpty()) {
            findings.add(specialization, "has no entry: it " + NodeText.state(node, specialization));
            return;
        }
        findings.add(specialization, "has " + parameter + " = " + show(actual));
        String nearMiss = nearMiss(actual);
        if (nearMiss != null) {
            findings.add(nearMiss);
        }
        if (wanted) {
            findings.compare(show(actual), show(expected));
        }
    }

    private String show(List<@Nullable Object> values) {
        StringJoiner text = inAllEntries ? new StringJoiner(", ", "[", "]") : new StringJoiner(", ");
        for (Object value : values) {
            text.add(Values.describe(value));
        }
        return text.toString();
    }
}
