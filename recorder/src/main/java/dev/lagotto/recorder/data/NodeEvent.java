package dev.lagotto.recorder.data;

/**
 * One step in the history of a node.
 *
 * @param kind what happened
 * @param specialization to which specialization
 * @param arguments the argument types of the call that caused it
 * @param detail the replacer, the exception, the number of the cache entry or of the omitted events; else empty
 */
public record NodeEvent(Kind kind, String specialization, Arguments arguments, String detail) {
    /** What can happen to a specialization. */
    public enum Kind {
        /** It became active. */
        ACTIVATED,
        /** It was active, and another one replaced it. */
        REPLACED,
        /** It threw its {@code rewriteOn} exception. */
        REWRITTEN,
        /** Its cache grew. */
        ENTRY_ADDED,
        /** Its cache was full when the node needed one more entry. */
        CACHE_FULL,
        /** It was active, yet the node specialized to it again: for an implicit cast or an uncached library, say. */
        RESPECIALIZED,
        /** Stands for the middle of a history that grew past its cap. */
        OMITTED
    }

    /** One line, such as {@code doInt replaced by doGeneric for <int>}. */
    @Override
    public String toString() {
        String what = switch (kind) {
            case ACTIVATED -> " activated";
            case REPLACED -> " replaced by " + detail;
            case REWRITTEN -> " rewritten by " + detail;
            case ENTRY_ADDED -> " added cache entry " + detail;
            case CACHE_FULL -> " found its cache full";
            case RESPECIALIZED -> " specialized again";
            case OMITTED -> "... " + detail + " more events";
        };
        return kind == Kind.OMITTED ? what : specialization + what + " for " + arguments;
    }
}
