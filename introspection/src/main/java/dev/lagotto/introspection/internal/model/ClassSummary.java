package dev.lagotto.introspection.internal.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The parts of one class file that declarations are made of. */
final class ClassSummary {
    final String name;
    final @Nullable String superName;
    final @Nullable String genericSignature;
    final List<String> interfaces;
    final @Nullable String sourceFile;
    final Annotations annotations;
    final boolean takesInlineTarget;
    final List<String> memberClasses = new ArrayList<>();
    final List<DeclaredMethod> dslMethods = new ArrayList<>();

    /** Name and parameter types of each method: what it takes to override one. */
    final Set<String> signatures = new HashSet<>();

    ClassSummary(byte[] bytes) {
        ClassReader reader = new ClassReader(bytes);
        ClassNode header = new ClassNode();
        reader.accept(header, ClassReader.SKIP_CODE);
        name = header.name;
        superName = header.superName;
        genericSignature = header.signature;
        interfaces = header.interfaces;
        sourceFile = header.sourceFile;
        annotations = new Annotations(header.visibleAnnotations, header.invisibleAnnotations);
        for (InnerClassNode inner : header.innerClasses) {
            if (name.equals(inner.outerName)) {
                memberClasses.add(inner.name);
            }
        }
        boolean inlined = false;
        Map<String, DeclaredMethod> byDescriptor = new HashMap<>();
        for (MethodNode method : header.methods) {
            inlined |= method.name.equals("<init>") && method.desc.contains("/InlineSupport$InlineTarget;");
            signatures.add(signature(method.name, method.desc));
            Annotations on = new Annotations(method.visibleAnnotations, method.invisibleAnnotations);
            // javac copies annotations to bridge methods.
            if (isDsl(on) && (method.access & Opcodes.ACC_SYNTHETIC) == 0) {
                DeclaredMethod declared = new DeclaredMethod(name, method, on);
                dslMethods.add(declared);
                byDescriptor.put(method.name + method.desc, declared);
            }
        }
        takesInlineTarget = inlined;
        if (!dslMethods.isEmpty()) {
            reader.accept(new DebugInformation(byDescriptor), ClassReader.SKIP_FRAMES);
        }
    }

    static String signature(String method, String descriptor) {
        return method + descriptor.substring(0, descriptor.indexOf(')'));
    }

    private static boolean isDsl(Annotations on) {
        return on.has(Annotations.SPECIALIZATION)
                || on.has(Annotations.FALLBACK)
                || on.has(Annotations.EXPORT_MESSAGE)
                || on.has(Annotations.EXPORT_MESSAGES);
    }

    /** Reads the code of the DSL methods alone. */
    private static final class DebugInformation extends ClassVisitor {
        private final Map<String, DeclaredMethod> methods;

        DebugInformation(Map<String, DeclaredMethod> methods) {
            super(Opcodes.ASM9);
            this.methods = methods;
        }

        @Override
        public @Nullable MethodVisitor visitMethod(
                int access, String name, String descriptor, @Nullable String signature, String @Nullable [] thrown) {
            return methods.get(name + descriptor);
        }
    }
}
