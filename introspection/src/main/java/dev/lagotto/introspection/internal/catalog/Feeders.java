package dev.lagotto.introspection.internal.catalog;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.reflect.Reflection;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes children that answer with an operand of the running call. Each is of a subclass, written here, of the user's own
 * child type. The operands belong to the thread, so that a feeder has no state and can be copied and shared.
 */
final class Feeders {
    private static final ThreadLocal<@Nullable Object @Nullable []> OPERANDS = new ThreadLocal<>();
    private static final AtomicInteger SERIAL = new AtomicInteger();
    private static final String SOURCE = Type.getDescriptor(BiFunction.class);

    private static final ClassValue<Constructor<?>> OF_TYPE = new ClassValue<>() {
        @Override
        protected Constructor<?> computeValue(Class<?> childType) {
            return define(childType);
        }
    };

    private Feeders() {}

    static boolean isChild(Class<?> parameter) {
        return Node.class.isAssignableFrom(parameter.isArray() ? parameter.getComponentType() : parameter);
    }

    /** The type of what a child can give: that of its most general execute method. Null if it cannot be fed. */
    static @Nullable Class<?> resultOf(Class<?> childType) {
        if (Modifier.isFinal(childType.getModifiers()) || childType.isSealed() || superConstructor(childType) == null) {
            return null;
        }
        Set<Class<?>> results = new HashSet<>();
        for (Method method : toImplement(childType)) {
            if (method.getName().startsWith("execute")) {
                results.add(method.getReturnType());
            }
        }
        if (results.isEmpty()) {
            return null;
        }
        results.remove(void.class);
        return results.size() == 1 ? results.iterator().next() : Object.class;
    }

    static Object create(Class<?> childType, int operand) {
        return Objects.requireNonNull(Members.call(OF_TYPE.get(childType), null, operand));
    }

    /** Runs the work with these operands behind this thread's feeders. */
    static <R extends @Nullable Object> R feeding(@Nullable Object[] operands, Supplier<R> work) {
        @Nullable Object[] outer = OPERANDS.get();
        OPERANDS.set(operands);
        try {
            return work.get();
        } finally {
            OPERANDS.set(outer);
        }
    }

    private static @Nullable Object operand(Integer index, @Nullable Class<?> expected) {
        @Nullable Object[] operands = OPERANDS.get();
        if (operands == null || index >= operands.length) {
            throw new MisuseException("the node asked its child for operand " + index
                    + ", and none was given; execute it through what made it, with a value for each child");
        }
        Object operand = operands[index];
        if (expected != null && !expected.isInstance(operand)) {
            throw Members.unchecked(new UnexpectedResultException(operand));
        }
        return operand;
    }

    private static Constructor<?> define(Class<?> childType) {
        Constructor<?> base = Reflection.opened(Objects.requireNonNull(superConstructor(childType)));
        String name = Type.getInternalName(childType) + "$Feeder" + SERIAL.incrementAndGet();
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(
                Opcodes.V17,
                Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC,
                name,
                null,
                Type.getInternalName(childType),
                null);
        writer.visitField(Opcodes.ACC_STATIC, "source", SOURCE, null, null);
        writer.visitField(Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC, "operand", "I", null, null);
        writeConstructor(writer, name, base);
        toImplement(childType).forEach(method -> writeMethod(writer, name, method));
        try {
            Class<?> feeder = MethodHandles.privateLookupIn(childType, MethodHandles.lookup())
                    .defineClass(writer.toByteArray());
            BiFunction<Integer, @Nullable Class<?>, @Nullable Object> source = Feeders::operand;
            Reflection.opened(feeder.getDeclaredField("source")).set(null, source);
            return Reflection.opened(feeder.getDeclaredConstructor(int.class));
        } catch (ReflectiveOperationException e) {
            throw new MisuseException("cannot make a child of type " + childType.getName() + ": " + e, e);
        }
    }

    private static @Nullable Constructor<?> superConstructor(Class<?> childType) {
        return Arrays.stream(childType.getDeclaredConstructors())
                .filter(constructor -> !Modifier.isPrivate(constructor.getModifiers()))
                .min(Comparator.comparingInt(Constructor::getParameterCount))
                .orElse(null);
    }

    /** The abstract methods, and a general execute method that has a body, which may only throw. */
    private static List<Method> toImplement(Class<?> childType) {
        Map<String, Method> nearest = new TreeMap<>();
        for (Class<?> type = childType; type != Node.class; type = type.getSuperclass()) {
            Arrays.stream(type.getDeclaredMethods())
                    .forEach(method -> nearest.putIfAbsent(ExecuteMethod.key(method), method));
        }
        Arrays.stream(childType.getMethods()).forEach(method -> nearest.putIfAbsent(ExecuteMethod.key(method), method));
        return nearest.values().stream()
                .filter(method -> Modifier.isAbstract(method.getModifiers())
                        || (method.getName().startsWith("execute")
                                && method.getReturnType() == Object.class
                                && (method.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE | Modifier.FINAL))
                                        == 0))
                .toList();
    }

    private static void writeConstructor(ClassWriter writer, String name, Constructor<?> base) {
        MethodVisitor code = writer.visitMethod(0, "<init>", "(I)V", null, null);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        Arrays.stream(base.getParameterTypes()).forEach(type -> pushZero(code, type));
        code.visitMethodInsn(
                Opcodes.INVOKESPECIAL,
                Type.getInternalName(base.getDeclaringClass()),
                "<init>",
                Type.getConstructorDescriptor(base),
                false);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitVarInsn(Opcodes.ILOAD, 1);
        code.visitFieldInsn(Opcodes.PUTFIELD, name, "operand", "I");
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
    }

    /** An abstract method that executes nothing answers with zero. */
    private static void writeMethod(ClassWriter writer, String name, Method method) {
        MethodVisitor code =
                writer.visitMethod(Opcodes.ACC_PUBLIC, method.getName(), Type.getMethodDescriptor(method), null, null);
        Class<?> result = method.getReturnType();
        if (result != void.class && method.getName().startsWith("execute")) {
            pushOperand(code, name, method);
        } else if (result != void.class) {
            pushZero(code, result);
        }
        code.visitInsn(Type.getType(result).getOpcode(Opcodes.IRETURN));
        code.visitMaxs(0, 0);
    }

    private static void pushOperand(MethodVisitor code, String name, Method method) {
        Class<?> result = method.getReturnType();
        Type box = Type.getType(Members.boxed(result));
        code.visitFieldInsn(Opcodes.GETSTATIC, name, "source", SOURCE);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitFieldInsn(Opcodes.GETFIELD, name, "operand", "I");
        code.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Integer", "valueOf", "(I)Ljava/lang/Integer;", false);
        if (Arrays.asList(method.getExceptionTypes()).contains(UnexpectedResultException.class)) {
            code.visitLdcInsn(box);
        } else {
            code.visitInsn(Opcodes.ACONST_NULL);
        }
        code.visitMethodInsn(
                Opcodes.INVOKEINTERFACE,
                Type.getInternalName(BiFunction.class),
                "apply",
                "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;",
                true);
        code.visitTypeInsn(Opcodes.CHECKCAST, box.getInternalName());
        if (result.isPrimitive()) {
            code.visitMethodInsn(
                    Opcodes.INVOKEVIRTUAL,
                    box.getInternalName(),
                    result.getName() + "Value",
                    "()" + Type.getDescriptor(result),
                    false);
        }
    }

    private static void pushZero(MethodVisitor code, Class<?> type) {
        if (type.isPrimitive()) {
            code.visitLdcInsn(Members.zero(type));
        } else {
            code.visitInsn(Opcodes.ACONST_NULL);
        }
    }
}
