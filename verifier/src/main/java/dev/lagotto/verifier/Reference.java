package dev.lagotto.verifier;

import org.jspecify.annotations.NullUnmarked;

/** The shapes of a reference function, by number of arguments. */
@NullUnmarked
public final class Reference {
    private Reference() {}

    /** A reference function of one argument. */
    @FunctionalInterface
    public interface Unary {
        /** Returns or throws what the node should. */
        Object apply(Object a) throws Exception;
    }

    /** A reference function of two arguments. */
    @FunctionalInterface
    public interface Binary {
        /** Returns or throws what the node should. */
        Object apply(Object a, Object b) throws Exception;
    }

    /** A reference function of three arguments. */
    @FunctionalInterface
    public interface Ternary {
        /** Returns or throws what the node should. */
        Object apply(Object a, Object b, Object c) throws Exception;
    }

    /** A reference function of four arguments. */
    @FunctionalInterface
    public interface Quaternary {
        /** Returns or throws what the node should. */
        Object apply(Object a, Object b, Object c, Object d) throws Exception;
    }
}
