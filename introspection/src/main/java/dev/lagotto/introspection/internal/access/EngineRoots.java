package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.Context;

/**
 * Takes the engine's own list of roots, by reflection. The public way, an instrument that visits loaded source
 * sections, makes GraalJS rebuild its trees and so wipes their state, or else misses builtins.
 */
public final class EngineRoots {
    private EngineRoots() {}

    public static List<RootNode> of(Context context) {
        Object holder = context.getEngine();
        try {
            for (String field : List.of("receiver", "instrumentationHandler", "loadedRoots")) {
                holder = holder == null ? null : Reflection.valueOf(holder, field);
            }
        } catch (UnrecognisedCodeException e) {
            holder = null;
        }
        if (!(holder instanceof Iterable<?> loaded)) {
            throw new MisuseException("cannot list the roots of this engine, version "
                    + context.getEngine().getVersion() + "; it may run in an isolate. Use TreeSnapshot.of(callTarget)");
        }
        List<RootNode> roots = new ArrayList<>();
        for (Object root : loaded) {
            roots.add((RootNode) root);
        }
        return roots;
    }
}
