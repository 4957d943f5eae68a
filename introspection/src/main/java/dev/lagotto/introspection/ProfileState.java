package dev.lagotto.introspection;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.profiles.InlinedBranchProfile;
import com.oracle.truffle.api.profiles.InlinedConditionProfile;
import com.oracle.truffle.api.profiles.InlinedCountingConditionProfile;
import com.oracle.truffle.api.profiles.InlinedLoopConditionProfile;
import com.oracle.truffle.api.profiles.InlinedProfile;
import org.jspecify.annotations.Nullable;

/**
 * What an inlined profile has seen. Only an optimizing runtime keeps this. Counts are left out, since they change with
 * every execution.
 */
public final class ProfileState {
    private static final String UNINITIALIZED = "uninitialized";
    private static final String GENERIC = "generic";
    private static final String ENTERED = "entered";
    private static final String TRUE = "only true";
    private static final String FALSE = "only false";
    private static final String BOTH = "true and false";

    /** The instance of each profile class that stands in when the runtime keeps no profiles. */
    private static final ClassValue<Object> DISABLED = new ClassValue<>() {
        @Override
        protected Object computeValue(Class<?> type) {
            try {
                return type.getMethod("getUncached").invoke(null);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(type + " has no uncached version", e);
            }
        }
    };

    private final String seen;

    private ProfileState(String seen) {
        this.seen = seen;
    }

    /** Null if the profile is disabled. */
    static @Nullable ProfileState read(InlinedProfile profile, Node target) {
        return DISABLED.get(profile.getClass()).equals(profile) ? null : new ProfileState(seen(profile, target));
    }

    private static String seen(InlinedProfile profile, Node target) {
        if (profile instanceof InlinedBranchProfile branch) {
            return branch.wasEntered(target) ? ENTERED : UNINITIALIZED;
        } else if (profile instanceof InlinedConditionProfile condition) {
            return outcomes(condition.wasTrue(target), condition.wasFalse(target));
        } else if (profile instanceof InlinedCountingConditionProfile condition) {
            return outcomes(condition.wasTrue(target), condition.wasFalse(target));
        } else if (profile instanceof InlinedLoopConditionProfile loop) {
            return outcomes(loop.wasTrue(target), loop.wasFalse(target));
        }
        // A value profile shows its state only as text: Name(STATE)@hash.
        String text = profile.toString(target);
        String state = text.substring(text.indexOf('(') + 1, text.lastIndexOf(')'));
        return state.equals("UNINITIALIZED") ? UNINITIALIZED : state.equals("GENERIC") ? GENERIC : state;
    }

    private static String outcomes(boolean wasTrue, boolean wasFalse) {
        if (wasTrue) {
            return wasFalse ? BOTH : TRUE;
        }
        return wasFalse ? FALSE : UNINITIALIZED;
    }

    /** {@return whether the profile has seen nothing} */
    public boolean isUninitialized() {
        return seen.equals(UNINITIALIZED);
    }

    /** {@return whether this is a branch profile that was entered} */
    public boolean wasEntered() {
        return seen.equals(ENTERED);
    }

    /** {@return whether this is a condition profile that has seen true} */
    public boolean wasTrue() {
        return seen.equals(TRUE) || seen.equals(BOTH);
    }

    /** {@return whether this is a condition profile that has seen false} */
    public boolean wasFalse() {
        return seen.equals(FALSE) || seen.equals(BOTH);
    }

    /** {@return whether this is a value or class profile that has seen more than one} */
    public boolean isGeneric() {
        return seen.equals(GENERIC);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ProfileState state && seen.equals(state.seen);
    }

    @Override
    public int hashCode() {
        return seen.hashCode();
    }

    /** What the profile has seen, such as {@code only true} or {@code generic}. */
    @Override
    public String toString() {
        return seen;
    }
}
