package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.code.Expression.Step;
import dev.lagotto.introspection.internal.code.SlowPath.Activation;
import dev.lagotto.introspection.internal.code.Variant.CachedValue;
import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins the two views of a specialization. Its bit is the one that the slow path sets before calling it and that the
 * fast path tests before calling it. The fast path's call then shows where its values are.
 */
final class Variants {
    private final Symbols symbols;
    private final List<CallSite> fastSites;

    Variants(Symbols symbols, List<CallSite> fastSites) {
        this.symbols = symbols;
        this.fastSites = fastSites;
    }

    List<Variant> activatedBy(List<Activation> activations) {
        List<Variant> variants = new ArrayList<>();
        List<Bit> unclaimed = new ArrayList<>();
        for (Activation activation : activations) {
            unclaimed.addAll(activation.bitsSet());
            Variant variant = match(activation, unclaimed, true);
            // A test of a whole word stands for the bit of the only specialization in it.
            variant = variant != null ? variant : match(activation, unclaimed, false);
            if (variant != null) {
                if (variant.rewritten() == null
                        && !activation.specialization().rewriteOn().isEmpty()) {
                    throw unrecognised(activation.specialization(), "its rewrite");
                }
                variants.add(variant);
                unclaimed.clear();
            }
        }
        return variants;
    }

    /** The variant of a specialization that runs with no test of the state; null unless all its calls are so. */
    @Nullable
    Variant unconditional(SpecializationDeclaration specialization) {
        CallSite first = null;
        for (CallSite site : fastSites) {
            if (site.specialization().index() == specialization.index()) {
                if (testsState(site)) {
                    return null;
                }
                first = first == null ? site : first;
            }
        }
        return first == null ? null : variant(first, null, null, List.of());
    }

    /**
     * The variant of a specialization that the slow path never calls, because javac dropped the code behind a constant
     * guard. Null unless that explains it.
     */
    @Nullable
    Variant unreachable(SpecializationDeclaration specialization, List<Expression> words) {
        boolean called = false;
        for (CallSite site : fastSites) {
            if (site.specialization().index() == specialization.index()) {
                called = true;
                for (Expression word : words) {
                    int tested = site.facts().someSet(word);
                    if (Integer.bitCount(tested) == 1) {
                        return variant(site, new Bit(word, tested), null, List.of());
                    }
                }
            }
        }
        return called || specialization.guards().isEmpty() || words.isEmpty()
                ? null
                : Variant.of(specialization.index(), new Bit(words.get(0), 0));
    }

    private @Nullable Variant match(Activation activation, List<Bit> candidates, boolean exactly) {
        for (int i = candidates.size() - 1; i >= 0; i--) {
            Bit bit = candidates.get(i);
            for (CallSite site : fastSites) {
                if (site.specialization().index() == activation.specialization().index()) {
                    int tested = site.facts().someSet(bit.word());
                    if (Integer.bitCount(bit.mask()) == 1 && (exactly ? tested : tested & bit.mask()) == bit.mask()) {
                        return variant(site, bit, activation.rewritten(), activation.casts());
                    }
                }
            }
        }
        return null;
    }

    /** Any test of a field that the processor added counts, so that state under a new name is not overlooked. */
    private boolean testsState(CallSite site) {
        for (Expression subject : site.facts().subjects(true)) {
            if (subject.find(Step.INSTRUCTION_WORD) != null || symbols.readsGeneratedInt(subject)) {
                return true;
            }
        }
        return false;
    }

    private Variant variant(CallSite site, @Nullable Bit active, @Nullable Bit rewritten, List<ImplicitCast> casts) {
        SpecializationDeclaration specialization = site.specialization();
        Expression entry = null;
        List<Expression> assumptions = new ArrayList<>();
        List<Expression> conditions = new ArrayList<>();
        for (Expression subject : site.facts().subjects(true)) {
            if (subject.step == Step.ENTRY) {
                entry = subject;
            } else if (subject.step == Step.VALID && subject.isReadable()) {
                assumptions.add(subject.base());
            } else if (subject.stateWord() != null && subject.find(Step.ENTRY) != null) {
                // An entry is published before its guard ran if that guard needs a cached node.
                conditions.add(subject);
            }
        }
        if (assumptions.size() < specialization.assumptions().size()) {
            throw unrecognised(specialization, "an assumption");
        }
        List<CachedValue> values = new ArrayList<>();
        boolean uncachedLibrary = false;
        for (int i = 0; i < specialization.parameters().size(); i++) {
            Parameter parameter = specialization.parameters().get(i);
            Expression source = site.arguments().get(i);
            if (!parameter.isCached() || isOwnLibrary(parameter, source)) {
                continue;
            }
            Expression holder = source.find(Step.ENTRY);
            if (source.step == Step.UNCACHED_LIBRARY) {
                uncachedLibrary = true;
            } else if (source.isReadable() && (holder == null || holder.equals(entry))) {
                values.add(new CachedValue(i, source));
            } else {
                throw unrecognised(specialization, "the value of " + parameter.name());
            }
        }
        Expression link = entry == null ? null : symbols.link(entry);
        return new Variant(
                specialization.index(),
                active,
                rewritten,
                entry,
                link,
                values,
                assumptions,
                conditions,
                casts,
                uncachedLibrary);
    }

    /** {@code @CachedLibrary("this")} in an export may be the exporting library itself, which nothing stores. */
    private static boolean isOwnLibrary(Parameter parameter, Expression source) {
        return parameter.role() == Parameter.Role.LIBRARY && (source.step == Step.SELF || source.step == Step.PARENT);
    }

    private static UnrecognisedCodeException unrecognised(SpecializationDeclaration specialization, String what) {
        return new UnrecognisedCodeException("cannot tell where " + specialization.name() + " keeps " + what);
    }
}
