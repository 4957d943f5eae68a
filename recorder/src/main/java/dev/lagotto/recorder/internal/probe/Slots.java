package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.nodes.Node;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * One place for each node in which to keep its cells. An agent that comes before Truffle adds a field to {@link Node}.
 * A loaded class can get no field, so otherwise a weak map stands in.
 */
public final class Slots {
    /** The name of the added field. */
    public static final String FIELD_NAME = "lagotto$slot";

    private static final @Nullable Field FIELD = field();
    private static final WeakNodeMap STAND_IN = new WeakNodeMap();
    private static final WeakNodeMap COPIES = new WeakNodeMap();

    private Slots() {}

    static @Nullable Object get(Node node) {
        try {
            return FIELD == null ? STAND_IN.get(node) : FIELD.get(node);
        } catch (IllegalAccessException e) {
            throw new LinkageError("the slot is public", e);
        }
    }

    static void set(Node node, Object slot) {
        if (FIELD == null) {
            STAND_IN.put(node, slot);
        } else {
            write(FIELD, node, slot);
        }
    }

    /** A copy has the state of its original, but must not share its cells. */
    static void copied(Node copy) {
        if (FIELD != null && get(copy) != null) {
            write(FIELD, copy, null);
            COPIES.put(copy, true);
        }
    }

    static boolean isCopy(Node node) {
        return COPIES.get(node) != null;
    }

    private static void write(Field field, Node node, @Nullable Object slot) {
        try {
            field.set(node, slot);
        } catch (IllegalAccessException e) {
            throw new LinkageError("the slot is public", e);
        }
    }

    private static @Nullable Field field() {
        try {
            Field field = Node.class.getField(FIELD_NAME);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            return null;
        }
    }
}
