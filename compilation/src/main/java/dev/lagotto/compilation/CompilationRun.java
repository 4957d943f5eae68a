package dev.lagotto.compilation;

import com.oracle.truffle.api.OptimizationFailedException;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.runtime.OptimizedCallTarget;
import com.oracle.truffle.runtime.OptimizedTruffleRuntime;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The steps of one check. */
final class CompilationRun {
    /** The compiler speculates too, and takes a bet back by compiling again. That is still warm-up. */
    private static final int COMPILATIONS = 4;

    /** Each try may only wait for a lower tier, or end in a bailout that asks for another try. */
    private static final int TRIES_PER_COMPILATION = 10;

    private final List<OptimizedCallTarget> targets;
    private final RuntimeEvents events;
    private final Watch watch;

    private CompilationRun(Subject subject, int rounds, List<RootCallTarget> found) {
        targets = found.stream().map(OptimizedCallTarget.class::cast).toList();
        events = new RuntimeEvents(targets);
        watch = new Watch(subject, targets, events, rounds);
    }

    /** Returns null if the check holds. */
    static @Nullable Failure check(
            Subject subject, List<Input> warmUp, List<Input> inputs, List<Event> around, int rounds) {
        List<Step> warmUpSteps = steps(around, warmUp);
        TrapLog.prepare();
        for (int round = 0; round < rounds; round++) {
            for (Step step : warmUpSteps) {
                step.take(subject, round, rounds);
            }
        }
        CompilationRun run = new CompilationRun(subject, rounds, subject.targets(warmUp));
        OptimizedTruffleRuntime.getRuntime().addListener(run.events);
        try {
            Failure failure = run.settle(warmUpSteps);
            return failure != null ? failure : run.watch.run(steps(around, inputs), "");
        } finally {
            OptimizedTruffleRuntime.getRuntime().removeListener(run.events);
        }
    }

    /** Events come first, so that calls follow each of them. */
    private static List<Step> steps(List<Event> around, List<Input> inputs) {
        List<Step> steps = new ArrayList<>(around);
        steps.addAll(inputs);
        return steps;
    }

    private @Nullable Failure settle(List<Step> warmUp) {
        // Traps are known by the id of their compilation, and only a listener hears that.
        targets.forEach(target -> target.invalidate("Lagotto compiles it anew"));
        Failure exit = null;
        for (int compilation = 0; compilation < COMPILATIONS; compilation++) {
            if (!targets.stream().allMatch(this::compile)) {
                return compilationFailure();
            }
            events.clear();
            exit = watch.run(warmUp, "; it did not settle in " + COMPILATIONS + " tries");
            if (exit == null) {
                break;
            }
        }
        return exit;
    }

    private boolean compile(OptimizedCallTarget target) {
        events.clear();
        for (int tries = 0; tries < TRIES_PER_COMPILATION && !events.failedForGood(); tries++) {
            try {
                if (target.compile(true) && !target.isSubmittedForCompilation()) {
                    return true;
                }
                awaitCompiler(target);
            } catch (OptimizationFailedException e) {
                // The engine is set to throw on failure. The listener has heard the reason.
                return false;
            }
        }
        return false;
    }

    /** The wait for a cancelled compilation ends at once, but the target takes no other until the compiler lets go. */
    private static void awaitCompiler(OptimizedCallTarget target) {
        while (target.isSubmittedForCompilation()) {
            target.waitForCompilation();
            LockSupport.parkNanos(1_000_000);
        }
    }

    private Failure compilationFailure() {
        String name = Roots.name(targets.get(0));
        String reason = events.compilationFailure();
        if (reason == null) {
            throw new MisuseException("The engine does not compile " + name
                    + "; it is closed, or the option engine.Compilation or engine.CompileOnly rules it out");
        }
        return new Failure(
                name,
                "to compile",
                List.of("the compiler gave up"),
                new Facts().with("reason", reason).asDetails(),
                null);
    }
}
