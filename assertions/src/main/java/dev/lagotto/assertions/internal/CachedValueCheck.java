package dev.lagotto.assertions.internal;

import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.introspection.internal.text.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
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
        if (inAllEntries) {
            return Arrays.deepEquals(expected.toArray(), actual.toArray()) == wanted;
        }
        for (Object value : actual) {
            if (Objects.deepEquals(expected.get(0), value)) {
                return wanted;
            }
        }
        return !wanted;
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
        if (wanted) {
            findLookAlike(actual, findings);
            findings.compare(show(actual), show(expected));
        }
    }

    private void findLookAlike(List<@Nullable Object> actual, Findings findings) {
        for (Object wish : expected) {
            for (Object value : actual) {
                if (wish != null && value != null && !Objects.deepEquals(wish, value) && lookAlike(wish, value)) {
                    findings.add("the cached " + Values.describe(value) + " is "
                            + (wish.getClass() == value.getClass()
                                    ? "another " + value.getClass().getName() + " that does not equal the expected one"
                                    : "a " + value.getClass().getName() + ", not a "
                                            + wish.getClass().getName()));
                    return;
                }
            }
        }
    }

    private static boolean lookAlike(Object one, Object other) {
        if (one instanceof Number a && other instanceof Number b) {
            return a.getClass() != b.getClass() && a.doubleValue() == b.doubleValue();
        }
        return Values.describe(one)
                .replace("\"", "")
                .equals(Values.describe(other).replace("\"", ""));
    }

    private String show(List<@Nullable Object> values) {
        StringJoiner text = inAllEntries ? new StringJoiner(", ", "[", "]") : new StringJoiner(", ");
        for (Object value : values) {
            text.add(Values.describe(value));
        }
        return text.toString();
    }
}
