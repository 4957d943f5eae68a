package dev.lagotto.report.internal.input;

import dev.lagotto.introspection.internal.code.CodeMap;
import dev.lagotto.introspection.internal.code.InlineCache;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.recorder.data.NodeId;
import dev.lagotto.recorder.internal.io.NodeIds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What there is to cover in one node class, or in one library's exports on one class.
 *
 * @param rules for each specialization of the declaration, what the generated code does with it
 */
public record NodeClass(
        NodeId id,
        NodeDeclaration declaration,
        List<String> generatedClasses,
        List<Rules> rules,
        boolean reportsPolymorphism,
        boolean hasUncachedVersion) {

    /**
     * What the map of the generated code says about a specialization. Numbers are indexes into the declaration.
     *
     * @param genericCases those that take over when its cache is full
     * @param isGeneric whether a node that runs it is megamorphic
     * @param foldedInto the specialization that it is a boxing overload of, or -1
     * @param isDropped whether a build with {@code GenerateSlowPathOnly} left it out
     */
    public record Rules(
            @Nullable InlineCache cache,
            List<Integer> genericCases,
            boolean isGeneric,
            int foldedInto,
            boolean isDropped) {
        /** A class with nothing but an uncached version has no state. */
        private static final Rules STATELESS = new Rules(null, List.of(), false, -1, false);

        private static Rules of(CodeMap code, int index) {
            InlineCache cache = code.cache(index);
            return new Rules(
                    cache,
                    cache == null ? List.of() : code.genericCases(index),
                    code.isGeneric(index),
                    code.foldedInto(index),
                    code.isDropped(index));
        }
    }

    /** Takes all the classes that were generated from one declaration. */
    static NodeClass of(Declarations declarations, List<GeneratedClass> generated) {
        NodeDeclaration declaration = generated.get(0).declaration();
        // A node that can only be inlined has an empty outer class, so $Inlined, which sorts later, goes first.
        CodeMap code = generated.stream()
                .filter(each -> each.kind() != GeneratedClass.Kind.UNCACHED)
                .max(Comparator.comparing(GeneratedClass::internalName))
                .map(each -> CodeMap.of(declarations, each))
                .orElse(null);
        return new NodeClass(
                NodeIds.of(declaration),
                declaration,
                generated.stream()
                        .map(each -> each.internalName().replace('/', '.'))
                        .toList(),
                declaration.specializations().stream()
                        .map(each -> code == null ? Rules.STATELESS : Rules.of(code, each.index()))
                        .toList(),
                code != null && code.reportsPolymorphism(),
                generated.stream().anyMatch(each -> each.kind() == GeneratedClass.Kind.UNCACHED));
    }

    /** For each specialization that can run: itself, and then the boxing overloads folded into it. */
    public Map<Integer, List<Integer>> methodsBySpecialization() {
        Map<Integer, List<Integer>> methods = new TreeMap<>();
        for (int i = 0; i < rules.size(); i++) {
            int target = rules.get(i).foldedInto < 0 ? i : rules.get(i).foldedInto;
            if (!rules.get(target).isDropped) {
                List<Integer> folded = methods.computeIfAbsent(target, first -> new ArrayList<>(List.of(first)));
                if (target != i) {
                    folded.add(i);
                }
            }
        }
        return methods;
    }

    /** The specializations that {@code GenerateSlowPathOnly} left out. They are in no total. */
    public List<String> dropped() {
        return declaration.specializations().stream()
                .filter(each -> rules.get(each.index()).isDropped)
                .map(SpecializationDeclaration::name)
                .toList();
    }

    /** With no uncached library and nothing after it, a full cache can only throw. */
    public boolean canGoPastLimit(int index) {
        InlineCache cache = rules.get(index).cache;
        List<SpecializationDeclaration> all = declaration.specializations();
        return cache != null
                && (cache.turnsUncached()
                        || (index + 1 < all.size()
                                && Objects.equals(
                                        all.get(index + 1).message(),
                                        all.get(index).message())));
    }
}
