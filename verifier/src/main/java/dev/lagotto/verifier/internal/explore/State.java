package dev.lagotto.verifier.internal.explore;

/** A state of the node, and the inputs that lead there from a fresh one. */
public final class State implements Comparable<State> {
    public final int[] path;
    final Novelty.Rank rank;
    private final int serial;
    long key;

    /** Every input was tried in it, or it proved to be the same as another state. */
    boolean done;

    State(int[] path, long key, Novelty.Rank rank, int serial) {
        this.path = path;
        this.key = key;
        this.rank = rank;
        this.serial = serial;
    }

    /** The most novel first, then the nearest. */
    @Override
    public int compareTo(State other) {
        int order = rank != other.rank ? rank.compareTo(other.rank) : path.length - other.path.length;
        return order != 0 ? order : serial - other.serial;
    }
}
