package dev.lagotto.introspection.internal.engine;

import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import dev.lagotto.introspection.internal.reflect.Reflection;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.graalvm.polyglot.Context;

/**
 * Takes the engine's own list of roots, by reflection. The public way, an instrument that visits loaded source
 * sections, makes GraalJS rebuild its trees and so wipes their state, or else misses builtins.
 */
public final class EngineRoots {
    private static final String LIST = "loadedRoots";

    private EngineRoots() {}

    /** The roots that the engine has loaded and that are still alive, oldest first. */
    public static List<RootNode> of(Context context) {
        return copy(listOf(handlerOf(context), context));
    }

    /** Tells of each root that the engine loads from now on, before its first call. */
    public static void onLoad(Context context, Consumer<RootNode> listener) {
        ledgerOf(context).onLoad(listener);
    }

    /** The engine's list, with a ledger put around it if there is none yet. */
    public static RootLedger ledgerOf(Context context) {
        Object handler = handlerOf(context);
        synchronized (EngineRoots.class) {
            Collection<RootNode> loaded = listOf(handler, context);
            if (loaded instanceof RootLedger known) {
                return known;
            }
            List<RootNode> alive = copy(loaded);
            RootLedger ledger = new RootLedger(loaded, alive, DroppedRoots.mayExist(handler, loaded, alive));
            try {
                Field field = Reflection.opened(handler.getClass().getDeclaredField(LIST));
                field.set(handler, ledger);
            } catch (ReflectiveOperationException e) {
                throw new MisuseException("cannot follow the roots of this engine: " + e.getMessage(), e);
            }
            return ledger;
        }
    }

    /** What is behind a context: several {@link Context} objects may stand for it. */
    static Object identityOf(Context context) {
        return Objects.requireNonNull(Reflection.valueOf(context, "receiver"));
    }

    /** Whether a guest language was set up in the context. If none was, it has run nothing. */
    static boolean hasStarted(Context context) {
        Object[] languages = (Object[]) Objects.requireNonNull(Reflection.valueOf(identityOf(context), "contexts"));
        // The first is the host language.
        for (int i = 1; i < languages.length; i++) {
            if (Boolean.TRUE.equals(Reflection.valueOf(languages[i], "created"))) {
                return true;
            }
        }
        return false;
    }

    /** The engine's list cannot tell its size, which the constructors of collections ask for. */
    static List<RootNode> copy(Iterable<RootNode> loaded) {
        List<RootNode> roots = new ArrayList<>();
        for (RootNode root : loaded) {
            roots.add(root);
        }
        return roots;
    }

    private static Object handlerOf(Context context) {
        return follow(follow(context.getEngine(), "receiver", context), "instrumentationHandler", context);
    }

    @SuppressWarnings("unchecked") // That is how Truffle declares it.
    private static Collection<RootNode> listOf(Object handler, Context context) {
        return (Collection<RootNode>) follow(handler, LIST, context);
    }

    private static Object follow(Object holder, String field, Context context) {
        Object next;
        try {
            next = Reflection.valueOf(holder, field);
        } catch (UnrecognisedCodeException e) {
            next = null;
        }
        if (next == null) {
            throw new MisuseException("cannot list the roots of this engine, version "
                    + context.getEngine().getVersion() + "; it may run in an isolate. Use TreeSnapshot.of(callTarget)");
        }
        return next;
    }
}
