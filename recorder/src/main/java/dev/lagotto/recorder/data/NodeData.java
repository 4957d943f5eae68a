package dev.lagotto.recorder.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the nodes of one class did.
 *
 * @param id the class
 * @param total the executions of all its specializations
 * @param specializations each declared specialization in DSL order, with unused ones and boxing overloads
 * @param combinations the nodes, sorted by which specializations they ran
 * @param sites the nodes that went polymorphic or megamorphic, by where they sit
 * @param respecializations how often nodes specialized again after their first time
 */
public record NodeData(
        NodeId id,
        Stats total,
        List<SpecializationData> specializations,
        Map<Combination, Usage> combinations,
        Map<Site, Usage> sites,
        Stats respecializations) {
    /** Copies the collections. */
    public NodeData {
        specializations = List.copyOf(specializations);
        combinations = Merging.frozen(combinations);
        sites = Merging.frozen(sites);
    }

    /** The specialization with exactly this name. */
    public Optional<SpecializationData> specialization(String name) {
        return specializations.stream().filter(s -> s.name().equals(name)).findFirst();
    }

    /** The executions by the uncached version of the class. */
    public long uncachedExecutions() {
        return specializations.stream()
                .mapToLong(SpecializationData::uncachedExecutions)
                .sum();
    }

    NodeData plus(NodeData other) {
        if (!names().equals(other.names())) {
            throw new IllegalArgumentException(
                    id.className() + " has one fingerprint but two lists of specializations");
        }
        List<SpecializationData> sums = new ArrayList<>();
        for (int i = 0; i < specializations.size(); i++) {
            sums.add(specializations.get(i).plus(other.specializations.get(i)));
        }
        return new NodeData(
                id,
                total.plus(other.total),
                sums,
                Merging.merged(combinations, other.combinations, Usage::plus),
                Merging.merged(sites, other.sites, Usage::plus),
                respecializations.plus(other.respecializations));
    }

    private List<String> names() {
        return specializations.stream().map(SpecializationData::name).toList();
    }
}
