package dev.lagotto.introspection.internal.host;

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
    private static final Map<List<RequiredField>, Class<? extends Node>> BY_FIELDS = new HashMap<>();

    private HostClasses() {}

    static synchronized Class<? extends Node> withFields(List<RequiredField> fields) throws IllegalAccessException {
        Class<? extends Node> host = BY_FIELDS.get(fields);
        if (host == null) {
            // Not a hidden class: Truffle takes the offsets of its fields.
            String name = Type.getInternalName(HostClasses.class) + BY_FIELDS.size() + "$InlineTarget";
            host = MethodHandles.lookup().defineClass(classFile(name, fields)).asSubclass(Node.class);
            BY_FIELDS.put(fields, host);
        }
        return host;
    }

    private static byte[] classFile(String name, List<RequiredField> fields) {
        String node = Type.getInternalName(Node.class);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, name, null, node, null);
        for (int i = 0; i < fields.size(); i++) {
            Class<?> type = fields.get(i).type();
            FieldVisitor field = writer.visitField(0, fields.get(i).name(i), Type.getDescriptor(type), null, null);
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
