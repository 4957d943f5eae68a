package dev.lagotto.verifier.internal.state;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.lagotto.introspection.internal.catalog.Members;
import dev.lagotto.introspection.internal.reflect.ChildFields;
import dev.lagotto.verifier.internal.foreign.ForeignLibrary;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** A field of a node, or of an object that a node holds, and how much of it counts as state. */
public final class StateField {
    enum Kind {
        /** A word of state bits. */
        BITS,
        BOOLEAN,
        WHOLE,
        FRACTION,
        CHILD,
        REFERENCE
    }

    /** How much of a field counts. */
    public enum Weight {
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

    Weight weight = Weight.EXACT;

    private final boolean isGenerated;
    private final Field field;

    StateField(Field field, GeneratedFields generated, long id) {
        this.field = field;
        this.id = id;
        this.isGenerated = generated.isGenerated(field.getDeclaringClass());
        Class<?> type = field.getType();
        if (type == boolean.class) {
            kind = Kind.BOOLEAN;
        } else if (type == double.class || type == float.class) {
            kind = Kind.FRACTION;
        } else if (type.isPrimitive()) {
            kind = isGenerated && generated.holdsStateBits(field) ? Kind.BITS : Kind.WHOLE;
        } else {
            kind = ChildFields.isOne(field) ? Kind.CHILD : Kind.REFERENCE;
        }
        isConstant = isGenerated || kind == Kind.CHILD || field.isAnnotationPresent(CompilationFinal.class);
    }

    public Weight weight() {
        return weight;
    }

    /** Lets the field count for less, unless it is structure. Returns whether that changed anything. */
    public boolean discount(Weight less) {
        boolean changes = kind != Kind.BITS && kind != Kind.CHILD && weight != less;
        weight = changes ? less : weight;
        return changes;
    }

    public boolean isFinal() {
        return Modifier.isFinal(field.getModifiers());
    }

    /** Whether the node's author keeps it, and it is more than noise. */
    public boolean isUsers() {
        String owner = field.getDeclaringClass().getName();
        return !isGenerated
                && weight != Weight.IGNORED
                && !owner.startsWith("com.oracle.truffle.api.")
                && field.getDeclaringClass() != ForeignLibrary.class;
    }

    long primitive(Object owner) {
        try {
            if (kind == Kind.BOOLEAN) {
                return field.getBoolean(owner) ? 1 : 0;
            }
            return kind == Kind.FRACTION ? Double.doubleToLongBits(field.getDouble(owner)) : field.getLong(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field + " was made accessible", e);
        }
    }

    @Nullable
    Object value(Object owner) {
        return Members.read(field, owner);
    }

    @Override
    public String toString() {
        return field.getDeclaringClass().getSimpleName() + "." + field.getName();
    }
}
