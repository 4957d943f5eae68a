package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.code.Bit;
import dev.lagotto.introspection.internal.code.Expression;
import dev.lagotto.introspection.internal.code.Variant;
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

    /**
     * Whether the head of its chain fixes all that its entries will ever say. Generated code fills an entry before it
     * publishes it, and changes a chain only at its head. So it is enough to keep the head, and to read it when asked.
     */
    final boolean frozen;

    private final boolean usesUncachedLibrary;
    private final int activeWord;
    final int activeMask;
    private final int rewrittenWord;
    private final int rewrittenMask;
    private final @Nullable Read head;
    private final int linkField;
    private final Read[] conditions;
    private final Read[] assumptions;

    VariantReader(Linker linker, Variant variant, SpecializationDeclaration declared, int firstOfLayout) {
        specialization = firstOfLayout + variant.specialization();
        parameters = new CachedParameter[variant.values().size()];
        boolean anyNests = false;
        boolean allInEntry = true;
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] =
                    new CachedParameter(linker, declared, variant.values().get(i), firstOfLayout);
            anyNests |= parameters[i].nests;
            allInEntry &= parameters[i].read.entryField() >= 0;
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
        linkField = older == null ? -1 : linker.link(older).entryField();
        conditions = linker.link(variant.conditions());
        assumptions = linker.link(variant.assumptions());
        plain = head == null && parameters.length == 0 && assumptions.length == 0 && !usesUncachedLibrary;
        frozen = headField() >= 0
                && !stateless
                && allInEntry
                && !nests
                && conditions.length == 0
                && assumptions.length == 0
                && !usesUncachedLibrary;
    }

    boolean isInstalled(NodeState state) {
        return stateless || (state.word(activeWord) & activeMask) != 0;
    }

    boolean isRewritten(NodeState state) {
        return rewrittenMask != 0 && (state.word(rewrittenWord) & rewrittenMask) != 0;
    }

    /** The newest entry; or the node itself if that holds the values. */
    @Nullable
    Object head(Fields fields, NodeState state) {
        return head == null ? state.node : head.value(fields, state, null);
    }

    int headField() {
        return head == null ? -1 : head.nodeField();
    }

    int length(Fields fields, Object newest) {
        int length = 0;
        for (Object holder = newest; holder != null; holder = older(fields, holder)) {
            length++;
        }
        return length;
    }

    /** Puts the live entries before {@code later}. A chain is newest first, so this leaves them oldest first. */
    @Nullable
    CacheEntry prependEntries(Fields fields, NodeState state, @Nullable Object newest, @Nullable CacheEntry later) {
        CacheEntry first = later;
        for (Object holder = newest; holder != null; holder = older(fields, holder)) {
            first = prependIfLive(fields, state, head == null ? null : holder, first);
        }
        return first;
    }

    private @Nullable Object older(Fields fields, Object holder) {
        return linkField < 0 ? null : fields.get(linkField, holder);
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
        int keyCache = -1;
        for (int i = 0; i < parameters.length; i++) {
            CachedParameter parameter = parameters[i];
            Object value = parameter.read.value(fields, state, holder);
            if (value == null && parameter.weak) {
                return later;
            }
            uncached |= parameter.library && Libraries.dispatchesUncached(value);
            keyCache = parameter.keyCache ? i : keyCache;
            values[i] = value;
        }
        for (int i = 0; i < assumptions.length; i++) {
            Object assumption = assumptions[i].value(fields, state, holder);
            if (!holds(assumption)) {
                return later;
            }
            values[parameters.length + i] = assumption;
        }
        return keyCache < 0
                ? new CacheEntry(this, holder, values, uncached, later)
                : prependKeys(holder, values, keyCache, later);
    }

    /** Each cached key counts as an entry, whose value is the node of that key. */
    private @Nullable CacheEntry prependKeys(
            @Nullable Object holder, @Nullable Object[] values, int keyCache, @Nullable CacheEntry later) {
        CacheEntry first = later;
        for (Node key : values[keyCache] instanceof Node cache ? KeyCaches.keys(cache) : List.<Node>of()) {
            @Nullable Object[] own = values.clone();
            own[keyCache] = key;
            first = new CacheEntry(this, holder, own, !key.isAdoptable(), first);
        }
        return first;
    }

    private static boolean holds(@Nullable Object assumption) {
        return assumption instanceof Assumption[] all
                ? Assumption.isValidAssumption(all)
                : Assumption.isValidAssumption((Assumption) assumption);
    }
}
