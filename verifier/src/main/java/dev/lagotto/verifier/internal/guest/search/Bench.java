package dev.lagotto.verifier.internal.guest.search;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.verifier.internal.guest.context.Call;
import dev.lagotto.verifier.internal.guest.context.Callee;
import dev.lagotto.verifier.internal.guest.state.Checkpoint;
import dev.lagotto.verifier.internal.guest.state.EngineState;
import dev.lagotto.verifier.internal.guest.state.UncachedTier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * One function in one engine, which is put back instead of being made anew. Arguments are made before the nodes are put
 * back, so that only the function's own calls make up a state.
 */
final class Bench {
    /** A first step that stands for the calls which take a Bytecode DSL function out of its uncached tier. */
    static final int CACHED_TIER = -1;

    final EngineState engine;
    private final Callee callee;
    private final Allowance allowance;
    private final Set<Node> uncachedTiers = Collections.newSetFromMap(new IdentityHashMap<>());

    Bench(Callee callee, EngineState engine, Allowance allowance) {
        this.callee = callee;
        this.engine = engine;
        this.allowance = allowance;
    }

    /** Runs an input in the present state. How often that is done depends on the clock, so the budget ignores it. */
    Call runUncounted(int input) {
        return callee.prepare(input).run();
    }

    /** Runs an input in the present state. */
    Call call(int input) {
        return call(() -> {}, input);
    }

    Call call(Checkpoint state, int input) {
        return call(state::restore, input);
    }

    Call call(Runnable enterState, int input) {
        Call call = callee.prepare(input);
        enterState.run();
        allowance.charge();
        return call.run();
    }

    /** Puts the engine in the state that these steps lead to from its start. */
    void enter(int[] steps) {
        List<Call> calls = new ArrayList<>();
        for (int step : steps) {
            if (step != CACHED_TIER) {
                calls.add(callee.prepare(step));
            }
        }
        engine.start().restore();
        if (calls.size() < steps.length) {
            uncachedTiers.forEach(UncachedTier::leave);
        }
        for (Call call : calls) {
            allowance.charge();
            call.run();
        }
    }

    Checkpoint reach(int... steps) {
        enter(steps);
        return engine.checkpoint();
    }

    /** Notes the functions that the last call ran in their uncached tier. */
    void noteUncachedTiers() {
        engine.changedNodes().stream().filter(UncachedTier::runs).forEach(uncachedTiers::add);
    }

    boolean hasUncachedTier() {
        return !uncachedTiers.isEmpty();
    }
}
