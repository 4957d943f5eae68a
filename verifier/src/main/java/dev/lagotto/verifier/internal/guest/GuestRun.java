package dev.lagotto.verifier.internal.guest;

import dev.lagotto.verifier.internal.guest.cause.Finding;
import dev.lagotto.verifier.internal.guest.search.FirstLook;
import dev.lagotto.verifier.internal.guest.search.FunctionResult;
import dev.lagotto.verifier.internal.guest.search.FunctionSearch;
import dev.lagotto.verifier.internal.guest.search.Limits;
import dev.lagotto.verifier.internal.watch.Watchdog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Spreads two rounds over threads: a first look at all functions, and then the search of each. */
public final class GuestRun {
    private final long start = System.nanoTime();
    private final Request request;
    private final Plan plan;
    private final Limits limits;
    private final Progress progress;

    private GuestRun(Request request, Predicate<Finding> isNews) {
        this.request = request;
        this.plan = Plan.of(request);
        this.limits = new Limits(request.callsForAFunction, request.timeForACall, request.seed);
        this.progress = new Progress(request.progress, isNews, plan.functions().size());
    }

    /** A result for each function, in the order given. */
    public static List<FunctionResult> of(Request request, Predicate<Finding> isNews) {
        return new GuestRun(request, isNews).run();
    }

    private List<FunctionResult> run() {
        List<FunctionSearch> searches = plan.functions().stream()
                .map(inputs -> new FunctionSearch(plan.language(), inputs, limits, progress::found))
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(request.threads, Watchdog::daemon);
        try {
            TimeShares firstRound = sharesOfTheTimeLeft(2);
            runAll(
                    threads,
                    FirstLook.groupsOf(searches),
                    group -> firstRound.spend(group.size(), time -> {
                        new FirstLook(plan.language(), group, limits, time).run();
                        progress.glancedAt(group.size());
                    }));
            TimeShares secondRound = sharesOfTheTimeLeft(1);
            Map<FunctionSearch, FunctionResult> results = new ConcurrentHashMap<>();
            runAll(
                    threads,
                    searches.stream()
                            .sorted(FunctionSearch.MOST_PROMISING_FIRST)
                            .toList(),
                    search -> secondRound.spend(1, time -> {
                        results.put(search, search.run(time));
                        progress.searchedOne();
                    }));
            return searches.stream().map(results::get).toList();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The verifier was interrupted, so it has no result.");
        } finally {
            threads.shutdownNow();
        }
    }

    private TimeShares sharesOfTheTimeLeft(int roundsLeft) {
        Duration limit = request.timeForAll;
        return new TimeShares(
                limit == null ? null : limit.minus(elapsed()).dividedBy(roundsLeft),
                plan.functions().size(),
                request.threads);
    }

    private <T> void runAll(ExecutorService threads, List<T> items, Consumer<T> work) throws InterruptedException {
        List<Future<?>> tasks = new ArrayList<>();
        items.forEach(item -> tasks.add(threads.submit(() -> work.accept(item))));
        for (Future<?> task : tasks) {
            await(task);
        }
    }

    private void await(Future<?> task) throws InterruptedException {
        while (true) {
            progress.reportIfDue(elapsed());
            try {
                task.get(1, TimeUnit.SECONDS);
                return;
            } catch (TimeoutException stillRunning) {
                // Time to see whether a report is due.
            } catch (ExecutionException e) {
                throw Watchdog.passOn(e);
            }
        }
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
