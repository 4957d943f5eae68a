package dev.lagotto.introspection.internal.reflect;

import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import org.jspecify.annotations.Nullable;

/** Finds the classes and fields that class files name. It initializes no class. */
public final class Reflection {
    private Reflection() {}

    /** The value of a field of Truffle's own that has no public getter. */
    public static @Nullable Object valueOf(Object holder, String name) {
        try {
            return opened(field(holder.getClass(), name)).get(holder);
        } catch (IllegalAccessException e) {
            throw new LinkageError(name + " was made accessible", e);
        }
    }

    public static Class<?> type(String descriptor, @Nullable ClassLoader loader) {
        try {
            return MethodType.fromMethodDescriptorString("()" + descriptor, loader)
                    .returnType();
        } catch (TypeNotPresentException e) {
            throw new UnrecognisedCodeException("the class " + e.typeName() + " was not found", e);
        }
    }

    /** A field as an instruction names it, which may be through a subclass. */
    public static Field field(String owner, String name, @Nullable ClassLoader loader) {
        return field(type("L" + owner + ";", loader), name);
    }

    /** Makes a member accessible, or refuses with all the options that open its module. */
    public static <T extends AccessibleObject & Member> T opened(T member) {
        if (!member.trySetAccessible()) {
            throw ClosedModules.refusal(member.getDeclaringClass());
        }
        return member;
    }

    private static Field field(Class<?> owner, String name) {
        Field field = inherited(owner, name);
        if (field == null) {
            throw new UnrecognisedCodeException(owner.getName() + " has no field " + name);
        }
        return field;
    }

    private static @Nullable Field inherited(@Nullable Class<?> owner, String name) {
        if (owner == null) {
            return null;
        }
        // Asking by name would throw for each class on the way, and a deep stack makes that slow.
        for (Field field : owner.getDeclaredFields()) {
            if (field.getName().equals(name)) {
                return field;
            }
        }
        for (Class<?> implemented : owner.getInterfaces()) {
            Field field = inherited(implemented, name);
            if (field != null) {
                return field;
            }
        }
        return inherited(owner.getSuperclass(), name);
    }
}
