package dev.lagotto.verifier.internal.state;

import com.oracle.truffle.api.dsl.DSLSupport.SpecializationDataNode;
import com.oracle.truffle.api.dsl.GeneratedBy;
import dev.lagotto.verifier.internal.outcome.UserFrames;
import java.lang.reflect.Field;

/** Tells the fields that the DSL keeps from those that a node's author does. */
public interface GeneratedFields {
    /** Whether the DSL keeps a node's state in the fields of this class. */
    default boolean isGenerated(Class<?> type) {
        return SpecializationDataNode.class.isAssignableFrom(type)
                || type.isAnnotationPresent(GeneratedBy.class)
                || UserFrames.isGenerated(type.getName());
    }

    /** Whether an int field of a generated class holds state bits, and not a cached value or a profile's count. */
    default boolean holdsStateBits(Field field) {
        return field.getName().contains("state_");
    }
}
