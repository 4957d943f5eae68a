package dev.lagotto.introspection.internal.code;

import java.util.List;

/**
 * What one generated method does, and where. A position counts the method's instructions from 0, without labels, lines
 * and frames. A specialization is an index into the declaration.
 *
 * @param specializes whether this is a slow path
 * @param reports the positions of its calls of {@code reportPolymorphicSpecialize}
 */
public record MethodMap(boolean specializes, List<Call> calls, List<LimitCheck> limits, List<Integer> reports) {

    /** A call that executes a specialization. One in a guard or an initializer is none. */
    public record Call(int position, int specialization) {}

    /** The instruction that decides whether a cache takes an input. A cache has one: that of its last unrolled part. */
    public record LimitCheck(int position, int specialization, Shape shape) {}

    /** What a limit check tests. Another agent may have inverted the branch. */
    public enum Shape {
        /** {@code count < limit} */
        COUNT,
        /** {@code count < 0}, which has one operand */
        COUNT_WITH_NO_ROOM,
        /** {@code !duplicateFound}, for a single entry that the node holds in its own bits */
        FLAG,
        /** A guard on the only entry, or on a {@code @Shared} value. The cache missed if the slow path goes on to another call. */
        ENTRY_GUARD
    }
}
