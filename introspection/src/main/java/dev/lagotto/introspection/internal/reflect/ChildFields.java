package dev.lagotto.introspection.internal.reflect;

import com.oracle.truffle.api.nodes.Node;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** The fields in which a node class holds children. */
public final class ChildFields {
    private ChildFields() {}

    public static boolean isOne(Field field) {
        return field.isAnnotationPresent(Node.Child.class) || field.isAnnotationPresent(Node.Children.class);
    }

    /** Those for one child, and the arrays for several. */
    public static List<Field> of(Class<?> nodeClass) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> type = nodeClass; type != Node.class; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (isOne(field)) {
                    fields.add(field);
                }
            }
        }
        return fields;
    }
}
