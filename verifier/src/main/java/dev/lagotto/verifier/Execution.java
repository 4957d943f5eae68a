package dev.lagotto.verifier;

import org.jspecify.annotations.NullUnmarked;

/** The shapes of the lambda that executes a node, by number of arguments. */
@NullUnmarked
public final class Execution {
    private Execution() {}

    /**
     * Executes a node with one argument.
     *
     * @param <T> the type of the node
     */
    @FunctionalInterface
    public interface Unary<T> {
        /** Returns what the node returns. */
        Object execute(T node, Object a) throws Exception;
    }

    /**
     * Executes a node with two arguments.
     *
     * @param <T> the type of the node
     */
    @FunctionalInterface
    public interface Binary<T> {
        /** Returns what the node returns. */
        Object execute(T node, Object a, Object b) throws Exception;
    }

    /**
     * Executes a node with three arguments.
     *
     * @param <T> the type of the node
     */
    @FunctionalInterface
    public interface Ternary<T> {
        /** Returns what the node returns. */
        Object execute(T node, Object a, Object b, Object c) throws Exception;
    }

    /**
     * Executes a node with four arguments.
     *
     * @param <T> the type of the node
     */
    @FunctionalInterface
    public interface Quaternary<T> {
        /** Returns what the node returns. */
        Object execute(T node, Object a, Object b, Object c, Object d) throws Exception;
    }
}
