package dev.lagotto.recorder.internal.keys;

import dev.lagotto.introspection.internal.access.KeyCaches;
import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.recorder.internal.scope.Scopes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A specialization of a {@link CountedType}. */
public final class CountedSpecialization {
    public final CountedType type;
    public final SpecializationDeclaration declared;
    public final int index;
    /** Whether it runs on the key cache of a {@code DynamicObjectLibrary}, and so is uncached once that gives up. */
    public final boolean hasKeyCache;

    /** Whether a node is megamorphic while it is active, as the map of the generated code tells. */
    public volatile boolean isGeneric;

    private @Nullable Key eventKey;

    CountedSpecialization(CountedType type, SpecializationDeclaration declared) {
        this.type = type;
        this.declared = declared;
        this.index = declared.index();
        boolean keyCache = false;
        for (Parameter parameter : declared.parameters()) {
            keyCache |= parameter.isCached() && KeyCaches.isOne(parameter.descriptor());
        }
        this.hasKeyCache = keyCache;
    }

    public String name() {
        return declared.name();
    }

    /** A key under which to count an event of this specialization, which another's call caused. Needs {@link Scopes#LOCK}. */
    public Key keyLike(Key cause) {
        if (eventKey == null) {
            eventKey = new Key(Call.of(type.call(index, cause.call.caller)), 0, cause.arguments, List.of(), false);
        }
        return eventKey;
    }

    /** Whether both have a cached value in common, or are the same. */
    public boolean sharesWith(CountedSpecialization other) {
        for (Parameter own : declared.parameters()) {
            for (Parameter theirs : other.declared.parameters()) {
                if (own.sharedGroup() != null
                        && own.sharedGroup().equals(theirs.sharedGroup())
                        && own.descriptor().equals(theirs.descriptor())) {
                    return true;
                }
            }
        }
        return this == other;
    }
}
