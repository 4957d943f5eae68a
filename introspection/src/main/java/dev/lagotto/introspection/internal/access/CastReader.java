package dev.lagotto.introspection.internal.access;

import dev.lagotto.introspection.internal.code.ImplicitCast;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the source types that the implicit cast of one parameter has seen. */
final class CastReader {
    final String parameter;
    private final Linker linker;
    private final ImplicitCast cast;

    /** Found on demand: it takes another class file, and few tests ask. */
    private volatile @Nullable List<String> sourceTypes;

    CastReader(Linker linker, String parameter, ImplicitCast cast) {
        this.linker = linker;
        this.parameter = parameter;
        this.cast = cast;
    }

    List<Class<?>> seen(NodeState state) {
        List<String> types = sourceTypes;
        if (types == null) {
            types = cast.sourceTypes(linker.declarations);
            sourceTypes = types;
        }
        int bits = state.word(linker.words.indexOf(cast.word())) >>> cast.shift();
        List<Class<?>> seen = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            if ((bits & (1 << i)) != 0) {
                seen.add(linker.type(types.get(i)));
            }
        }
        return List.copyOf(seen);
    }
}
