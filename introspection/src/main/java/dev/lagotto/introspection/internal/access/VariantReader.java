package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.Assumption;
import dev.lagotto.introspection.internal.layout.Bit;
import dev.lagotto.introspection.internal.layout.Expression;
import dev.lagotto.introspection.internal.layout.Variant;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the bits and the live entries of one {@link Variant}. */
final class VariantReader {
    final int specialization;
    final CachedParameter[] parameters;
    final List<CachedParameter> parameterList;
    final boolean stateless;

    /** Whether its bit alone tells all. */
    final boolean plain;

    final boolean nests;
    private final boolean usesUncachedLibrary;
    private final int activeWord;
    private final int activeMask;
    private final int rewrittenWord;
    private final int rewrittenMask;
    private final @Nullable Read head;
    private final @Nullable Read link;
    private final Read[] conditions;
    private final Read[] assumptions;

    VariantReader(Linker linker, Variant variant, SpecializationDeclaration declared, int firstOfLayout) {
        specialization = firstOfLayout + variant.specialization();
        parameters = new CachedParameter[variant.values().size()];
        boolean anyNests = false;
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] =
                    new CachedParameter(linker, declared, variant.values().get(i), firstOfLayout);
            anyNests |= parameters[i].nests;
        }
        parameterList = List.of(parameters);
        nests = anyNests;
        usesUncachedLibrary = variant.usesUncachedLibrary();
        Bit active = variant.active();
        Bit rewritten = variant.rewritten();
        stateless = active == null;
        activeWord = active == null ? 0 : linker.words.indexOf(active.word());
        activeMask = active == null ? 0 : active.mask();
        rewrittenWord = rewritten == null ? 0 : linker.words.indexOf(rewritten.word());
        rewrittenMask = rewritten == null ? 0 : rewritten.mask();
        Expression entry = variant.entry();
        Expression older = variant.link();
        head = entry == null ? null : linker.link(entry.base());
        link = older == null ? null : linker.link(older);
        conditions = linker.link(variant.conditions());
        assumptions = linker.link(variant.assumptions());
        plain = head == null && parameters.length == 0 && assumptions.length == 0 && !usesUncachedLibrary;
    }

    boolean isInstalled(NodeState state) {
        return stateless || (state.word(activeWord) & activeMask) != 0;
    }

    boolean isRewritten(NodeState state) {
        return (state.word(rewrittenWord) & rewrittenMask) != 0;
    }

    /** Puts the live entries before {@code later}. A chain is newest first, so this leaves them oldest first. */
    @Nullable
    CacheEntry prependEntries(Fields fields, NodeState state, @Nullable CacheEntry later) {
        if (head == null) {
            return prependIfLive(fields, state, null, later);
        }
        CacheEntry first = later;
        Object holder = head.value(fields, state, null);
        while (holder != null) {
            first = prependIfLive(fields, state, holder, first);
            holder = link == null ? null : link.value(fields, state, holder);
        }
        return first;
    }

    private @Nullable CacheEntry prependIfLive(
            Fields fields, NodeState state, @Nullable Object holder, @Nullable CacheEntry later) {
        for (Read condition : conditions) {
            if (condition.bits(fields, state, holder) == 0) {
                return later;
            }
        }
        @Nullable Object[] values = new Object[parameters.length + assumptions.length];
        boolean uncached = usesUncachedLibrary;
        for (int i = 0; i < parameters.length; i++) {
            CachedParameter parameter = parameters[i];
            Object value = parameter.read.value(fields, state, holder);
            if (value == null && parameter.weak) {
                return later;
            }
            uncached |= parameter.library && Libraries.dispatchesUncached(value);
            values[i] = value;
        }
        for (int i = 0; i < assumptions.length; i++) {
            Object assumption = assumptions[i].value(fields, state, holder);
            if (!holds(assumption)) {
                return later;
            }
            values[parameters.length + i] = assumption;
        }
        return new CacheEntry(this, holder, values, uncached, later);
    }

    private static boolean holds(@Nullable Object assumption) {
        return assumption instanceof Assumption[] all
                ? Assumption.isValidAssumption(all)
                : Assumption.isValidAssumption((Assumption) assumption);
    }
}
