package dev.lagotto.introspection.internal.model;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Member;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of one class file that declarations are made of. It does not keep the file. */
final class ClassSummary {
    final String name;
    final @Nullable String superName;
    final @Nullable String genericSignature;
    final List<String> interfaces;
    final @Nullable String sourceFile;
    final Annotations annotations;
    final boolean takesInlineTarget;
    final List<String> memberClasses;
    final List<DeclaredMethod> dslMethods = new ArrayList<>(0);

    ClassSummary(ClassFile file) {
        name = file.name;
        superName = file.superName;
        genericSignature = file.textAttribute("Signature");
        interfaces = file.interfaces;
        sourceFile = file.textAttribute("SourceFile");
        annotations = new Annotations(file.annotations(Annotations.TRUFFLE));
        boolean generated = annotations.has(Annotations.GENERATED_BY);
        memberClasses = generated ? List.of() : file.memberClasses();
        boolean inlined = false;
        for (Member method : file.methods) {
            inlined |= method.name().equals("<init>") && method.descriptor().contains("/InlineSupport$InlineTarget;");
            // javac copies annotations to bridge methods.
            if (!generated && !method.isSynthetic()) {
                addIfDsl(method);
            }
        }
        takesInlineTarget = inlined;
    }

    private void addIfDsl(Member method) {
        Annotations on = new Annotations(method.annotations(Annotations.TRUFFLE));
        if (on.has(Annotations.SPECIALIZATION)
                || on.has(Annotations.FALLBACK)
                || on.has(Annotations.EXPORT_MESSAGE)
                || on.has(Annotations.EXPORT_MESSAGES)) {
            dslMethods.add(new DeclaredMethod(method, on));
        }
    }
}
