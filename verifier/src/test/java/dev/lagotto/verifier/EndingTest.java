package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.onlyFault;
import static dev.lagotto.verifier.Planted.unary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Whatever a node does, the verifier ends and names the input. */
@Timeout(120)
@SuppressWarnings({"truffle", "unused", "ThreadLocalUsage"})
class EndingTest {
    private static final Duration SHORT = Duration.ofMillis(200);

    private static final class Doing extends Planted.Unary {
        private final Callable<Object> atZero;

        Doing(Callable<Object> atZero) {
            this.atZero = atZero;
        }

        @Override
        Object execute(Object value) {
            try {
                return value.equals(0) ? atZero.call() : value;
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private static NodeVerifier<?> atZero(Callable<Object> deed) {
        return unary(() -> new Doing(deed), 1, 0);
    }

    @Test
    void aCallThatNeverReturnsIsAFault() {
        AtomicBoolean over = new AtomicBoolean();
        try {
            Verification verification = atZero(() -> {
                        while (!over.get()) {
                            Thread.onSpinWait();
                        }
                        return 0;
                    })
                    .withTimeLimit(SHORT)
                    .run();

            assertThat(verification.faults())
                    .extracting(Fault::summary)
                    .containsExactly("(0) on a fresh node did not return within 200 ms");
            assertThat(verification.toString()).contains("Doing.execute(EndingTest.java:", ".excludingInput(0)");
            assertThat(verification.whyNotApplied(Check.ORDER)).isPresent();
        } finally {
            over.set(true);
        }
    }

    @Test
    void soIsOneThatWaitsOnTheCallingThread() {
        ThreadLocal<CountDownLatch> never = new ThreadLocal<>();
        never.set(new CountDownLatch(1));

        assertThat(onlyFault(
                                Check.TOTAL,
                                atZero(() -> never.get().await(1, TimeUnit.DAYS))
                                        .withTimeLimit(SHORT)
                                        .onCallingThread())
                        .summary())
                .startsWith("(0) on a fresh node did not return");
        assertThat(Thread.interrupted()).isFalse();
    }

    @Test
    void aNodeThatNeedsTheTestsThreadIsToldHowToGetIt() {
        ThreadLocal<String> local = new ThreadLocal<>();
        local.set("set");
        NodeVerifier<?> verifier =
                atZero(() -> 0).executing((node, a) -> local.get().length());

        assertThat(onlyFault(Check.TOTAL, verifier).details()).endsWith(".onCallingThread()");
        verifier.onCallingThread().verify();
    }

    @Test
    void anInterruptEndsTheRun() {
        Thread caller = Thread.currentThread();
        NodeVerifier<?> verifier = atZero(() -> {
            caller.interrupt();
            return new CountDownLatch(1).await(1, TimeUnit.DAYS);
        });

        assertThatThrownBy(verifier::verify).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    abstract static class TwoCachedNode extends Planted.Binary {
        @Specialization(
                guards = {"a == cachedA", "b == cachedB"},
                limit = "3")
        static Object doCached(int a, int b, @Cached("a") int cachedA, @Cached("b") int cachedB) {
            return (long) cachedA + cachedB;
        }

        @Specialization(replaces = "doCached")
        static Object doAny(int a, int b) {
            return (long) a + b;
        }
    }

    static final class Program {
        public static void main(String[] args) {
            System.out.println(NodeVerifier.forClass(TwoCachedNode.class)
                    .withValues(ValueSet.range(0, 100))
                    .withBudget(1_500_000)
                    .verify());
            List<long[]> hoard = new ArrayList<>();
            System.out.println(
                    atZero(() -> hoard.add(new long[Integer.MAX_VALUE - 8])).run());
            atZero(() -> {
                        System.exit(0);
                        return 0;
                    })
                    .verify();
        }
    }

    @Test
    void manyStatesFitASmallHeapAndAHeapThatRunsOutOrAnExitNamesItsInput() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-Xmx64m", "-cp", System.getProperty("java.class.path"), Program.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains(
                        "Found no fault in TwoCachedNode.",
                        "(0) on a fresh node exhausted the heap",
                        "the JVM exits during (0) on a fresh node");
        process.waitFor();
    }
}
