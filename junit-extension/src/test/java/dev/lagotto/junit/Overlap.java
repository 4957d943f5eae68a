package dev.lagotto.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.TimeUnit;

/** Lets parallel cases wait for each other. Make it on one of JUnit's workers, as in a field of the case. */
final class Overlap {
    private final ForkJoinPool pool = ForkJoinTask.getPool();

    void meetAt(CountDownLatch everyone) throws InterruptedException {
        everyone.countDown();
        await(everyone);
    }

    void await(CountDownLatch latch) throws InterruptedException {
        for (int tries = 0; tries < 600 && !latch.await(100, TimeUnit.MILLISECONDS); tries++) {
            // The pool may leave the other case queued while its workers sleep. A new task wakes one.
            pool.execute(() -> {});
        }
        assertThat(latch.getCount()).as("cases that never came").isZero();
    }
}
