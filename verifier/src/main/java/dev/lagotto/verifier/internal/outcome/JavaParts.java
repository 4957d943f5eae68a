package dev.lagotto.verifier.internal.outcome;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.nodes.ControlFlowException;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.object.DynamicObject;
import com.oracle.truffle.api.object.DynamicObjectLibrary;
import com.oracle.truffle.api.object.Shape;
import dev.lagotto.introspection.internal.catalog.Members;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads an object as Java holds it: the elements of an array or a collection, or else its fields. */
final class JavaParts {
    /** What a value refers to but does not own. Looking into these would lead to the whole interpreter. */
    private static final List<Class<?>> MACHINERY = List.of(
            Node.class,
            CallTarget.class,
            TruffleLanguage.class,
            TruffleLanguage.Env.class,
            Assumption.class,
            Shape.class,
            Thread.class,
            ClassLoader.class);

    private JavaParts() {}

    static Parts of(Object value) {
        if (value.getClass().isArray()) {
            return array(value);
        }
        for (Class<?> machinery : MACHINERY) {
            if (machinery.isInstance(value)) {
                return Parts.closed(machinery.getName());
            }
        }
        InstanceFields fields = InstanceFields.of(value.getClass());
        if (fields.isJdk() || fields.extendsJdkContent()) {
            Parts known = ofJdk(value);
            if (known != null) {
                return known;
            }
        }
        return fields.belongsToEngine() ? Parts.closed(value.getClass().getName()) : fields(value, fields);
    }

    private static Parts fields(Object value, InstanceFields fields) {
        Parts parts = new Parts(value.getClass().getName());
        for (Field field : fields.readable()) {
            if (!Modifier.isTransient(field.getModifiers())) {
                parts.add(field.getName(), Members.read(field, value));
            }
        }
        if (value instanceof DynamicObject object) {
            DynamicObjectLibrary library = DynamicObjectLibrary.getUncached();
            for (Object key : library.getKeyArray(object)) {
                parts.add(String.valueOf(key), library.getOrDefault(object, key, null));
            }
        } else if (value instanceof Throwable error && !(value instanceof ControlFlowException)) {
            parts.add("message", error.getMessage());
        }
        parts.unread = !fields.closed().isEmpty();
        return parts;
    }

    private static @Nullable Parts ofJdk(Object value) {
        if (value instanceof Collection<?> elements) {
            Parts parts = elements(value instanceof Set ? "Set" : "List", elements.iterator());
            parts.unordered = value instanceof Set;
            return parts;
        } else if (value instanceof Map<?, ?> map) {
            Parts parts = elements("Map", map.entrySet().iterator());
            parts.unordered = true;
            return parts;
        } else if (value instanceof Map.Entry<?, ?> entry) {
            return array(new Object[] {entry.getKey(), entry.getValue()});
        }
        Parts parts = new Parts(value.getClass().getName());
        if (value instanceof Optional<?> optional) {
            return parts.add("value", optional.orElse(null));
        } else if (value instanceof AtomicReference<?> atomic) {
            return parts.add("value", atomic.get());
        } else if (value instanceof java.lang.ref.Reference<?> weak) {
            return parts.add("value", weak.get());
        } else if (value instanceof ByteBuffer buffer) {
            byte[] bytes = new byte[buffer.limit()];
            buffer.get(0, bytes);
            return parts.add("position", buffer.position()).add("bytes", bytes);
        }
        InstanceFields fields = InstanceFields.of(value.getClass());
        return fields.isJdk() && fields.overrides("toString") ? parts.add("shown as", value.toString()) : null;
    }

    private static Parts array(Object array) {
        int length = Array.getLength(array);
        if (length > Parts.MOST_ELEMENTS && array.getClass().getComponentType().isPrimitive()) {
            return new Parts(Parts.ARRAY).add("length", length).add("hash", Arrays.deepHashCode(new Object[] {array}));
        }
        Iterator<?> elements = array instanceof Object[] objects
                ? Arrays.asList(objects).iterator()
                : IntStream.range(0, length).mapToObj(i -> Array.get(array, i)).iterator();
        return elements(Parts.ARRAY, elements);
    }

    /** Past the limit, plain values still count, through their hash. */
    private static Parts elements(String type, Iterator<?> elements) {
        Parts parts = new Parts(type);
        while (elements.hasNext() && parts.values.size() < Parts.MOST_ELEMENTS) {
            parts.values.add(elements.next());
        }
        long hash = 1;
        boolean isLong = elements.hasNext();
        while (elements.hasNext()) {
            Object element = elements.next();
            boolean plain = element == null
                    || element instanceof String
                    || element instanceof Number
                    || element instanceof Boolean;
            hash = hash * 31 + (plain ? Objects.hashCode(element) : 0);
            parts.unread |= !plain;
        }
        if (isLong) {
            parts.values.add(hash);
        }
        return parts;
    }
}
