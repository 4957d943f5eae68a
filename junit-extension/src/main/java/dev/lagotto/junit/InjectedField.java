package dev.lagotto.junit;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.access.Reflection;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** A field with {@link NodeUnderTest} or {@link ContextUnderTest}. */
record InjectedField(Field field, Declared declared) {
    private static final ClassValue<List<InjectedField>> OF_CLASS = new ClassValue<>() {
        @Override
        protected List<InjectedField> computeValue(Class<?> testClass) {
            Class<?> superclass = testClass.getSuperclass();
            List<InjectedField> fields = new ArrayList<>(superclass == null ? List.of() : get(superclass));
            for (Field field : testClass.getDeclaredFields()) {
                Declared declared = Declared.on(field);
                if (!declared.isUnderTest()) {
                    continue;
                } else if (Modifier.isStatic(field.getModifiers())) {
                    throw new MisuseException("the field " + field.getName()
                            + " is static, but each test gets a value of its own; make it an instance field");
                }
                fields.add(new InjectedField(Reflection.opened(field), declared));
            }
            return fields;
        }
    };

    /** Those of a class, inherited ones first. */
    static List<InjectedField> of(Class<?> testClass) {
        return OF_CLASS.get(testClass);
    }
}
