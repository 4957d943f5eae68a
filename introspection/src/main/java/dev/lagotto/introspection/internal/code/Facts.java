package dev.lagotto.introspection.internal.code;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the branches on every path to an instruction have established, as an immutable stack. */
final class Facts {
    static final Facts NONE = new Facts(null, null, false);

    private final @Nullable Facts rest;
    private final @Nullable Expression subject;

    /** Whether the subject is true, not zero, or not null. */
    private final boolean holds;

    private Facts(@Nullable Facts rest, @Nullable Expression subject, boolean holds) {
        this.rest = rest;
        this.subject = subject;
        this.holds = holds;
    }

    Facts and(Expression tested, boolean outcome) {
        return contains(tested, outcome) ? this : new Facts(this, tested, outcome);
    }

    /** Returns this very object if it has nothing that {@code other} lacks. */
    Facts sharedWith(Facts other) {
        if (equals(other) || rest == null || subject == null) {
            return this;
        }
        Facts shared = rest.sharedWith(other);
        if (!other.contains(subject, holds)) {
            return shared;
        }
        return shared.equals(rest) ? this : new Facts(shared, subject, holds);
    }

    /** The expressions known to have that outcome, the outermost test first. */
    List<Expression> subjects(boolean outcome) {
        List<Expression> subjects = new ArrayList<>();
        for (Facts fact = this; fact != null; fact = fact.rest) {
            if (fact.subject != null && fact.holds == outcome) {
                subjects.add(0, fact.subject);
            }
        }
        return subjects;
    }

    /** The fewest bits of a state word of which one must be set; 0 if nothing is known. */
    int someSet(Expression word) {
        int fewest = 0;
        for (Expression tested : subjects(true)) {
            int mask = maskOf(tested, word);
            if (mask != 0 && (fewest == 0 || Integer.bitCount(mask) < Integer.bitCount(fewest))) {
                fewest = mask;
            }
        }
        for (Expression tested : subjects(false)) {
            fewest &= ~maskOf(tested, word);
        }
        return fewest;
    }

    private static int maskOf(Expression tested, Expression word) {
        if (tested.equals(word)) {
            return -1;
        }
        return tested.step == Expression.Step.AND && tested.base().equals(word) ? tested.number : 0;
    }

    private boolean contains(Expression tested, boolean outcome) {
        for (Facts fact = this; fact != null; fact = fact.rest) {
            if (tested.equals(fact.subject) && fact.holds == outcome) {
                return true;
            }
        }
        return false;
    }
}
