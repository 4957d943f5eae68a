package dev.lagotto.verifier.internal.guest.context;

import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** One function in one sandbox. */
public final class Callee {
    final Sandbox sandbox;
    final Inputs inputs;

    /** The function, or a receiver that is one object for all calls, such as a module. Null for a sample value. */
    final @Nullable Value target;

    public Callee(Sandbox sandbox, Inputs inputs) {
        this.sandbox = sandbox;
        this.inputs = inputs;
        GuestFunction function = inputs.function();
        this.target = function.member() != null && !function.term().isPath()
                ? null
                : sandbox.startUp(function.title(), () -> sandbox.evaluate(function.term()));
    }

    /** Makes new arguments for a call. */
    public Call prepare(int input) {
        return new Call(this, input);
    }
}
