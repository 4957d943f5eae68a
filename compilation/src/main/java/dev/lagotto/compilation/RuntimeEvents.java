package dev.lagotto.compilation;

import com.oracle.truffle.compiler.TruffleCompilerListener.CompilationResultInfo;
import com.oracle.truffle.compiler.TruffleCompilerListener.GraphInfo;
import com.oracle.truffle.runtime.AbstractCompilationTask;
import com.oracle.truffle.runtime.OptimizedCallTarget;
import com.oracle.truffle.runtime.OptimizedTruffleRuntimeListener;
import dev.lagotto.introspection.MisuseException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the runtime reports about the checked targets. Compiler threads and the test's thread both call it. */
final class RuntimeEvents implements OptimizedTruffleRuntimeListener {
    private static final long NO_ID = -1;

    private final List<OptimizedCallTarget> targets;
    private final Set<Long> compileIds = new HashSet<>();
    private final Set<String> invalidations = new LinkedHashSet<>();
    private @Nullable String compilationFailure;
    private boolean failedForGood;
    private boolean queued;

    RuntimeEvents(List<OptimizedCallTarget> targets) {
        this.targets = targets;
    }

    @Override
    public synchronized void onCompilationQueued(OptimizedCallTarget target, int tier) {
        queued |= targets.contains(target);
    }

    @Override
    public synchronized void onCompilationSuccess(
            OptimizedCallTarget target, AbstractCompilationTask task, GraphInfo graph, CompilationResultInfo result) {
        if (targets.contains(target)) {
            try {
                compileIds.add(result.getCompilationId());
            } catch (NoSuchMethodError olderCompiler) {
                compileIds.add(NO_ID);
            }
        }
    }

    @Override
    public synchronized void onCompilationFailed(
            OptimizedCallTarget target,
            String reason,
            boolean bailout,
            boolean permanentBailout,
            int tier,
            Supplier<String> stackTrace) {
        if (targets.contains(target)) {
            // A graph that is too big fails for good, but is then compiled in parts. So only a repeat is final.
            failedForGood = compilationFailure != null && (!bailout || permanentBailout);
            compilationFailure = reason;
        }
    }

    @Override
    public synchronized void onCompilationInvalidated(OptimizedCallTarget target, Object source, CharSequence reason) {
        if (targets.contains(target)) {
            invalidations.add(describe(String.valueOf(reason).strip()));
        }
    }

    synchronized void clear() {
        invalidations.clear();
        compilationFailure = null;
        failedForGood = false;
        queued = false;
    }

    synchronized Set<Long> compileIds() {
        if (compileIds.isEmpty() || compileIds.contains(NO_ID)) {
            throw new MisuseException("This compiler does not identify its compilations; use Graal 25 or later");
        }
        return Set.copyOf(compileIds);
    }

    synchronized boolean failedForGood() {
        return failedForGood;
    }

    synchronized @Nullable String compilationFailure() {
        return compilationFailure;
    }

    /** A target may be valid again by now, if the engine compiles in the foreground. */
    synchronized boolean lostCode() {
        return queued || !invalidations.isEmpty() || !targets.stream().allMatch(OptimizedCallTarget::isValid);
    }

    synchronized List<String> invalidations() {
        return List.copyOf(invalidations);
    }

    /** The runtime reports on the thread that invalidates, so the stack shows who did. */
    private static String describe(String reason) {
        if (reason.startsWith("Profiled ")) {
            return "the runtime's own assumption \"" + reason + "\" no longer holds";
        }
        Optional<StackWalker.StackFrame> culprit = StackWalker.getInstance()
                .walk(frames -> frames.dropWhile(frame -> !frame.getClassName().endsWith(".OptimizedAssumption"))
                        .filter(frame -> !frame.getClassName().matches("com\\.oracle\\.truffle\\.(api|runtime)\\..*"))
                        .findFirst());
        return "assumption \"" + reason + "\" was invalidated"
                + culprit.map(frame -> " at " + frame.toStackTraceElement()).orElse("");
    }
}
