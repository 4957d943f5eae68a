package dev.lagotto.introspection.internal.model;

/** A class that the DSL processor wrote to run the specializations of {@code declaration}. */
public record GeneratedClass(String internalName, Kind kind, NodeDeclaration declaration) {
    /** Where instances keep their state. */
    public enum Kind {
        /** In their own fields. */
        CACHED,
        /** In the fields of an inline target. */
        INLINED,
        /** Nowhere. */
        UNCACHED,
        /** A Bytecode DSL operation: in their own fields, or in the instruction that runs them. */
        OPERATION
    }
}
