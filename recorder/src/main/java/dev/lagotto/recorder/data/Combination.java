package dev.lagotto.recorder.data;

import java.util.List;

/**
 * The specializations that one node ran.
 *
 * @param specializations their names, in DSL order
 * @param uncached whether the node is the uncached version of its class
 */
public record Combination(List<String> specializations, boolean uncached) {
    /** Copies the list. */
    public Combination {
        specializations = List.copyOf(specializations);
    }

    /** Such as {@code [doInt, doObject]} or {@code UNCACHED [doObject]}. */
    @Override
    public String toString() {
        return (uncached ? "UNCACHED " : "") + specializations;
    }
}
