package dev.lagotto.introspection.internal.host;

import com.oracle.truffle.api.dsl.InlineSupport.InlinableField;
import com.oracle.truffle.api.dsl.InlineSupport.InlineTarget;
import com.oracle.truffle.api.dsl.InlineSupport.ReferenceField;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.reflect.Reflection;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node inlined into a target of its own, which a root has adopted. */
public record InlineHost(Node inlined, Node target) {
    private static final ClassValue<List<RequiredField>> REQUIRED = new ClassValue<>() {
        @Override
        protected List<RequiredField> computeValue(Class<?> generated) {
            return RequiredField.of(generated);
        }
    };

    /** Calls the {@code inline} method of a generated class; null if it has none. */
    public static @Nullable InlineHost inline(Class<?> generated) {
        Method inline;
        try {
            inline = Reflection.opened(generated.getDeclaredMethod("inline", InlineTarget.class));
        } catch (NoSuchMethodException notInlinable) {
            return null;
        }
        try {
            List<RequiredField> required = REQUIRED.get(generated);
            Class<? extends Node> host = HostClasses.withFields(required);
            Lookup lookup = MethodHandles.privateLookupIn(host, MethodHandles.lookup());
            InlinableField[] fields = new InlinableField[required.size()];
            for (int i = 0; i < fields.length; i++) {
                Class<?> kind = required.get(i).kind();
                Field field = host.getDeclaredField(required.get(i).name(i));
                fields[i] = kind == ReferenceField.class
                        ? ReferenceField.create(lookup, field.getName(), field.getType())
                        : (InlinableField) kind.getMethod("create", Lookup.class, String.class)
                                .invoke(null, lookup, field.getName());
            }
            Node target = host.getDeclaredConstructor().newInstance();
            Mount.adopt(target);
            return new InlineHost(
                    (Node) inline.invoke(null, InlineTarget.create(inline.getReturnType(), fields)), target);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot inline " + generated.getName(), e);
        }
    }
}
