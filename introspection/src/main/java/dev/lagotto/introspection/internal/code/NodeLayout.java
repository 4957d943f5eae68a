package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.util.List;

/**
 * Which bit and which field of a generated class holds what. An {@code int} argument is the index of a specialization.
 *
 * @param words the node's state words
 * @param variants in DSL order
 * @param folds for each specialization, the one that it is a boxing overload of, or -1
 */
public record NodeLayout(
        NodeDeclaration declaration, List<Expression> words, List<Variant> variants, List<Integer> folds) {

    /**
     * Derives the layout of a cached, inlined or operation class from what its code does.
     *
     * @throws UnrecognisedCodeException unless every declared specialization is accounted for
     */
    public static NodeLayout decode(Declarations declarations, GeneratedClass generated) {
        if (generated.kind() == GeneratedClass.Kind.UNCACHED) {
            throw new IllegalArgumentException(generated.internalName() + " is uncached, so it has no layout");
        }
        return new LayoutDecoder(declarations.bytes(generated.internalName()), generated.declaration()).decode();
    }

    /** Whether no specialization has a bit, so that the node cannot tell whether it ran. */
    public boolean isStateless() {
        for (Variant variant : variants) {
            if (variant.active() != null) {
                return false;
            }
        }
        return true;
    }

    public int foldedInto(int specialization) {
        return folds.get(specialization);
    }

    public boolean isInlineCache(int specialization) {
        for (Variant variant : variants) {
            if (variant.specialization() == specialization
                    && (variant.link() != null || variant.usesUncachedLibrary())) {
                return true;
            }
        }
        return Guards.bindCachedAndDynamic(declaration.specializations().get(specialization));
    }

    /** Whether it has a {@code @CachedLibrary} that turns uncached when the specialization's limit is passed. */
    public boolean hasUncachedLibraryCase(int specialization) {
        for (Variant variant : variants) {
            if (variant.specialization() == specialization && variant.usesUncachedLibrary()) {
                return true;
            }
        }
        return false;
    }
}
