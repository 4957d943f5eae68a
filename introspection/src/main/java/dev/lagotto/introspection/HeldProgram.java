package dev.lagotto.introspection;

import dev.lagotto.introspection.internal.engine.RootLedger;

/**
 * Keeps the guest code of a context from the garbage collector, so that a {@link TreeSnapshot} has all of it. It lasts
 * until it is closed, or until the engine itself is garbage.
 *
 * <pre>{@code
 * try (HeldProgram held = TreeSnapshot.hold(context)) {
 *     context.eval("js", script);
 *     assertThat(TreeSnapshot.of(context)).hasNoMegamorphicNodes();
 * }
 * }</pre>
 */
public final class HeldProgram implements AutoCloseable {
    private final RootLedger.Hold hold;

    HeldProgram(RootLedger.Hold hold) {
        this.hold = hold;
    }

    /** Lets the guest code go. Closing again does nothing. */
    @Override
    public void close() {
        hold.release();
    }
}
