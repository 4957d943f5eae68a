package dev.lagotto.introspection.internal.access;

import dev.lagotto.introspection.internal.code.ImplicitCast;
import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What is known of one specialization of a loaded class, for all its instances. */
public final class Specialization {
    /** Its index in the class. That is its declaration's index, except for a message of an inherited export. */
    public final int index;

    public final SpecializationDeclaration declared;

    /** The indexes of those that replace it, directly or through others. */
    public final List<Integer> replacers = new ArrayList<>();

    /** The names of those that it replaces. */
    public final List<String> replaces = new ArrayList<>();

    private final String name;
    VariantReader[] variants = {};
    VariantReader[] plainVariants = {};
    final List<CastReader> casts = new ArrayList<>();
    int foldedInto = -1;
    boolean inlineCache;
    boolean generic;
    boolean stateless;

    Specialization(NodeDeclaration node, SpecializationDeclaration declared, int firstOfLayout) {
        this.index = firstOfLayout + declared.index();
        this.declared = declared;
        this.name = declared.name().intern();
        for (SpecializationDeclaration other : node.specializations()) {
            if (other.replaces().contains(declared.index())) {
                replacers.add(firstOfLayout + other.index());
            }
        }
    }

    public String name() {
        return name;
    }

    public boolean isInlineCache() {
        return inlineCache;
    }

    public Set<String> cachedParameters() {
        Set<String> names = new LinkedHashSet<>();
        for (VariantReader variant : variants) {
            for (CachedParameter parameter : variant.parameters) {
                names.add(parameter.name);
            }
        }
        return names;
    }

    void addCast(Linker linker, ImplicitCast cast) {
        String parameter = declared.parameters().get(cast.parameter()).name();
        for (CastReader known : casts) {
            if (known.parameter.equals(parameter)) {
                return;
            }
        }
        casts.add(new CastReader(linker, parameter, cast));
    }
}
