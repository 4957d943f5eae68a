package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeInterface;
import java.lang.invoke.MethodHandles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Generates inline targets: nodes with nothing but the fields asked for. They name no user class. */
final class HostClasses {
    private static final Map<List<Class<?>>, Class<? extends Node>> BY_FIELD_TYPES = new HashMap<>();

    private HostClasses() {}

    static String fieldName(int index) {
        return "field" + index;
    }

    static synchronized Class<? extends Node> withFields(List<RequiredField> fields) throws IllegalAccessException {
        List<Class<?>> types =
                fields.stream().<Class<?>>map(RequiredField::type).toList();
        Class<? extends Node> host = BY_FIELD_TYPES.get(types);
        if (host == null) {
            // Not a hidden class: Truffle takes the offsets of its fields.
            String name = Type.getInternalName(HostClasses.class) + BY_FIELD_TYPES.size() + "$InlineTarget";
            host = MethodHandles.lookup().defineClass(classFile(name, types)).asSubclass(Node.class);
            BY_FIELD_TYPES.put(types, host);
        }
        return host;
    }

    private static byte[] classFile(String name, List<Class<?>> types) {
        String node = Type.getInternalName(Node.class);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, name, null, node, null);
        for (int i = 0; i < types.size(); i++) {
            Class<?> type = types.get(i);
            FieldVisitor field = writer.visitField(0, fieldName(i), Type.getDescriptor(type), null, null);
            if (type == NodeInterface.class || type == Node[].class) {
                field.visitAnnotation(Type.getDescriptor(type.isArray() ? Node.Children.class : Node.Child.class), true)
                        .visitEnd();
            }
        }
        MethodVisitor constructor = writer.visitMethod(0, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, node, "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
        return writer.toByteArray();
    }
}
