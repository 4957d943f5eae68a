package dev.lagotto.introspection.internal.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassReader;

/** The methods that a class calls, taken from its constant pool without reading its code. */
final class MethodReferences {
    private static final int METHOD = 10;
    private static final int INTERFACE_METHOD = 11;

    private final Map<String, List<String>> owners = new HashMap<>();
    private final List<String> allOwners = new ArrayList<>();

    MethodReferences(byte[] bytes) {
        ClassReader reader = new ClassReader(bytes);
        char[] buffer = new char[reader.getMaxStringLength()];
        for (int item = 1; item < reader.getItemCount(); item++) {
            int offset = reader.getItem(item);
            int tag = offset == 0 ? 0 : reader.readByte(offset - 1);
            if (tag == METHOD || tag == INTERFACE_METHOD) {
                int nameAndType = reader.getItem(reader.readUnsignedShort(offset + 2));
                String method = reader.readUTF8(nameAndType, buffer) + reader.readUTF8(nameAndType + 2, buffer);
                String owner = reader.readClass(offset, buffer);
                owners.putIfAbsent(method, new ArrayList<>(1));
                ownersOf(method).add(owner);
                if (!allOwners.contains(owner)) {
                    allOwners.add(owner);
                }
            }
        }
    }

    List<String> owners() {
        return allOwners;
    }

    /** Whether the method is called on its declaring class or on {@code subclass}. */
    boolean calls(DeclaredMethod method, String subclass) {
        List<String> named = ownersOf(method.name + method.descriptor);
        return named.contains(method.owner) || named.contains(subclass);
    }

    private List<String> ownersOf(String method) {
        return owners.getOrDefault(method, List.of());
    }
}
