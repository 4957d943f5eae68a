package dev.lagotto.introspection.internal.access;

import java.lang.reflect.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Serves the first looks at a class. It costs nothing to set up, and most tests look only a few times. */
final class ReflectedFields extends Fields {
    private final List<Field> fields;

    ReflectedFields(List<Field> fields) {
        this.fields = fields;
    }

    @Override
    @Nullable
    Object get(int field, @Nullable Object holder) {
        try {
            return fields.get(field).get(holder);
        } catch (IllegalAccessException e) {
            throw new LinkageError(fields.get(field) + " was made accessible", e);
        }
    }

    @Override
    int getInt(int field, @Nullable Object holder) {
        return get(field, holder) instanceof Integer value ? value : 0;
    }
}
