package dev.lagotto.verifier.internal.outcome;

import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.strings.AbstractTruffleString;
import dev.lagotto.verifier.internal.input.Inputs;
import dev.lagotto.verifier.internal.input.PolyglotValues;
import dev.lagotto.verifier.internal.outcome.Content.Composite;
import dev.lagotto.verifier.internal.outcome.Content.Constant;
import dev.lagotto.verifier.internal.outcome.Content.Numeric;
import dev.lagotto.verifier.internal.outcome.Content.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Predicate;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Turns values into {@link Content}. A guest object must be captured inside its context. */
public final class Capture {
    private static final int MOST_PARTS = 3 * Parts.MOST_ELEMENTS;

    /** Deeper parts are listed after the value, so that no recursion over content gets long. */
    private static final int MOST_LEVELS = 64;

    /** An object of up to this many parts counts the same whether it is there twice or has a twin. */
    private static final int MOST_PARTS_TO_REPEAT = 1000;

    private final @Nullable Predicate<Object> isGiven;
    private long partsRead;
    private boolean cutShort;

    private Capture(@Nullable Predicate<Object> isGiven) {
        this.isGiven = isGiven;
    }

    /** Its content refers to no captured object, and so outlives a context. */
    public static Capture detached() {
        return new Capture(null);
    }

    /** Its content also keeps the user's own values and objects that only {@code equals} tells apart. */
    public static Capture keeping(Predicate<Object> isGiven) {
        return new Capture(isGiven);
    }

    public Content of(@Nullable Object value) {
        Content plain = plain(value);
        if (plain != null) {
            return plain;
        }
        return value instanceof Value polyglot ? PolyglotValues.inside(polyglot, this::of) : new Walk().whole(value);
    }

    /** The guest's name for the type of a value, or nothing. */
    public static String guestType(Object value) {
        try {
            return value instanceof TruffleObject ? InteropParts.guestType(value) : "";
        } catch (InteropException | RuntimeException | AssertionError unnamed) {
            return "";
        }
    }

    /** A measure of the work done so far. */
    public long partsRead() {
        return partsRead;
    }

    /** Whether some value was too large to read whole. */
    public boolean wasCutShort() {
        return cutShort;
    }

    private static @Nullable Content plain(@Nullable Object value) {
        if (value instanceof Number number && Inputs.isPlain(number)) {
            return new Numeric(number);
        } else if (value instanceof String || value instanceof Character || value instanceof AbstractTruffleString) {
            return new Text(value.toString());
        } else if (value == null || value instanceof Boolean || value instanceof Class) {
            return new Constant(value);
        } else if (value instanceof TruffleObject) {
            return null;
        }
        return value instanceof CharSequence
                ? new Text(value.toString())
                : value instanceof Enum ? new Constant(value) : null;
    }

    /** One value, from the top down. */
    private final class Walk {
        private final IdentityHashMap<Object, Seen> seen = new IdentityHashMap<>();
        private final Queue<Object> deferred = new ArrayDeque<>();
        private int parts;

        /** An object that was met before. It has no content while it is being read, or if it is large. */
        private record Seen(String mark, @Nullable Content content, int parts) {}

        Content whole(@Nullable Object value) {
            List<Content> pieces = new ArrayList<>(List.of(capture(value, 0)));
            while (!deferred.isEmpty()) {
                pieces.add(capture(deferred.remove(), 0));
            }
            partsRead += parts;
            return pieces.size() == 1 ? pieces.get(0) : new Composite("a deep value in pieces ", List.of(), pieces);
        }

        private Content capture(@Nullable Object value, int level) {
            parts++;
            Content plain = plain(value);
            if (plain != null || value == null) {
                return plain == null ? Content.NULL : plain;
            }
            Seen earlier = seen.get(value);
            if (earlier != null) {
                parts += earlier.parts;
                return earlier.content != null ? earlier.content : mark(earlier.mark);
            } else if (parts > MOST_PARTS) {
                cutShort = true;
                return new Composite("more", List.of(), List.of(), null, true);
            } else if (level == MOST_LEVELS) {
                deferred.add(value);
                return mark("<next piece>");
            }
            int before = parts;
            seen.put(value, new Seen("<cycle to level " + level + ">", null, 0));
            Content content = read(value, level);
            boolean small = parts - before <= MOST_PARTS_TO_REPEAT;
            seen.put(
                    value,
                    small ? new Seen("", content, parts - before) : new Seen("<part " + before + " again>", null, 0));
            return content;
        }

        private Content read(Object value, int level) {
            Parts own = value instanceof Parts given ? given : null;
            if (value instanceof TruffleObject) {
                try {
                    InteropParts interop = new InteropParts(value);
                    Object unboxed = interop.unboxed();
                    if (unboxed != null) {
                        return capture(unboxed, level);
                    }
                    own = interop.parts();
                } catch (InteropException | RuntimeException | AssertionError brokenExport) {
                    // Its fields still tell what it holds.
                }
                if (own == null && value instanceof Enum) {
                    return new Constant(value);
                }
            }
            return composite(value, own == null ? JavaParts.of(value) : own, level);
        }

        private Content composite(Object value, Parts own, int level) {
            List<Content> contents = new ArrayList<>(own.values.size());
            for (Object part : own.values) {
                contents.add(capture(part, level + 1));
            }
            if (own.unordered) {
                contents = Ordering.sorted(contents);
            }
            cutShort |= own.unread && own.values.size() >= Parts.MOST_ELEMENTS;
            return new Composite(own.type, own.labels, contents, keeps(value, own) ? value : null, own.unread);
        }

        private boolean keeps(Object value, Parts own) {
            boolean isContainer = value instanceof Parts
                    || value instanceof Collection
                    || value instanceof Map
                    || value instanceof Map.Entry
                    || own.type.equals(Parts.ARRAY);
            if (isGiven == null || isContainer) {
                return false;
            }
            InstanceFields type = InstanceFields.of(value.getClass());
            return own.values.isEmpty()
                    || own.needsIdentity
                    || isGiven.test(value)
                    || (type.overrides("equals") && !type.isJdk());
        }

        private static Content mark(String text) {
            return new Composite(text, List.of(), List.of());
        }
    }
}
