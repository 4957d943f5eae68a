package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.code.Expression.Step;
import dev.lagotto.introspection.internal.code.SlowPath.Activation;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Derives one {@link NodeLayout}, and checks that it leaves nothing unexplained. */
final class LayoutDecoder {
    private final ClassFile type;
    private final CodeMap code;
    private final NodeDeclaration declaration;
    private final Symbols symbols;

    LayoutDecoder(Declarations declarations, GeneratedClass generated) {
        this.type = declarations.file(generated.internalName());
        this.code = CodeMap.of(declarations, generated, type);
        this.declaration = generated.declaration();
        this.symbols = new Symbols(type);
    }

    NodeLayout decode() {
        Variants joiner = new Variants(symbols, FastPaths.callSites(type, code, symbols));
        List<Activation> activations = new ArrayList<>();
        List<Variant> activated = new ArrayList<>();
        List<PolymorphismReports> reports = new ArrayList<>();
        for (Member method : type.methods) {
            MethodMap map = SlowPath.isOne(method) ? code.method(method) : null;
            if (map != null) {
                SlowPath slowPath = new SlowPath(MethodFlow.of(method.code(), symbols));
                PolymorphismReports own = code.reportsPolymorphism() ? slowPath.reports(code) : null;
                if (own != null) {
                    reports.add(own);
                }
                List<Activation> found = slowPath.activations(map, declaration);
                activations.addAll(found);
                activated.addAll(joiner.activatedBy(found));
            }
        }
        List<Expression> words = words();
        List<Variant> variants = new ArrayList<>();
        for (SpecializationDeclaration specialization : declaration.specializations()) {
            int before = variants.size();
            for (Variant variant : activated) {
                if (variant.specialization() == specialization.index()) {
                    variants.add(variant);
                }
            }
            if (variants.size() == before && hasOwnCode(specialization)) {
                Variant variant = isAlone(specialization) ? joiner.unconditional(specialization) : null;
                if (variant == null && isPassedOver(specialization, activations)) {
                    variant = joiner.unreachable(specialization, words);
                }
                if (variant == null) {
                    throw noBit(specialization.index());
                }
                variants.add(variant);
            }
        }
        checkBits(variants, words);
        return new NodeLayout(code, words, List.copyOf(variants), reports);
    }

    private boolean hasOwnCode(SpecializationDeclaration specialization) {
        return code.foldedInto(specialization.index()) < 0 && !code.isDropped(specialization.index());
    }

    /** Only the sole specialization of a node or message can do without a bit. */
    private boolean isAlone(SpecializationDeclaration specialization) {
        for (SpecializationDeclaration other : declaration.specializations()) {
            if (other.index() != specialization.index()
                    && Objects.equals(other.message(), specialization.message())
                    && hasOwnCode(other)) {
                return false;
            }
        }
        return true;
    }

    /** Whether there is a slow path for its node or message, but no call of it there. */
    private static boolean isPassedOver(SpecializationDeclaration specialization, List<Activation> activations) {
        boolean slowPath = false;
        for (Activation activation : activations) {
            if (activation.specialization().index() == specialization.index()) {
                return false;
            }
            slowPath |= Objects.equals(activation.specialization().message(), specialization.message());
        }
        return slowPath;
    }

    private List<Expression> words() {
        List<Expression> words = new ArrayList<>();
        for (Member field : type.fields) {
            String name = field.name();
            if (name.startsWith("state_") && Expression.isStateWordName(name) && !field.isStatic()) {
                Expression word = symbols.field(symbols.self, type.name, name, field.descriptor());
                words.add(word.descriptor.equals("I") ? word : symbols.make(Step.INLINED_FIELD, word, 0, "", "", "I"));
            }
        }
        Map<Integer, Expression> byOffset = new TreeMap<>();
        for (Expression word : symbols.instructionWords()) {
            byOffset.put(word.number, word);
        }
        words.addAll(byOffset.values());
        return List.copyOf(words);
    }

    /** No bit may mean two things. The copies of one specialization can be rewritten together. */
    private void checkBits(List<Variant> variants, List<Expression> words) {
        int[] taken = new int[words.size()];
        int[] rewritten = new int[words.size()];
        int specialization = -1;
        for (Variant variant : variants) {
            if (variant.specialization() != specialization) {
                specialization = variant.specialization();
                Arrays.fill(rewritten, 0);
            }
            Bit active = variant.active();
            Bit excluded = variant.rewritten();
            if (active != null) {
                claim(taken, index(active, words, specialization), active.mask(), specialization);
            }
            if (excluded != null) {
                int word = index(excluded, words, specialization);
                claim(taken, word, excluded.mask() & ~rewritten[word], specialization);
                rewritten[word] |= excluded.mask();
            }
        }
    }

    private int index(Bit bit, List<Expression> words, int specialization) {
        if (!words.contains(bit.word())) {
            throw noBit(specialization);
        }
        return words.indexOf(bit.word());
    }

    private void claim(int[] taken, int word, int mask, int specialization) {
        if ((taken[word] & mask) != 0) {
            throw noBit(specialization);
        }
        taken[word] |= mask;
    }

    private UnrecognisedCodeException noBit(int specialization) {
        return new UnrecognisedCodeException("cannot tell which bit belongs to "
                + declaration.specializations().get(specialization).name());
    }
}
