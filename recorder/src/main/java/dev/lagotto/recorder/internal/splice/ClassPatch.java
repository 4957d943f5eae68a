package dev.lagotto.recorder.internal.splice;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Member;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Changes to one class file. */
public final class ClassPatch {
    private static final int CONSTANT_COUNT = 8;

    private final ClassFile file;
    private final Constants constants;
    /** By where their code starts. */
    private final Map<Integer, MethodPatch> methods = new TreeMap<>();

    private final Bytes fields = new Bytes(0);
    private int fieldCount;

    public ClassPatch(ClassFile file) {
        this.file = file;
        this.constants = new Constants(file.constantCount());
    }

    /** The changes to a method that has code. */
    public MethodPatch of(Member method) {
        MethodPatch patch = methods.get(method.code().start);
        if (patch == null) {
            patch = new MethodPatch(method.code(), constants);
            methods.put(method.code().start, patch);
        }
        return patch;
    }

    /** Adds a field with one annotation, which reflection sees and which has no values. */
    public void addField(int access, String name, String descriptor, String annotation) {
        fieldCount++;
        fields.u2(access).u2(constants.text(name)).u2(constants.text(descriptor));
        fields.u2(1).u2(constants.text("RuntimeVisibleAnnotations")).u4(6);
        fields.u2(1).u2(constants.text(annotation)).u2(0);
    }

    /** The changed class, or null if nothing changes. */
    public byte @Nullable [] toBytes() {
        if (methods.isEmpty() && fieldCount == 0) {
            return null;
        }
        // The members come first, since their frames may add constants.
        Bytes members = new Bytes(2 * (file.bytes.length - file.constantsEnd()));
        members.copy(file.bytes, file.constantsEnd(), file.fieldTable).u2(file.fields.size() + fieldCount);
        members.copy(file.bytes, file.fieldTable + 2, file.methodTable).copy(fields);
        int copied = file.methodTable;
        for (MethodPatch method : methods.values()) {
            int start = method.code.start;
            int written = members.copy(file.bytes, copied, start).size();
            new CodeWriter(method, constants, members).write();
            members.setU4(written - 4, members.size() - written);
            copied = start + file.s4(start - 4);
        }
        members.copy(file.bytes, copied, file.bytes.length);
        Bytes whole = new Bytes(file.constantsEnd() + constants.added.size() + members.size());
        whole.copy(file.bytes, 0, file.constantsEnd()).setU2(CONSTANT_COUNT, constants.count());
        return whole.copy(constants.added).copy(members).toArray();
    }
}
