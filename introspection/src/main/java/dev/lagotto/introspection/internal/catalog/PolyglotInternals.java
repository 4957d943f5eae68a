package dev.lagotto.introspection.internal.catalog;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.reflect.Reflection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/** What the polyglot API keeps from an embedder, read by reflection. A language here is the engine's record of it. */
public final class PolyglotInternals {
    private PolyglotInternals() {}

    /** The context that this thread has entered, if any. */
    public static @Nullable Context entered() {
        try {
            return Context.getCurrent();
        } catch (IllegalStateException noneEntered) {
            return null;
        }
    }

    /** Whether {@link #enter} and {@link #leave} work: on the module path, Truffle may be closed. */
    public static boolean canEnterAndLeave() {
        Module own = PolyglotInternals.class.getModule();
        return Context.class.getModule().isOpen(Context.class.getPackageName(), own)
                && Node.class.getModule().isOpen("com.oracle.truffle.polyglot", own);
    }

    /** As {@link Context#enter}, which refuses the object that {@link Context#getCurrent} returns. */
    public static void enter(Context context) {
        Members.send(field(context, "receiver"), "explicitEnter");
    }

    public static void leave(Context context) {
        Members.send(field(context, "receiver"), "explicitLeave");
    }

    /** The languages that users can name and that the context has initialized. */
    public static List<Object> initializedLanguages(Context context) {
        List<Object> initialized = new ArrayList<>();
        Set<String> known = context.getEngine().getLanguages().keySet();
        if (known.isEmpty()) {
            return initialized;
        }
        for (Object language : (Object[]) field(field(context, "receiver"), "contexts")) {
            if (Boolean.TRUE.equals(Members.send(language, "isInitialized"))
                    && Members.send(field(language, "language"), "getId") instanceof String id
                    && known.contains(id)) {
                initialized.add(language);
            }
        }
        return initialized;
    }

    /** An interop value as the language shows it. */
    public static Object view(Object language, Object value) {
        return Objects.requireNonNull(Members.send(language, "getLanguageView", value));
    }

    /** What the language's {@code createContext} returned. */
    public static @Nullable Object contextOf(Object language) {
        return Members.send(language, "getContextImpl");
    }

    /** The {@code TruffleLanguage}. */
    static Object instanceOf(Object language) {
        return field(field(language, "env"), "spi");
    }

    /** The engine's own object for a context. */
    public static Object implementationOf(Context context) {
        return field(context, "receiver");
    }

    private static Object field(Object holder, String name) {
        return Objects.requireNonNull(Reflection.valueOf(holder, name));
    }
}
