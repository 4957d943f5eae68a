package dev.lagotto.introspection.internal.host;

import com.oracle.truffle.api.dsl.InlineSupport.ReferenceField;
import com.oracle.truffle.api.dsl.InlineSupport.StateField;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeInterface;
import dev.lagotto.introspection.internal.classfile.Annotation;
import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.reflect.Reflection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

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
        List<RequiredField> fields = new ArrayList<>();
        for (Member method : Declarations.of(loader).file(Type.getInternalName(generated)).methods) {
            if (method.name().equals("inline")) {
                collect(
                        method.parameterAnnotations("Lcom/oracle/truffle/api/dsl/InlineSupport$", 1)
                                .get(0),
                        loader,
                        fields);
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
            Map<String, Object> values = ((Annotation) element).values();
            if (values.get("value") instanceof List<?> repeated) {
                collect(repeated, loader, fields);
            } else if (values.get("value") instanceof String kindName) {
                Class<?> kind = load(kindName, loader);
                Class<?> held = values.get("type") instanceof String named ? load(named, loader) : Object.class;
                fields.add(new RequiredField(kind, kind == ReferenceField.class ? general(held) : primitive(kind)));
            }
        }
    }

    private static Class<?> load(String internalName, @Nullable ClassLoader loader) {
        return Reflection.type(Type.getObjectType(internalName).getDescriptor(), loader);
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
