package dev.lagotto.verifier.internal.guest.state;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.dsl.GeneratedBy;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.internal.reflect.Reflection;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The fields of a node, a profile or a cache entry. */
final class FieldLayout extends Layout {
    private static final Pattern STATE_WORD = Pattern.compile("(.*_)?state_\\d+_");

    /** A hand-written number that has passed this is taken for a counter. */
    private static final int LARGEST_LEVEL = 16;

    private static final ClassValue<FieldLayout> LAYOUTS = new ClassValue<>() {
        @Override
        protected FieldLayout computeValue(Class<?> type) {
            return new FieldLayout(type);
        }
    };

    private enum Role {
        STATE_WORD,
        /** A flag or a small number that code may branch on. */
        LEVEL,
        REFERENCE,
        /** Put back, but no mark of a new state: a cached number, a counter, the parent. */
        SILENT
    }

    private record Slot(Field field, Role role, boolean isPrimitive) {
        @Nullable
        Object get(Object holder) {
            try {
                return field.get(holder);
            } catch (IllegalAccessException e) {
                throw new LinkageError(field + " was made accessible", e);
            }
        }

        void set(Object holder, @Nullable Object value) {
            try {
                field.set(holder, value);
            } catch (IllegalAccessException e) {
                throw new LinkageError(field + " was made accessible", e);
            }
        }

        boolean holds(Object holder, @Nullable Object value) {
            return isPrimitive ? Objects.equals(get(holder), value) : get(holder) == value;
        }
    }

    private final Slot[] mutable;
    private final Slot[] telling;

    /** Whether a class of the Truffle runtime, whose fields are none of the language's, may hold children. */
    private boolean hidesChildren;

    static FieldLayout of(Class<?> type) {
        return LAYOUTS.get(type);
    }

    private FieldLayout(Class<?> type) {
        List<Slot> slots = new ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            if (owner.getName().startsWith("com.oracle.truffle.runtime.")) {
                hidesChildren = true;
            } else if (!owner.getName().startsWith("java.") && owner != TruffleLanguage.class) {
                for (Field field : owner.getDeclaredFields()) {
                    if (isState(field)) {
                        slots.add(new Slot(
                                Reflection.opened(field),
                                roleOf(field),
                                field.getType().isPrimitive()));
                    }
                }
            }
        }
        mutable = slots.stream()
                .filter(slot -> !Modifier.isFinal(slot.field.getModifiers()))
                .toArray(Slot[]::new);
        telling = slots.stream().filter(slot -> slot.role != Role.SILENT).toArray(Slot[]::new);
    }

    /** Agents add synthetic fields, and a root's own fields tie it to its engine. */
    private static boolean isState(Field field) {
        Class<?> owner = field.getDeclaringClass();
        if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) {
            return false;
        } else if (owner.isAssignableFrom(RootNode.class)) {
            return field.getType() == Node.class;
        }
        return !field.getType().isPrimitive() || !Modifier.isFinal(field.getModifiers());
    }

    private static Role roleOf(Field field) {
        Class<?> owner = field.getDeclaringClass();
        // Truffle's border to the host specializes on the class of every argument.
        if (owner == Node.class || (field.getType().isPrimitive() && isPolyglot(owner))) {
            return Role.SILENT;
        } else if (!field.getType().isPrimitive()) {
            return Role.REFERENCE;
        } else if (field.getType() == boolean.class || field.getType() == byte.class) {
            return Role.LEVEL;
        } else if (STATE_WORD.matcher(field.getName()).matches()) {
            return Role.STATE_WORD;
        }
        boolean handWritten = !owner.isAnnotationPresent(GeneratedBy.class);
        return handWritten && field.isAnnotationPresent(CompilationFinal.class) ? Role.LEVEL : Role.SILENT;
    }

    private static boolean isPolyglot(Class<?> type) {
        return type.getName().startsWith("com.oracle.truffle.polyglot.");
    }

    @Override
    Object copy(Object holder) {
        @Nullable Object[] values = new Object[mutable.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = mutable[i].get(holder);
        }
        return values;
    }

    @Override
    boolean differs(Object holder, Object copy) {
        Object[] values = (Object[]) copy;
        for (int i = 0; i < values.length; i++) {
            if (!mutable[i].holds(holder, values[i])) {
                return true;
            }
        }
        return false;
    }

    @Override
    void restore(Object holder, Object copy) {
        Object[] values = (Object[]) copy;
        for (int i = 0; i < values.length; i++) {
            if (!mutable[i].holds(holder, values[i])) {
                mutable[i].set(holder, values[i]);
            }
        }
    }

    @Override
    void describe(Object holder, Parts parts) {
        for (int i = 0; i < telling.length; i++) {
            Object value = telling[i].get(holder);
            if (value == null) {
                continue;
            }
            if (telling[i].role == Role.REFERENCE) {
                parts.reference(i, value);
            } else if (telling[i].role == Role.STATE_WORD) {
                parts.stateWord(i, ((Number) value).longValue());
            } else {
                parts.trait(i, value instanceof Integer level ? Math.min(level, LARGEST_LEVEL) : value.hashCode());
            }
        }
        if (holder instanceof RootNode root) {
            parts.reference(-1, root.getFrameDescriptor());
        } else if (hidesChildren && holder instanceof Node node) {
            int key = 0;
            for (Node child : node.getChildren()) {
                parts.reference(--key, child);
            }
        }
    }

    @Override
    List<Runnable> bitClearers(Object holder) {
        List<Runnable> clearers = new ArrayList<>();
        for (Slot slot : mutable) {
            if (slot.role == Role.STATE_WORD && slot.get(holder) instanceof Integer bits) {
                for (int rest = bits; rest != 0; rest &= rest - 1) {
                    int without = bits & ~Integer.lowestOneBit(rest);
                    clearers.add(() -> slot.set(holder, without));
                }
            }
        }
        return clearers;
    }

    boolean isSpecialized(Object holder) {
        return Arrays.stream(mutable).anyMatch(slot -> hasBits(slot, holder));
    }

    /** Makes a generated node or cache entry specialize anew. */
    void forgetSpecializations(Object holder) {
        for (Slot slot : mutable) {
            if (hasBits(slot, holder)) {
                slot.set(holder, 0);
            } else if (!slot.isPrimitive && slot.field.getName().endsWith("_cache")) {
                slot.set(holder, null);
            }
        }
    }

    private static boolean hasBits(Slot slot, Object holder) {
        return slot.role == Role.STATE_WORD && slot.get(holder) instanceof Integer bits && bits != 0;
    }
}
