package dev.lagotto.introspection.internal.access;

import dev.lagotto.introspection.internal.code.ImplicitCast;
import dev.lagotto.introspection.internal.code.InlineCache;
import dev.lagotto.introspection.internal.code.NodeLayout;
import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known of one specialization of a loaded class, for all its instances. */
public final class Specialization {
    /** Its index in the class. That is its declaration's index, except for a message of an inherited export. */
    public final int index;

    public final SpecializationDeclaration declared;

    /** The indexes of those that replace it, directly or through others. */
    public final List<Integer> replacers = new ArrayList<>();

    /** The names of those that it replaces. */
    public final List<String> replaces = new ArrayList<>();

    VariantReader[] variants = {};
    VariantReader[] plainVariants = {};
    final List<CastReader> casts = new ArrayList<>();
    int foldedInto = -1;
    boolean generic;
    boolean stateless;

    /** Null if the generated code is not recognised. */
    @Nullable
    NodeLayout layout;

    private final int firstOfLayout;

    Specialization(NodeDeclaration node, SpecializationDeclaration declared, int firstOfLayout) {
        this.index = firstOfLayout + declared.index();
        this.declared = declared;
        this.firstOfLayout = firstOfLayout;
        for (SpecializationDeclaration other : node.specializations()) {
            if (other.replaces().contains(declared.index())) {
                replacers.add(firstOfLayout + other.index());
            }
        }
    }

    public String name() {
        return declared.name();
    }

    /** Null unless it is an inline cache. */
    public @Nullable InlineCache cache() {
        return layout == null ? null : layout.code().cache(declared.index());
    }

    public boolean isDropped() {
        return layout != null && layout.code().isDropped(declared.index());
    }

    /** The indexes of those that replace this cache or take all its misses. */
    public List<Integer> genericCases() {
        return layout == null
                ? List.of()
                : layout.code().genericCases(declared.index()).stream()
                        .map(own -> firstOfLayout + own)
                        .toList();
    }

    /**
     * Whether the node reports polymorphism when this cache passes an input on.
     *
     * @param taker the index of the specialization that takes it; this one's if its library turns uncached
     */
    public boolean reportsOverflowTo(int taker) {
        return Objects.requireNonNull(layout).reportsOverflow(declared.index(), taker - firstOfLayout);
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
