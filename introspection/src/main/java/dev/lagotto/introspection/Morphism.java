package dev.lagotto.introspection;

/** How many cases a node handles. */
public enum Morphism {
    /** No state is set. */
    UNINITIALIZED,
    /** One instance of one specialization can run. */
    MONOMORPHIC,
    /** Several instances can run, in one specialization or in several. */
    POLYMORPHIC,
    /**
     * The node runs its generic case: a specialization is active that replaces an inline cache, takes all the misses
     * of one, or is marked {@code @ReportPolymorphism.Megamorphic}; or a library runs uncached.
     */
    MEGAMORPHIC,
    /** State is set, but nothing can run: each entry has an invalid assumption or lost a weak value. */
    STALE,
    /** The node has one specialization and no state, so it cannot tell whether it ran. */
    STATELESS
}
