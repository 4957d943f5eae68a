package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.cause.Cause;
import dev.lagotto.verifier.internal.guest.cause.Confirmation.Proof;
import dev.lagotto.verifier.internal.guest.cause.CrashCause;
import dev.lagotto.verifier.internal.guest.cause.Finding;
import dev.lagotto.verifier.internal.guest.context.Inputs;
import dev.lagotto.verifier.internal.outcome.Crash;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What is confirmed about one function. It outlasts the engine, which a cancelled call takes with it. */
final class Findings {
    private final Inputs inputs;
    private final String prelude;
    private final Consumer<Finding> listener;
    private final Map<String, Finding> byCause = new LinkedHashMap<>();
    private @Nullable String outsideState;

    Findings(Inputs inputs, String prelude, Consumer<Finding> listener) {
        this.inputs = inputs;
        this.prelude = prelude;
        this.listener = listener;
    }

    String function() {
        return inputs.function().title();
    }

    synchronized boolean has(Cause cause) {
        return byCause.containsKey(cause.key());
    }

    /** Whether a crash without a place may be a known one, whose stack trace the JVM has begun to leave out. */
    synchronized boolean mayHave(Cause cause, Crash crash) {
        return cause.node().isEmpty()
                && byCause.keySet().stream().anyMatch(key -> key.startsWith(CrashCause.prefixOf(crash)));
    }

    synchronized void add(Cause cause, Proof proof) {
        Finding finding = Finding.of(cause, proof, inputs, prelude);
        if (byCause.putIfAbsent(cause.key(), finding) == null) {
            listener.accept(finding);
        }
    }

    synchronized void addOutsideState(Proof proof) {
        if (outsideState == null) {
            outsideState = inputs.describe(proof.last()) + " after "
                    + inputs.call(proof.steps().get(0));
        }
    }

    synchronized List<Finding> all() {
        return List.copyOf(byCause.values());
    }

    /** Calls whose answer depends on their order, though not through any node. */
    synchronized @Nullable String outsideState() {
        return outsideState;
    }
}
