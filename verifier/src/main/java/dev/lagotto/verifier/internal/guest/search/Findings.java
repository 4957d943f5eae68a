package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.cause.Cause;
import dev.lagotto.verifier.internal.guest.cause.CrashCause;
import dev.lagotto.verifier.internal.guest.cause.Finding;
import dev.lagotto.verifier.internal.guest.cause.Proof;
import dev.lagotto.verifier.internal.guest.context.Inputs;
import dev.lagotto.verifier.internal.outcome.Crash;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What is confirmed about one function. It outlasts the engine, which a cancelled call takes with it. */
final class Findings {
    private final Inputs inputs;
    private final String prelude;
    private final Consumer<Finding> listener;
    private final Map<String, Proof> byCause = new LinkedHashMap<>();
    private @Nullable String outsideState;

    Findings(Inputs inputs, String prelude, Consumer<Finding> listener) {
        this.inputs = inputs;
        this.prelude = prelude;
        this.listener = listener;
    }

    synchronized boolean has(Cause cause) {
        return byCause.containsKey(cause.key());
    }

    /** Whether a crash without a place may be a known one, whose stack trace the JVM has begun to leave out. */
    synchronized boolean mayHave(Cause cause, Crash crash) {
        return cause.node().isEmpty()
                && byCause.keySet().stream().anyMatch(key -> key.startsWith(CrashCause.prefixOf(crash)));
    }

    synchronized void add(Proof proof) {
        Cause cause = proof.cause();
        if (cause == null) {
            outsideState = outsideState != null ? outsideState : inputs.describe(proof.last());
        } else if (byCause.putIfAbsent(cause.key(), proof) == null) {
            listener.accept(Finding.of(proof, inputs, prelude));
        }
    }

    synchronized List<Proof> proofs() {
        return List.copyOf(byCause.values());
    }

    /** Puts another proof of the same cause in the place of the first. */
    synchronized void replace(Proof proof) {
        byCause.put(Objects.requireNonNull(proof.cause()).key(), proof);
    }

    List<Finding> all() {
        return proofs().stream()
                .map(proof -> Finding.of(proof, inputs, prelude))
                .toList();
    }

    /** A call whose answer depends on earlier ones, though not through any node. */
    synchronized @Nullable String outsideState() {
        return outsideState;
    }
}
