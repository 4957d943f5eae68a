package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.dsl.InlineSupport.ReferenceField;
import com.oracle.truffle.api.dsl.InlineSupport.StateField;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeInterface;
import dev.lagotto.introspection.internal.model.Declarations;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A field that an inlined node needs in its target.
 *
 * @param kind the class of its {@code InlinableField}
 * @param type a type that can hold its values
 */
record RequiredField(Class<?> kind, Class<?> type) {

    /** Reads the annotations on the parameter of the generated {@code inline} method. Reflection cannot see them. */
    static List<RequiredField> of(Class<?> generated) {
        ClassLoader loader = generated.getClassLoader();
        ClassNode type = new ClassNode();
        new ClassReader(Declarations.of(loader).bytes(Type.getInternalName(generated)))
                .accept(type, ClassReader.SKIP_CODE);
        List<RequiredField> fields = new ArrayList<>();
        for (MethodNode method : type.methods) {
            if (method.name.equals("inline") && method.invisibleParameterAnnotations != null) {
                collect(method.invisibleParameterAnnotations[0], loader, fields);
            }
        }
        return List.copyOf(fields);
    }

    /** State words are named as the processor names them, so that they can be told from counters. */
    String name(int index) {
        return (kind == StateField.class ? "state_" : "field") + index + "_";
    }

    private static void collect(List<?> annotations, @Nullable ClassLoader loader, List<RequiredField> fields) {
        for (Object element : annotations) {
            AnnotationNode annotation = (AnnotationNode) element;
            if (value(annotation, "value") instanceof List<?> repeated) {
                collect(repeated, loader, fields);
            } else if (value(annotation, "value") instanceof Type kindName) {
                Class<?> kind = Reflection.type(kindName.getDescriptor(), loader);
                Class<?> held = value(annotation, "type") instanceof Type named
                        ? Reflection.type(named.getDescriptor(), loader)
                        : Object.class;
                fields.add(new RequiredField(kind, kind == ReferenceField.class ? general(held) : primitive(kind)));
            }
        }
    }

    private static @Nullable Object value(AnnotationNode annotation, String name) {
        int at = annotation.values == null ? -1 : annotation.values.indexOf(name);
        return at < 0 ? null : annotation.values.get(at + 1);
    }

    private static Class<?> general(Class<?> held) {
        if (NodeInterface.class.isAssignableFrom(held)) {
            return NodeInterface.class;
        }
        return Node[].class.isAssignableFrom(held) ? Node[].class : Object.class;
    }

    private static Class<?> primitive(Class<?> kind) {
        try {
            return kind.getMethod("get", Node.class).getReturnType();
        } catch (NoSuchMethodException e) {
            throw new LinkageError(kind + " is no inlinable field", e);
        }
    }
}
