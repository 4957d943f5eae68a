package dev.lagotto.compilation;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.runtime.OptimizedCallTarget;
import dev.lagotto.recorder.Grouping;
import dev.lagotto.recorder.Recording;
import java.util.List;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;

/** Runs twice: with a recording that attaches itself, and under the agent. */
class RecordedCodeIT {
    private static final int CALLS = 200_000;

    /** With no reset and no new thread, the cell that was compiled in is the one that counts. */
    @Test
    void theThreadThatWarmedUpCountsExactly() {
        try (Recording recording = Recording.start()) {
            OptimizedCallTarget target = compiledAbs();
            long warmUp = recording.histogram().executions(AbsNode.class, "doInt");

            call(target);

            assertThat(target.isValidLastTier()).isTrue();
            assertThat(recording.histogram().executions(AbsNode.class, "doInt")).isEqualTo(warmUp + CALLS);
        }
    }

    @Test
    void threadsInCompiledCodeCountExactly() throws InterruptedException {
        try (Recording recording = Recording.start()) {
            OptimizedCallTarget target = compiledAbs();
            recording.reset();

            List<Thread> threads = Stream.generate(() -> new Thread(() -> call(target)))
                    .limit(3)
                    .toList();
            threads.forEach(Thread::start);
            for (Thread thread : threads) {
                thread.join();
            }

            assertThat(target.isValidLastTier()).isTrue();
            assertThat(recording.histogram().executions(AbsNode.class, "doInt")).isEqualTo(3L * CALLS);
            assertThat(recording.histogram().instances(AbsNode.class, "doInt")).isEqualTo(1);
        }
    }

    @Test
    void codeThatWasCompiledBeforeTheRecordingCountsToo() {
        OptimizedCallTarget target = compiledAbs();
        try (Recording recording = Recording.start()) {
            call(target);
            assertThat(recording.histogram().executions(AbsNode.class, "doInt")).isEqualTo(CALLS);
        }
    }

    @Test
    void aRewriteInCompiledCodeIsNoExecution() {
        try (Recording recording = Recording.start()) {
            OptimizedCallTarget target = compiledAbs();
            recording.reset();

            target.call(Integer.MIN_VALUE);

            assertThat(recording.histogram().executions(AbsNode.class, "doInt")).isZero();
            assertThat(recording.histogram().rewrites(AbsNode.class, "doInt")).isEqualTo(1);
            assertThat(recording.histogram().executions(AbsNode.class, "doWide"))
                    .isEqualTo(1);
        }
    }

    @Test
    void javaScriptCompilesWithNoBailoutAndCountsExactly() {
        try (Recording recording = Recording.start();
                Context context = Context.create("js")) {
            Value work = context.eval("js", """
                    (function work(n) {
                      const seen = new Map();
                      let total = 0;
                      for (let i = 0; i < n; i++) {
                        const point = { x: i, name: `p${i % 7}`.toUpperCase() };
                        seen.set(point.name, [point.x]);
                        total = total + seen.get(point.name)[0];
                      }
                      return total;
                    })
                    """);
            CompilationCheck.of(work).withInput(100).verify();
            long warmUp = additionsInWork(recording);

            for (int call = 0; call < 1_000; call++) {
                assertThat(work.execute(100).asInt()).isEqualTo(4950);
            }

            assertThat(additionsInWork(recording)).isEqualTo(warmUp + 100_000);
        }
    }

    private static long additionsInWork(Recording recording) {
        return recording.histogram().groupBy(Grouping.ROOT).group("work").count("JSAddNode.doInt");
    }

    private static OptimizedCallTarget compiledAbs() {
        OptimizedCallTarget target = (OptimizedCallTarget) UnaryRoot.target("abs", AbsNode.create());
        CompilationCheck.of(target).withInput(-1).verify();
        return target;
    }

    private static void call(OptimizedCallTarget target) {
        for (int call = 0; call < CALLS; call++) {
            target.call(-1);
        }
    }
}
