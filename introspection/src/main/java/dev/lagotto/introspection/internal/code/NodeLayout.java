package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.util.List;

/** Which bit and which field of a generated class holds what. An {@code int} is the index of a specialization. */
public final class NodeLayout {
    private final CodeMap code;
    private final List<Expression> words;
    private final List<Variant> variants;
    private final List<PolymorphismReports> reports;

    NodeLayout(CodeMap code, List<Expression> words, List<Variant> variants, List<PolymorphismReports> reports) {
        this.code = code;
        this.words = words;
        this.variants = variants;
        this.reports = reports;
    }

    /**
     * Derives the layout of a cached, inlined or operation class from what its code does.
     *
     * @throws UnrecognisedCodeException unless every declared specialization is accounted for
     */
    public static NodeLayout decode(Declarations declarations, GeneratedClass generated) {
        if (generated.kind() == GeneratedClass.Kind.UNCACHED) {
            throw new IllegalArgumentException(generated.internalName() + " is uncached, so it has no layout");
        }
        return new LayoutDecoder(declarations, generated).decode();
    }

    public CodeMap code() {
        return code;
    }

    public NodeDeclaration declaration() {
        return code.declaration();
    }

    /** The node's state words. */
    public List<Expression> words() {
        return words;
    }

    /** In DSL order. A boxing overload and a dropped specialization have none. */
    public List<Variant> variants() {
        return variants;
    }

    /**
     * Whether the node reports polymorphism when a cache passes an input on.
     *
     * @param taker the specialization that takes it; the cache itself if its library turns uncached
     */
    public boolean reportsOverflow(int cache, int taker) {
        Bit from = null;
        Bit to = null;
        for (Variant variant : variants) {
            from = from == null && variant.specialization() == cache ? variant.active() : from;
            to = variant.specialization() == taker ? variant.active() : to;
        }
        boolean clears = taker == cache
                || declaration().specializations().get(taker).replaces().contains(cache);
        for (PolymorphismReports slowPath : reports) {
            if (from != null && to != null && slowPath.covers(from, to, clears)) {
                return true;
            }
        }
        return false;
    }
}
