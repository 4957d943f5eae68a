package dev.lagotto.introspection.internal.classfile;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * The constants, members and attributes of a class. An {@code at} is an offset into its bytes. It is for one thread,
 * and a damaged file makes it throw {@link IllegalArgumentException} or {@link IndexOutOfBoundsException}.
 */
public final class ClassFile {
    private static final int METHOD = 10;
    private static final int INTERFACE_METHOD = 11;
    private static final int INTEGER = 3;
    private static final int LONG = 5;

    public final byte[] bytes;
    public final String name;
    public final @Nullable String superName;
    public final List<String> interfaces;
    public final List<Member> fields = new ArrayList<>();
    public final List<Member> methods = new ArrayList<>();

    // Where the count of each stands, before its members.
    public final int fieldTable;
    public final int methodTable;

    private final ClassReader constants;
    private final char[] buffer;
    private final @Nullable Reference[] references;
    private final int attributes;

    public ClassFile(byte[] bytes) {
        this.bytes = bytes;
        constants = new ClassReader(bytes);
        buffer = new char[constants.getMaxStringLength()];
        references = new Reference[constants.getItemCount()];
        name = className(constants.header + 2);
        superName = constants.readClass(constants.header + 4, buffer);
        interfaces = List.of(constants.getInterfaces());
        fieldTable = constants.header + 8 + 2 * interfaces.size();
        methodTable = readMembers(fieldTable, fields);
        attributes = readMembers(methodTable, methods);
    }

    private int readMembers(int table, List<Member> members) {
        int at = table + 2;
        for (int left = u2(table); left > 0; left--) {
            int end = at + 8;
            for (int attribute = u2(at + 6); attribute > 0; attribute--) {
                end += 6 + s4(end + 2);
            }
            members.add(new Member(this, at));
            at = end;
        }
        return at;
    }

    /** The index that one more constant would get. */
    public int constantCount() {
        return references.length;
    }

    public int constantsEnd() {
        return constants.header;
    }

    /** The methods that the class calls. */
    public List<Reference> calledMethods() {
        List<Reference> called = new ArrayList<>();
        for (int index = 1; index < references.length; index++) {
            if (tag(index) == METHOD || tag(index) == INTERFACE_METHOD) {
                called.add(reference(index));
            }
        }
        return called;
    }

    /** Null if there is none. */
    public @Nullable Member field(String fieldName) {
        for (Member field : fields) {
            if (field.name().equals(fieldName)) {
                return field;
            }
        }
        return null;
    }

    /** Null if there is none. */
    public @Nullable Member method(String methodName, String descriptor) {
        for (Member method : methods) {
            if (method.name().equals(methodName) && method.descriptor().equals(descriptor)) {
                return method;
            }
        }
        return null;
    }

    /** The classes that are declared in this one. */
    public List<String> memberClasses() {
        List<String> members = new ArrayList<>();
        int table = attribute(attributes, "InnerClasses");
        for (int i = 0; table > 0 && i < u2(table); i++) {
            int entry = table + 2 + 8 * i;
            if (name.equals(constants.readClass(entry + 2, buffer))) {
                members.add(className(entry));
            }
        }
        return members;
    }

    /** The value of an attribute such as {@code SourceFile} or {@code Signature}. */
    public @Nullable String textAttribute(String attribute) {
        int at = attribute(attributes, attribute);
        return at == 0 ? null : text(at);
    }

    /** Those whose descriptors start so, whatever their retention. */
    public List<Annotation> annotations(String prefix) {
        return new AnnotationReader(this, prefix).ofOwner(attributes);
    }

    /** Where the content of an attribute starts, or 0 if the table has none of that name. */
    int attribute(int table, String attribute) {
        for (int left = u2(table), at = table + 2; left > 0; left--, at += 6 + s4(at + 2)) {
            if (text(at).equals(attribute)) {
                return at + 6;
            }
        }
        return 0;
    }

    public int u1(int at) {
        return bytes[at] & 0xFF;
    }

    public int u2(int at) {
        return (bytes[at] & 0xFF) << 8 | (bytes[at + 1] & 0xFF);
    }

    public int s4(int at) {
        return u2(at) << 16 | u2(at + 2);
    }

    /** The text whose index stands there. */
    public String text(int at) {
        return constants.readUTF8(at, buffer);
    }

    /** The class whose index stands there. */
    String className(int at) {
        return constants.readClass(at, buffer);
    }

    Object constant(int index) {
        return constants.readConst(index, buffer);
    }

    @Nullable
    Integer intConstant(int index) {
        return tag(index) == INTEGER || tag(index) == LONG
                ? Integer.valueOf(((Number) constant(index)).intValue())
                : null;
    }

    /** A field or a method. That of an {@code invokedynamic} has no owner. */
    Reference reference(int index) {
        Reference known = references[index];
        if (known == null) {
            int item = constants.getItem(index);
            int nameAndType = constants.getItem(u2(item + 2));
            String owner = tag(index) > INTERFACE_METHOD ? "" : className(item);
            known = new Reference(owner, text(nameAndType), text(nameAndType + 2));
            references[index] = known;
        }
        return known;
    }

    private int tag(int index) {
        int item = constants.getItem(index);
        return item == 0 ? 0 : bytes[item - 1];
    }
}
