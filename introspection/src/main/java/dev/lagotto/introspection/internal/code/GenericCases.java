package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.Type;

/** Decides which specializations make a node megamorphic. */
final class GenericCases {
    private final Declarations declarations;
    private final CodeMap code;

    /** The type system's method that converts to each type with an implicit cast. */
    private final Map<String, Reference> casts = new HashMap<>();

    private final Map<Integer, List<Integer>> byCache = new ConcurrentHashMap<>();

    GenericCases(Declarations declarations, CodeMap code) {
        this.declarations = declarations;
        this.code = code;
    }

    void see(Reference call) {
        if (call.name.startsWith("asImplicit")) {
            casts.put(Type.getReturnType(call.descriptor).getDescriptor(), call);
        }
    }

    List<Integer> of(int cache) {
        List<Integer> cases = code.cache(cache) == null ? List.of() : byCache.get(cache);
        if (cases == null) {
            cases = new ArrayList<>();
            for (SpecializationDeclaration later : code.declaration().specializations()) {
                if (isCaseOf(cache, later)) {
                    cases.add(later.index());
                }
            }
            byCache.put(cache, List.copyOf(cases));
        }
        return cases;
    }

    boolean includes(int specialization) {
        SpecializationDeclaration later = code.declaration().specializations().get(specialization);
        // Where the build dropped what a marked specialization replaces, every node starts with it.
        boolean generic = later.isMegamorphic();
        for (int replaced : later.replaces()) {
            generic &= !code.isDropped(replaced);
        }
        for (int cache = 0; cache < specialization && !generic; cache++) {
            generic = of(cache).contains(specialization);
        }
        return generic;
    }

    private boolean isCaseOf(int index, SpecializationDeclaration later) {
        if (code.foldedInto(later.index()) >= 0 || code.isDropped(later.index())) {
            return false;
        }
        SpecializationDeclaration cache = code.declaration().specializations().get(index);
        InlineCache own = code.cache(later.index());
        return later.replaces().contains(index)
                || (later.index() > index
                        && !later.isFallback()
                        && Objects.equals(later.message(), cache.message())
                        && (own == null || own.turnsUncached())
                        && covers(later.dynamicParameters(), cache.dynamicParameters())
                        && (later.guards().isEmpty() || GuardText.of(cache).containsAll(GuardText.of(later))));
    }

    /** Pairs from the end, since a specialization may leave out the inline target. */
    private boolean covers(List<Parameter> wide, List<Parameter> narrow) {
        for (int back = Math.min(wide.size(), narrow.size()); back > 0; back--) {
            if (!covers(
                    wide.get(wide.size() - back).descriptor(),
                    narrow.get(narrow.size() - back).descriptor())) {
                return false;
            }
        }
        return true;
    }

    private boolean covers(String wide, String narrow) {
        Reference cast = casts.get(wide);
        for (String type :
                cast == null ? List.of(wide) : ImplicitCast.sourceTypes(declarations, cast.owner, cast.name, wide)) {
            if (declarations.isSubtype(narrow, type)) {
                return true;
            }
        }
        return false;
    }
}
