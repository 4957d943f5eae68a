package dev.lagotto.introspection.internal.catalog;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.strings.TruffleString;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.reflect.Reflection;
import dev.lagotto.introspection.internal.text.Values;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/** The arguments of a factory that are no children: the user's, or else the plainest value of each type. */
final class Constants {
    private static final String NAME = "x";

    private final String factory;
    private final List<Class<?>> types;
    private final @Nullable Object[] given;
    private @Nullable Context lastContext;
    private final Map<Class<?>, Object> ofLanguage = new HashMap<>();

    Constants(String factory, List<Class<?>> types, @Nullable Object[] given) {
        this.factory = factory;
        this.types = types;
        this.given = given.clone();
    }

    /** Whether the user's constants, if there are any, are the ones that these types ask for. */
    boolean fit() {
        boolean fit = given.length == 0 || given.length == types.size();
        for (int i = 0; fit && i < given.length; i++) {
            fit = given[i] == null
                    ? !types.get(i).isPrimitive()
                    : Members.boxed(types.get(i)).isInstance(given[i]);
        }
        return fit;
    }

    /** How far making them up is from certain: a value that only a language has counts for many plain ones. */
    int doubt() {
        return given.length > 0
                ? 0
                : types.stream().mapToInt(type -> plain(type) == null ? 100 : 1).sum();
    }

    List<@Nullable Object> values() {
        List<@Nullable Object> values = new ArrayList<>(Arrays.asList(given));
        for (int i = given.length; i < types.size(); i++) {
            Object plain = plain(types.get(i));
            values.add(plain != null ? plain : fromLanguage(types.get(i)));
        }
        return values;
    }

    /** The values that were made up, for a report. */
    String describe() {
        return given.length > 0 || types.isEmpty()
                ? ""
                : types.stream()
                        .map(type -> type == FrameDescriptor.class || plain(type) == null
                                ? "the " + type.getSimpleName()
                                : Values.describe(plain(type)))
                        .collect(Collectors.joining(", ", " with ", ""));
    }

    private static @Nullable Object plain(Class<?> type) {
        if (type.isPrimitive()
                || Members.boxed(type) != MethodType.methodType(type).unwrap().returnType()) {
            return Members.zero(MethodType.methodType(type).unwrap().returnType());
        } else if (type == Number.class || type == Object.class) {
            return 1;
        } else if (type == String.class) {
            return NAME;
        } else if (type == TruffleString.class) {
            return TruffleString.fromJavaStringUncached(NAME, TruffleString.Encoding.UTF_16);
        } else if (type == FrameDescriptor.class) {
            return NodeDriver.newDescriptor();
        } else if (type.isEnum() && type.getEnumConstants().length > 0) {
            return type.getEnumConstants()[0];
        }
        return type.isArray() ? Array.newInstance(type.getComponentType(), 0) : null;
    }

    /** The entered language, its context, or what a getter of either returns. A root needs no language. */
    private synchronized @Nullable Object fromLanguage(Class<?> type) {
        Context context = PolyglotInternals.entered();
        if (!Objects.equals(context, lastContext)) {
            ofLanguage.clear();
            lastContext = context;
        }
        Object found = context == null ? null : ofLanguage.computeIfAbsent(type, key -> search(context, key));
        if (found == null && !TruffleLanguage.class.isAssignableFrom(type)) {
            throw new MisuseException(factory + " needs a " + type.getSimpleName() + ", which Lagotto cannot make up"
                    + (context == null ? ", and no context is entered that might have one" : "")
                    + "; pass all arguments that are no children after the class, in their order");
        }
        return found;
    }

    private static @Nullable Object search(Context context, Class<?> type) {
        List<Object> holders = new ArrayList<>();
        for (Object language : PolyglotInternals.initializedLanguages(context)) {
            holders.add(PolyglotInternals.instanceOf(language));
            Optional.ofNullable(PolyglotInternals.contextOf(language)).ifPresent(holders::add);
        }
        for (Object holder : holders) {
            if (type.isInstance(holder)) {
                return holder;
            }
        }
        for (Object holder : holders) {
            List<Method> getters = Arrays.stream(holder.getClass().getMethods())
                    .filter(method -> method.getReturnType() == type
                            && method.getParameterCount() == 0
                            && method.getName().startsWith("get"))
                    .toList();
            if (getters.size() == 1) {
                return Members.call(Reflection.opened(getters.get(0)), holder);
            }
        }
        return null;
    }
}
