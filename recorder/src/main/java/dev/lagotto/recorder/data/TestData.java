package dev.lagotto.recorder.data;

import dev.lagotto.recorder.internal.packed.Merging;
import java.util.Map;

/**
 * What one test did. Runs of the same name add up.
 *
 * @param name the name of the test
 * @param failed whether it failed in any run
 * @param specializations the specializations that it ran, activated or replaced
 */
public record TestData(String name, boolean failed, Map<SpecializationId, TestUse> specializations) {
    /** Copies the map. */
    public TestData {
        specializations = Merging.frozen(specializations);
    }

    TestData plus(TestData other) {
        return new TestData(
                name, failed || other.failed, Merging.merged(specializations, other.specializations, TestUse::plus));
    }
}
