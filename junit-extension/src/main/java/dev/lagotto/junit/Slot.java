package dev.lagotto.junit;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.reflect.Reflection;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where a test keeps a node or a context: a parameter, or a field, which the test may assign anew. */
final class Slot {
    /** What fields hold for tests that run now. Finding one of these means that two tests share an instance. */
    private static final Set<Object> IN_USE =
            Collections.synchronizedSet(Collections.newSetFromMap(new IdentityHashMap<>()));

    private final AnnotatedElement element;
    private final @Nullable Object instance;
    private @Nullable Object given;
    private @Nullable Object previous;

    private Slot(AnnotatedElement element, @Nullable Object instance) {
        this.element = element;
        this.instance = instance;
    }

    static Slot of(Parameter parameter) {
        return new Slot(parameter, null);
    }

    static void addFields(Object testInstance, List<Slot> slots) {
        for (Field field : TestClass.of(testInstance.getClass()).fields) {
            slots.add(new Slot(Reflection.opened(field), testInstance));
        }
    }

    <A extends Annotation> @Nullable A annotation(Class<A> kind) {
        return Marks.find(element, kind);
    }

    /** Refuses a factory that was not called, once the slot is filled. */
    void refuseUnused(String factory) {
        if (!factory.isEmpty() && given == null) {
            throw new MisuseException("the field " + name() + " has a value already, so the factory " + factory
                    + " would be ignored; remove one of the two");
        }
    }

    Class<?> type() {
        return element instanceof Field field ? field.getType() : ((Parameter) element).getType();
    }

    Type genericType() {
        return element instanceof Field field ? field.getGenericType() : ((Parameter) element).getParameterizedType();
    }

    /** Empty for a parameter that was compiled without its name. */
    String name() {
        if (element instanceof Parameter parameter) {
            return parameter.isNamePresent() ? parameter.getName() : "";
        }
        return ((Field) element).getName();
    }

    /** The same field, to be filled again, or null if it is no field or holds a value of the test's own. */
    @Nullable
    Slot refillable() {
        if (instance == null || given == null || get() != given) {
            return null;
        }
        Slot again = new Slot(element, instance);
        again.previous = given;
        return again;
    }

    /** Whether Lagotto is to make the value: the field has none of the test's own. */
    boolean needsValue() {
        return given == null && get() == previous;
    }

    @Nullable
    Object get() {
        try {
            return element instanceof Field field ? field.get(instance) : given;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Puts in the value that Lagotto made or, for null, takes the one that is there. */
    void fill(@Nullable Object value) {
        if (instance == null) {
            given = value;
            return;
        }
        synchronized (instance) {
            Object present = get();
            if (value == null ? present == null || IN_USE.contains(present) : present != previous) {
                throw new MisuseException("tests that run at the same time share the field " + name()
                        + "; make it a parameter, or give each test its own instance of the class");
            } else if (value != null) {
                given = value;
                IN_USE.add(value);
                set(value);
            }
        }
    }

    /** Takes back what Lagotto put in, so that an instance that outlives its test holds nothing of it. */
    void release() {
        if (instance != null && given != null) {
            synchronized (instance) {
                set(previous);
                IN_USE.remove(given);
            }
        }
    }

    private void set(@Nullable Object value) {
        try {
            ((Field) element).set(instance, value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
