package dev.lagotto.verifier;

/** A property that {@link NodeVerifier} checks. The first six are on by default. */
public enum Check {
    /** No input ends in an {@code UnsupportedSpecializationException} or another internal error. */
    TOTAL("Total"),
    /** In every state, each input has the outcome that it has on a fresh node. */
    ORDER("Order does not matter"),
    /** The same holds once an inline cache has overflowed. */
    PAST_THE_LIMIT("Past the limit"),
    /** The uncached version answers like a fresh cached node. */
    UNCACHED("Cached and uncached agree"),
    /** Repeating the inputs stops changing the node. */
    SETTLES("It settles"),
    /** An adopted {@code deepCopy()} answers like the original, and does not disturb it. */
    COPIES("Copies"),
    /** Threads can specialize one node at once. See {@link NodeVerifier#withThreads}. */
    THREADS("Threads"),
    /** Two contexts can share one node. See {@link NodeVerifier#acrossContexts}. */
    CONTEXTS("Contexts"),
    /** The node agrees with a reference function. See {@link NodeVerifier#agreeingWith(Reference.Unary)}. */
    REFERENCE("Agrees with the reference"),
    /** The values reach every specialization. See {@link NodeVerifier#requiringEverySpecialization}. */
    EVERY_SPECIALIZATION("Every specialization is reached"),
    /** The values overflow every inline cache. See {@link NodeVerifier#requiringEveryOverflow}. */
    EVERY_OVERFLOW("Every cache overflows"),
    /** A call inside a call of the same node disturbs neither. See {@link ValueSet#reentrant}. */
    REENTRY("Runs inside itself"),
    /** A node does not keep a closed context alive. See {@link NodeVerifier#releasingContexts}. */
    RELEASE("Releases a closed context"),
    /** A cache that overflows reports polymorphism. See {@link NodeVerifier#requiringPolymorphismReports}. */
    POLYMORPHISM("Overflows report polymorphism"),
    /** A garbage collection changes neither answers nor the node. See {@link NodeVerifier#withGarbageCollection}. */
    COLLECTION("Survives garbage collection");

    private final String title;

    Check(String title) {
        this.title = title;
    }

    /** {@return the name of this check in reports} */
    public String title() {
        return title;
    }
}
