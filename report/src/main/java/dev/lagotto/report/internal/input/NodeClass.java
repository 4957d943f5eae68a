package dev.lagotto.report.internal.input;

import dev.lagotto.introspection.internal.code.Guards;
import dev.lagotto.introspection.internal.code.NodeLayout;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.recorder.data.NodeId;
import dev.lagotto.recorder.internal.io.NodeIds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What there is to cover in one node class, or in one library's exports on one class. Numbers are indexes into the
 * declaration.
 *
 * @param methodsBySpecialization for each specialization, itself and then the boxing overloads folded into it
 * @param limitedCaches the specializations whose cache a node can outgrow
 */
public record NodeClass(
        NodeId id,
        NodeDeclaration declaration,
        List<String> generatedClasses,
        Map<Integer, List<Integer>> methodsBySpecialization,
        Set<Integer> limitedCaches,
        boolean hasUncachedVersion) {

    /** Takes all the classes that were generated from one declaration. */
    static NodeClass of(Declarations declarations, List<GeneratedClass> generated) {
        NodeDeclaration declaration = generated.get(0).declaration();
        List<SpecializationDeclaration> declared = declaration.specializations();
        NodeLayout layout = declared.stream().anyMatch(NodeClass::needsLayout) ? decode(declarations, generated) : null;
        Map<Integer, List<Integer>> methods = new TreeMap<>();
        Set<Integer> caches = new HashSet<>();
        for (int i = 0; i < declared.size(); i++) {
            int target = layout == null || layout.foldedInto(i) < 0 ? i : layout.foldedInto(i);
            List<Integer> folded = methods.computeIfAbsent(target, first -> new ArrayList<>(List.of(first)));
            if (target != i) {
                folded.add(i);
            } else if (layout == null ? isPlainCache(declared.get(i)) : layout.isInlineCache(i)) {
                // With nothing after it, a full cache can only throw UnsupportedSpecializationException.
                if (isLibraryCache(declared.get(i)) || hasSuccessor(declared, i)) {
                    caches.add(i);
                }
            }
        }
        return new NodeClass(
                NodeIds.of(declaration),
                declaration,
                generated.stream()
                        .map(each -> each.internalName().replace('/', '.'))
                        .toList(),
                methods,
                caches,
                generated.stream().anyMatch(each -> each.kind() == GeneratedClass.Kind.UNCACHED));
    }

    /** Decoding is the costly part of a report. Only boxing overloads and unstated limits take it. */
    private static boolean needsLayout(SpecializationDeclaration specialization) {
        return specialization.rewritesOnUnexpectedResult()
                || (specialization.limit() == null && Guards.bindCachedAndDynamic(specialization));
    }

    private static @Nullable NodeLayout decode(Declarations declarations, List<GeneratedClass> generated) {
        // A node that can only be inlined has an empty outer class, so $Inlined, which sorts later, goes first.
        return generated.stream()
                .filter(each -> each.kind() != GeneratedClass.Kind.UNCACHED)
                .max(Comparator.comparing(GeneratedClass::internalName))
                .map(each -> NodeLayout.decode(declarations, each))
                .orElse(null);
    }

    private static boolean isPlainCache(SpecializationDeclaration specialization) {
        return isLibraryCache(specialization)
                || (specialization.limit() != null && Guards.bindCachedAndDynamic(specialization));
    }

    /** Past its limit, it runs the uncached library unless something replaces it. */
    private static boolean isLibraryCache(SpecializationDeclaration specialization) {
        return specialization.limit() != null
                && specialization.parameters().stream()
                        .anyMatch(each -> each.role() == Parameter.Role.LIBRARY
                                && !each.expression().isEmpty());
    }

    private static boolean hasSuccessor(List<SpecializationDeclaration> declared, int index) {
        return index + 1 < declared.size()
                && Objects.equals(
                        declared.get(index + 1).message(), declared.get(index).message());
    }
}
