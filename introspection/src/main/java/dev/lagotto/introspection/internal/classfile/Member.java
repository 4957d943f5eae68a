package dev.lagotto.introspection.internal.classfile;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A field or a method of a {@link ClassFile}. */
public final class Member {
    public final ClassFile file;

    private final int start;
    private @Nullable Code code;

    Member(ClassFile file, int start) {
        this.file = file;
        this.start = start;
    }

    public boolean isStatic() {
        return has(Opcodes.ACC_STATIC);
    }

    public boolean isPrivate() {
        return has(Opcodes.ACC_PRIVATE);
    }

    public boolean isSynthetic() {
        return has(Opcodes.ACC_SYNTHETIC);
    }

    public String name() {
        return file.text(start + 2);
    }

    public String descriptor() {
        return file.text(start + 4);
    }

    /** The descriptor of each parameter. */
    public List<String> parameterTypes() {
        List<String> types = new ArrayList<>();
        for (Type type : Type.getArgumentTypes(descriptor())) {
            types.add(type.getDescriptor());
        }
        return types;
    }

    /** Whether it is a method that is neither abstract nor native. */
    public boolean hasCode() {
        return attribute("Code") > 0;
    }

    /** Needs {@link #hasCode}. */
    public Code code() {
        if (code == null) {
            code = new Code(this, attribute("Code"));
        }
        return code;
    }

    /** Those whose descriptors start so, whatever their retention. */
    public List<Annotation> annotations(String prefix) {
        return new AnnotationReader(file, prefix).ofOwner(start + 6);
    }

    /** As {@link #annotations}, for each parameter. */
    public List<List<Annotation>> parameterAnnotations(String prefix, int parameters) {
        return new AnnotationReader(file, prefix).ofParameters(start + 6, parameters);
    }

    /** The first line of its body, or 0 without debug information. */
    public int firstLine() {
        int table = debugTable("LineNumberTable");
        int first = 0;
        for (int i = 0; table > 0 && i < file.u2(table); i++) {
            int entry = table + 2 + 4 * i;
            first = first == 0 || file.u2(entry) < file.u2(first) ? entry : first;
        }
        return first == 0 ? 0 : file.u2(first + 2);
    }

    /** Takes the descriptors of the parameters. Gives null for each name that the class file lacks. */
    public @Nullable String[] parameterNames(List<String> types) {
        @Nullable String[] names = new String[types.size()];
        int declared = attribute("MethodParameters");
        int locals = debugTable("LocalVariableTable");
        for (int i = 0, slot = isStatic() ? 0 : 1; i < names.length; slot += Reference.size(types.get(i++))) {
            names[i] = declared > 0 && i < file.u1(declared) ? file.text(declared + 1 + 4 * i) : null;
            for (int left = locals == 0 ? 0 : file.u2(locals), at = locals + 2; left > 0; left--, at += 10) {
                if (file.u2(at + 8) == slot) {
                    names[i] = file.text(at + 4);
                }
            }
        }
        return names;
    }

    private boolean has(int flag) {
        return (file.u2(start) & flag) != 0;
    }

    private int attribute(String attribute) {
        return file.attribute(start + 6, attribute);
    }

    private int debugTable(String attribute) {
        int at = attribute("Code");
        return at == 0 ? 0 : file.attribute(Code.attributes(file, at), attribute);
    }
}
