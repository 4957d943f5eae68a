package dev.lagotto.verifier.internal.guest;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.internal.guest.context.GuestFunction;
import dev.lagotto.verifier.internal.guest.context.Resolver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/** What the user has asked of a guest verifier. Its methods say what each field means. */
public final class Request {
    public final String language;
    public final Supplier<Context.Builder> contexts;
    public final List<String> prelude = new ArrayList<>();
    public final Set<String> values = new LinkedHashSet<>();
    public final List<Function<Resolver, List<GuestFunction>>> functions = new ArrayList<>();
    public final Set<String> skippedFunctions = new LinkedHashSet<>();
    public final Set<Check> checks = EnumSet.of(Check.TOTAL, Check.ORDER, Check.PAST_THE_LIMIT, Check.UNCACHED);
    public long callsForAFunction = 100_000;
    public @Nullable Duration timeForAll;
    public Duration timeForACall = Duration.ofSeconds(1);
    public int threads = Runtime.getRuntime().availableProcessors();
    public long seed = 1;
    public @Nullable Path knownFaults;
    public Consumer<String> progress = line -> System.err.println("Lagotto: " + line);

    public Request(String language, Supplier<Context.Builder> contexts) {
        this.language = language;
        this.contexts = contexts;
    }
}
