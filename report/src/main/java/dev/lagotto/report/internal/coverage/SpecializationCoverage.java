package dev.lagotto.report.internal.coverage;

import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.report.internal.input.NodeClass.Rules;
import java.util.List;
import java.util.OptionalInt;

/**
 * A specialization and what it did.
 *
 * @param limit the most entries of its cache, if it is one and that is known
 * @param label its name, shortened if it is an overload
 * @param methods its own data, then that of the boxing overloads folded into it; empty if its class never ran
 */
public record SpecializationCoverage(
        SpecializationDeclaration declaration,
        Rules rules,
        OptionalInt limit,
        String label,
        List<SpecializationData> methods) {
    public String name() {
        return declaration.name();
    }

    public long executions() {
        long sum = 0;
        for (SpecializationData method : methods) {
            sum += method.stats().executions();
        }
        return sum;
    }

    public boolean ran() {
        return executions() > 0;
    }

    public long uncachedExecutions() {
        return methods.stream()
                .mapToLong(SpecializationData::uncachedExecutions)
                .sum();
    }

    /** An overload's exception only changes how a result is boxed, and is no rewrite of the specialization. */
    public long rewrites() {
        return methods.isEmpty() ? 0 : methods.get(0).rewrites();
    }

    /** Whether it goes on past its limit itself, with an uncached library. */
    public boolean turnsUncached() {
        return rules.cache() != null && rules.cache().turnsUncached();
    }

    boolean overflowed() {
        return methods.stream().anyMatch(method -> method.overflows() > 0);
    }

    boolean wasReplacedBy(SpecializationCoverage replacer) {
        return methods.stream()
                .anyMatch(method -> replacer.methods.stream()
                        .anyMatch(other -> method.replacedBy().contains(other.name())));
    }

    /** The source file that declares it, below the source root and without {@code .java}. */
    public String sourceName(NodeCoverage node) {
        String owner = topLevel(declaration.owner());
        return owner.equals(topLevel(node.className().replace('.', '/'))) ? node.sourceName() : owner;
    }

    static String topLevel(String internalName) {
        int nested = internalName.indexOf('$', internalName.lastIndexOf('/') + 2);
        return nested < 0 ? internalName : internalName.substring(0, nested);
    }

    /** Its place on its node's page. */
    public String anchor() {
        return "s" + declaration.index();
    }
}
