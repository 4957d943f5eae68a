package dev.lagotto.recorder.data;

/**
 * A count, and how it is spread over the node instances that added to it.
 *
 * @param instances how many nodes added to the count
 * @param executions the count
 * @param min the least that one of these nodes added
 * @param max the most that one of them added
 * @param maxNode where the node that added most sits
 */
public record Stats(long instances, long executions, long min, long max, Location maxNode) {
    /** Nothing ran. */
    public static final Stats NONE = new Stats(0, 0, 0, 0, Location.UNKNOWN);

    /** Refuses numbers that no run can give. */
    public Stats {
        if (instances < 0 || min < 0 || min > max || max > executions || (instances == 0) != (executions == 0)) {
            throw new IllegalArgumentException("impossible counts: " + instances + " instances, " + executions
                    + " executions, min " + min + ", max " + max);
        }
    }

    /** The count of one node. */
    public static Stats of(long executions, Location node) {
        return executions == 0 ? NONE : new Stats(1, executions, executions, executions, node);
    }

    /** Executions per instance; 0 if nothing ran. */
    public double average() {
        return instances == 0 ? 0 : (double) executions / instances;
    }

    /** The statistics of both sets of nodes. */
    public Stats plus(Stats other) {
        if (instances == 0 || other.instances == 0) {
            return instances == 0 ? other : this;
        }
        boolean busier = max != other.max ? max > other.max : Location.ORDER.compare(maxNode, other.maxNode) <= 0;
        return new Stats(
                Math.addExact(instances, other.instances),
                Math.addExact(executions, other.executions),
                Math.min(min, other.min),
                Math.max(max, other.max),
                busier ? maxNode : other.maxNode);
    }
}
