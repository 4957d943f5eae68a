package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.nodes.Node;
import java.lang.reflect.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The child field in which one class of parent was seen to hold a class of node. One load from it shows that a node is
 * still in its tree, where a walk over the parent's children would cost more than the snapshot.
 */
final class UsualHolder {
    private final Class<?> parentClass;
    private final Fields field;

    private UsualHolder(Class<?> parentClass, Fields field) {
        this.parentClass = parentClass;
        this.field = field;
    }

    @SuppressWarnings("ReferenceEquality")
    static @Nullable UsualHolder of(Node parent, Node node) {
        // The node's class keeps the result, which must not keep another loader alive.
        if (parent.getClass().getClassLoader() != node.getClass().getClassLoader()) {
            return null;
        }
        for (Field field : ChildFields.of(parent.getClass())) {
            if (field.trySetAccessible() && new ReflectedFields(List.of(field)).get(0, parent) == node) {
                return new UsualHolder(parent.getClass(), FieldsGenerator.generate(List.of(field)));
            }
        }
        return null;
    }

    /** False proves nothing. */
    @SuppressWarnings("ReferenceEquality")
    boolean holds(Node parent, Node node) {
        return parent.getClass() == parentClass && field.get(0, parent) == node;
    }
}
