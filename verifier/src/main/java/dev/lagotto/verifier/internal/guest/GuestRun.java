package dev.lagotto.verifier.internal.guest;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.internal.guest.cause.Finding;
import dev.lagotto.verifier.internal.guest.context.GuestFunction;
import dev.lagotto.verifier.internal.guest.search.FunctionResult;
import dev.lagotto.verifier.internal.guest.search.FunctionSearch;
import dev.lagotto.verifier.internal.guest.search.Limits;
import dev.lagotto.verifier.internal.watch.Watchdog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;

/** Gives each thread one function at a time, shares out the time, and tells of progress. */
public final class GuestRun {
    private static final Duration TIME_FOR_A_FUNCTION = Duration.ofMinutes(1);
    private static final Duration BETWEEN_REPORTS = Duration.ofSeconds(15);

    /** Where functions end early, one may take up to this many even shares of the time that is left. */
    private static final double MOST_SHARES = 4;

    /** Any function may overdraw by this part of the time that is left: the first ones run in a cold JVM. */
    private static final double OVERDRAFT = 0.01;

    private final long start = System.nanoTime();
    private final Request request;
    private final Predicate<Finding> isNews;
    private final Plan plan;
    private final List<String> causes = new ArrayList<>();
    private int started;
    private int finished;
    private long reports;
    private double nanosOffered = 1;
    private double nanosUsed = 1;

    private GuestRun(Request request, Predicate<Finding> isNews) {
        this.request = request;
        this.isNews = isNews;
        this.plan = Plan.of(request);
    }

    /** A result for each function, in the order given. */
    public static List<FunctionResult> of(Request request, Predicate<Finding> isNews) {
        return new GuestRun(request, isNews).run();
    }

    private List<FunctionResult> run() {
        ExecutorService threads = Executors.newFixedThreadPool(request.threads, Watchdog::daemon);
        try {
            List<Future<FunctionResult>> searches = plan.functions().stream()
                    .map(function -> threads.submit(() -> search(function)))
                    .toList();
            List<FunctionResult> results = new ArrayList<>();
            for (Future<FunctionResult> search : searches) {
                results.add(await(search));
            }
            return results;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The verifier was interrupted, so it has no result.");
        } finally {
            threads.shutdownNow();
        }
    }

    private FunctionResult await(Future<FunctionResult> search) throws InterruptedException {
        while (true) {
            reportIfDue();
            try {
                return search.get(1, TimeUnit.SECONDS);
            } catch (TimeoutException stillRunning) {
                // Time to see whether a report is due.
            } catch (ExecutionException e) {
                throw Watchdog.passOn(e);
            }
        }
    }

    private FunctionResult search(GuestFunction function) {
        Duration time = nextShareOfTime();
        if (time.compareTo(Duration.ZERO) <= 0) {
            return FunctionResult.notStarted(function.title());
        }
        Limits limits = new Limits(request.callsForAFunction, time, request.timeForACall, request.seed);
        long begun = System.nanoTime();
        FunctionResult result = new FunctionSearch(plan.language(), function, plan.values(), limits, this::found).run();
        synchronized (this) {
            finished++;
            nanosOffered += time.toNanos();
            nanosUsed += System.nanoTime() - begun;
        }
        return result;
    }

    private synchronized Duration nextShareOfTime() {
        int waiting = plan.functions().size() - started++;
        if (request.timeForAll == null) {
            return TIME_FOR_A_FUNCTION;
        }
        Duration left = request.timeForAll.minus(elapsed());
        double shares = Math.min(MOST_SHARES, nanosOffered / nanosUsed);
        return Duration.ofNanos((long) (left.toNanos() * Math.min(1, shares * request.threads / waiting + OVERDRAFT)));
    }

    private synchronized void found(Finding finding) {
        if (isNews.test(finding)) {
            boolean again = causes.contains(finding.key());
            if (!again) {
                causes.add(finding.key());
            }
            int number = causes.indexOf(finding.key()) + 1;
            request.progress.accept("fault " + number + (again ? " again: " : ": ") + finding.summary());
        }
    }

    private synchronized void reportIfDue() {
        if (elapsed().dividedBy(BETWEEN_REPORTS) > reports) {
            reports = elapsed().dividedBy(BETWEEN_REPORTS);
            request.progress.accept(
                    finished + " of " + Numbers.count(plan.functions().size(), "function") + " in "
                            + elapsed().toSeconds() + " s, " + Numbers.count(causes.size(), "fault"));
        }
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
