package dev.lagotto.introspection.random;

import dev.lagotto.introspection.oracle.Build;
import dev.lagotto.introspection.random.RandomSpecialization.Cache;
import dev.lagotto.introspection.random.RandomSpecialization.Marking;
import dev.lagotto.introspection.random.RandomSpecialization.Nested;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** A node declaration drawn from a seed. An inlined one comes with a host that passes its argument on. */
public record RandomNode(
        String name,
        List<RandomSpecialization> specializations,
        boolean hasFallback,
        boolean isInlined,
        boolean isMarked,
        boolean hasCasts,
        boolean reportsPolymorphism) {
    static final String PACKAGE = "dev.lagotto.drawn";

    static RandomNode draw(long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        boolean hasFallback = random.nextInt(3) == 0;
        List<RandomSpecialization> drawn = new ArrayList<>();
        for (int count = random.nextInt(12) == 0 ? 34 : 1 + random.nextInt(7); drawn.size() < count; ) {
            drawn.add(drawSpecialization(random, drawn, hasFallback));
        }
        // The processor refuses a shared group with one member.
        List<Nested> nested = drawn.stream().map(RandomSpecialization::nested).toList();
        drawn.replaceAll(s -> s.nested().isShared() && Collections.frequency(nested, s.nested()) == 1
                ? s.with(s.cache(), Nested.NONE)
                : s);
        if (drawn.stream().filter(s -> s.cache() == Cache.SHARED).count() == 1) {
            drawn.replaceAll(s -> s.cache() == Cache.SHARED ? s.with(Cache.CHAIN, s.nested()) : s);
        }
        return new RandomNode(
                "Seed" + seed + "Node",
                drawn,
                hasFallback,
                random.nextInt(3) == 0,
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean());
    }

    private static RandomSpecialization drawSpecialization(
            Random random, List<RandomSpecialization> earlier, boolean hasFallback) {
        Cache cache = random.nextInt(4) == 0 ? Cache.NONE : pick(random, Cache.values());
        RandomSpecialization previous = earlier.isEmpty() ? null : earlier.get(earlier.size() - 1);
        if (previous != null && previous.cache() == Cache.SHARED && random.nextBoolean()) {
            cache = Cache.SHARED;
        }
        // A fallback has to negate the other guards, which it cannot do for weak values or several entries.
        if (hasFallback && cache == Cache.WEAK) {
            cache = Cache.CHAIN;
        }
        int limit = (hasFallback && cache.isChain()) || cache == Cache.SHARED ? 1 : 1 + random.nextInt(4);
        int unroll = cache == Cache.CHAIN && limit > 2 && random.nextBoolean() ? 1 + random.nextInt(2) : 0;
        String type = cache.hasAssumption() || cache == Cache.WEAK || cache == Cache.SHARED || cache == Cache.REFERENCE
                ? "Key"
                : cache == Cache.LIBRARY
                        ? "Object"
                        : pick(
                                random,
                                "int",
                                "int",
                                "long",
                                "String",
                                "Key",
                                cache.isChain() ? "int" : "Object",
                                cache.isChain() ? "long" : "double");
        Nested nested = cache == Cache.LIBRARY || random.nextBoolean() ? Nested.NONE : pick(random, Nested.values());
        // The 24.2 processor stops folding a boxing overload once something else replaces it too.
        List<String> replaces = earlier.stream()
                .filter(other -> !other.hasOverload())
                .filter(other -> random.nextInt(2 + earlier.size()) == 0)
                .map(RandomSpecialization::name)
                .toList();
        boolean rewrites = random.nextInt(4) == 0;
        // The guard of the cache before it, and maybe a type that covers the cache's, make it a generic case.
        boolean follows = previous != null
                && previous.cache().isInlineCache()
                && previous.cache() != Cache.LIBRARY
                && random.nextBoolean();
        if (follows && !cache.isInlineCache()) {
            type = pick(random, previous.type(), previous.type(), "Object", type);
        }
        boolean hasOverload = cache == Cache.NONE
                && nested == Nested.NONE
                && !rewrites
                && Build.foldsBoxingOverloads()
                && random.nextBoolean();
        return new RandomSpecialization(
                "do" + earlier.size(),
                type,
                follows ? previous.salt() : random.nextInt(1 << 30),
                cache,
                limit,
                unroll,
                nested,
                rewrites,
                replaces,
                hasOverload,
                random.nextInt(3) == 0 ? pick(random, Marking.values()) : Marking.NONE);
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** The generated class that has a {@code create()}. */
    String factoryName() {
        return PACKAGE + "." + (isInlined ? "HostOf" : "") + name + "Gen";
    }

    String source() {
        String target = isInlined ? "Node node, " : "";
        String annotations = (isInlined ? "@GenerateInline @GenerateCached(false) " : "")
                + (reportsPolymorphism ? "@ReportPolymorphism " : "")
                + (isMarked ? "@Introspectable " : "")
                + (hasCasts ? "@TypeSystemReference(Casts.Numbers.class)" : "");
        String fallback =
                "@Fallback static Object doOther(Object value) { return Script.ran(\"doOther\", \"doOther\", value, null); }";
        String host = """
                @SuppressWarnings("truffle")
                abstract class HostOf%s extends Node {
                    public abstract Object execute(Object value);

                    @Specialization
                    static Object doAny(Object value, @Bind("this") Node node, @Cached %<s inlined) {
                        return inlined.execute(node, value);
                    }
                }
                """.formatted(name);
        return """
                package %s;

                import com.oracle.truffle.api.dsl.*;
                import com.oracle.truffle.api.dsl.Cached.*;
                import com.oracle.truffle.api.interop.InteropLibrary;
                import com.oracle.truffle.api.library.CachedLibrary;
                import com.oracle.truffle.api.nodes.*;
                import dev.lagotto.fixtures.*;
                import dev.lagotto.fixtures.Basics.KindNode;
                import dev.lagotto.fixtures.Inlining.InlineKindNode;
                import dev.lagotto.introspection.random.Script;

                @SuppressWarnings("truffle") @ImportStatic(Script.class) %s
                abstract class %s extends Node {
                    public abstract Object execute(%sObject value);
                    %s

                %s
                    %s
                }
                %s
                """.formatted(
                PACKAGE,
                annotations,
                name,
                target,
                isInlined ? "" : "public abstract int executeInt(Object value) throws UnexpectedResultException;",
                specializations.stream().map(s -> s.source(isInlined)).collect(Collectors.joining("\n")),
                hasFallback ? fallback : "",
                isInlined ? host : "");
    }
}
