package dev.lagotto.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.nodes.Node;
import java.util.function.Function;
import java.util.function.Supplier;

/** What the nodes with planted faults share. A node with a {@code faulty} flag is its own sound twin. */
final class Planted {
    private Planted() {}

    abstract static class Unary extends Node {
        abstract Object execute(Object value);
    }

    abstract static class Binary extends Node {
        abstract Object execute(Object a, Object b);
    }

    /** A node whose fault can be switched off. */
    abstract static class Twin extends Unary {
        final boolean faulty;

        Twin(boolean faulty) {
            this.faulty = faulty;
        }
    }

    static final class GuestError extends AbstractTruffleException {
        private static final long serialVersionUID = 1L;
    }

    static NodeVerifier<Unary> unary(Supplier<Unary> factory, Object... values) {
        return NodeVerifier.forNode(factory)
                .executing((node, a) -> node.execute(a))
                .withValues(values);
    }

    static NodeVerifier<Binary> binary(Supplier<Binary> factory, Object... values) {
        return NodeVerifier.forNode(factory)
                .executing((node, a, b) -> node.execute(a, b))
                .withValues(values);
    }

    /** Requires that the faulty twin has exactly one fault, of the given check, and that the sound twin has none. */
    static Fault onlyTheFaultyTwinFails(Check check, Function<Boolean, Unary> factory, Object... values) {
        unary(() -> factory.apply(false), values).verify();
        return onlyFault(check, unary(() -> factory.apply(true), values));
    }

    static Fault onlyFault(Check check, NodeVerifier<?> verifier) {
        Verification verification = verifier.run();
        assertThat(verification.faults())
                .as("%s", verification)
                .extracting(Fault::check)
                .containsExactly(check);
        return verification.faults().get(0);
    }

    static long callsIn(Fault fault) {
        return fault.details().split("\\.call\\(", -1).length - 1L;
    }
}
