package dev.lagotto.verifier;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.access.ChildFields;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A field of a node, or of an object that a node holds, and how much of it counts as state. */
final class StateField {
    enum Kind {
        /** A word of state bits. */
        BITS,
        BOOLEAN,
        WHOLE,
        FRACTION,
        CHILD,
        REFERENCE
    }

    enum Reading {
        EXACT,
        /** It counts calls, so only zero or not zero is state. */
        COUNTER,
        /** It differs between equal histories, as a serial number does. */
        IGNORED
    }

    final Kind kind;
    final long id;

    /** Whether compiled code depends on it, so that a change means a deoptimization. */
    final boolean isConstant;

    final boolean isGenerated;
    Reading reading = Reading.EXACT;
    private final Field field;

    private StateField(Field field, Subject subject, long id) {
        boolean generated = subject.isGenerated(field.getDeclaringClass());
        this.field = field;
        this.id = id;
        this.isGenerated = generated;
        Class<?> type = field.getType();
        if (type == boolean.class) {
            kind = Kind.BOOLEAN;
        } else if (type == double.class || type == float.class) {
            kind = Kind.FRACTION;
        } else if (type.isPrimitive()) {
            kind = generated && subject.holdsStateBits(field) ? Kind.BITS : Kind.WHOLE;
        } else {
            kind = ChildFields.isOne(field) ? Kind.CHILD : Kind.REFERENCE;
        }
        isConstant = generated || kind == Kind.CHILD || field.isAnnotationPresent(CompilationFinal.class);
    }

    /** The instance fields of a class, short of those that Node and the JDK declare. Notes packages that hide some. */
    static StateField[] of(Class<?> type, long classId, Subject subject, Set<String> closed) {
        List<StateField> fields = new ArrayList<>();
        for (Class<?> owner = type; owner != Node.class && !isJdk(owner); owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) {
                    continue;
                }
                if (!field.trySetAccessible()) {
                    if (Node.class.isAssignableFrom(owner) && owner.getModule() != Node.class.getModule()) {
                        closed.add(owner.getModule().getName() + "/" + owner.getPackageName());
                    }
                } else {
                    fields.add(new StateField(field, subject, StateReader.mix(classId, fields.size())));
                }
            }
        }
        return fields.toArray(new StateField[0]);
    }

    static boolean isJdk(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader == null || loader == ClassLoader.getPlatformClassLoader();
    }

    long primitive(Object owner) {
        try {
            if (kind == Kind.BOOLEAN) {
                return field.getBoolean(owner) ? 1 : 0;
            }
            return kind == Kind.FRACTION ? Double.doubleToLongBits(field.getDouble(owner)) : field.getLong(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    @Nullable
    Object reference(Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public String toString() {
        return field.getDeclaringClass().getSimpleName() + "." + field.getName();
    }
}
