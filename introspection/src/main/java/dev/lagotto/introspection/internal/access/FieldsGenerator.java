package dev.lagotto.introspection.internal.access;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Generates a hidden class that holds a method handle per field as a constant, which the JIT compiler turns into a
 * plain load. It names no user class, so it works across class loaders.
 */
final class FieldsGenerator {
    private static final String BASE = Type.getInternalName(Fields.class);
    private static final String NAME = BASE + "Accessor";
    private static final String HANDLE = Type.getDescriptor(MethodHandle.class);
    private static final Handle CLASS_DATA = new Handle(
            Opcodes.H_INVOKESTATIC,
            "java/lang/invoke/MethodHandles",
            "classDataAt",
            "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;I)Ljava/lang/Object;",
            false);

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    private final List<MethodHandle> constants = new ArrayList<>();

    private FieldsGenerator() {}

    static Fields generate(List<Field> fields) {
        try {
            return new FieldsGenerator().define(fields);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot generate an accessor for " + fields, e);
        }
    }

    private Fields define(List<Field> fields) throws ReflectiveOperationException {
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, NAME, null, BASE, null);
        MethodVisitor constructor = writer.visitMethod(0, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, BASE, "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
        getter("get", Object.class, fields);
        getter("getInt", int.class, fields);
        initializeConstants();
        Class<?> hidden = MethodHandles.lookup()
                .defineHiddenClassWithClassData(writer.toByteArray(), List.copyOf(constants), true)
                .lookupClass();
        return (Fields) hidden.getDeclaredConstructor().newInstance();
    }

    private void getter(String name, Class<?> result, List<Field> fields) throws IllegalAccessException {
        String returned = ")" + Type.getDescriptor(result);
        MethodVisitor code = writer.visitMethod(0, name, "(ILjava/lang/Object;" + returned, null, null);
        Label other = new Label();
        Label[] cases = new Label[fields.size()];
        for (int i = 0; i < cases.length; i++) {
            cases[i] = result == Object.class || fields.get(i).getType() == result ? new Label() : other;
        }
        code.visitVarInsn(Opcodes.ILOAD, 1);
        code.visitTableSwitchInsn(0, cases.length - 1, other, cases);
        for (int i = 0; i < cases.length; i++) {
            if (!cases[i].equals(other)) {
                code.visitLabel(cases[i]);
                code.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
                code.visitFieldInsn(Opcodes.GETSTATIC, NAME, "handle" + constants.size(), HANDLE);
                constants.add(handle(fields.get(i)).asType(methodType(result, Object.class)));
                code.visitVarInsn(Opcodes.ALOAD, 2);
                code.visitMethodInsn(
                        Opcodes.INVOKEVIRTUAL,
                        "java/lang/invoke/MethodHandle",
                        "invokeExact",
                        "(Ljava/lang/Object;" + returned,
                        false);
                code.visitInsn(Type.getType(result).getOpcode(Opcodes.IRETURN));
            }
        }
        code.visitLabel(other);
        code.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
        code.visitInsn(Opcodes.ACONST_NULL);
        code.visitInsn(Opcodes.ATHROW);
        code.visitMaxs(0, 0);
    }

    /** Through static fields, because JDK 17 compiles no method with a dynamic constant that it has yet to resolve. */
    private void initializeConstants() {
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
        for (int i = 0; i < constants.size(); i++) {
            writer.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, "handle" + i, HANDLE, null, null);
            code.visitLdcInsn(new ConstantDynamic("_", HANDLE, CLASS_DATA, i));
            code.visitFieldInsn(Opcodes.PUTSTATIC, NAME, "handle" + i, HANDLE);
        }
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
    }

    private static MethodHandle handle(Field field) throws IllegalAccessException {
        MethodHandle getter = MethodHandles.lookup().unreflectGetter(field);
        return Modifier.isStatic(field.getModifiers()) ? MethodHandles.dropArguments(getter, 0, Object.class) : getter;
    }
}
