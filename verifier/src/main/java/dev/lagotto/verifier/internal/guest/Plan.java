package dev.lagotto.verifier.internal.guest;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.verifier.internal.guest.context.ArgumentLists;
import dev.lagotto.verifier.internal.guest.context.Guard;
import dev.lagotto.verifier.internal.guest.context.GuestFunction;
import dev.lagotto.verifier.internal.guest.context.Inputs;
import dev.lagotto.verifier.internal.guest.context.Language;
import dev.lagotto.verifier.internal.guest.context.Resolver;
import dev.lagotto.verifier.internal.guest.context.Sandbox;
import dev.lagotto.verifier.internal.guest.context.Term;
import dev.lagotto.verifier.internal.guest.context.ValueType;
import dev.lagotto.verifier.internal.watch.Lane;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.graalvm.polyglot.Context;

/** The user's values and functions, each tried once in the language, so that a slip shows before the search starts. */
record Plan(Language language, List<Inputs> functions) {
    /** An input takes up to five calls before the search proper. */
    private static final int CALLS_FOR_EACH_INPUT = 10;

    private static final int MOST_INPUTS = 1_000_000;

    static Plan of(Request request) {
        if (request.functions.isEmpty()) {
            throw new MisuseException("There is no function to verify. Call withFunctions or withMembersOf.");
        }
        Language language = new Language(request.language, request.contexts, String.join("\n", request.prelude));
        return Guard.run(request.timeForACall, lane -> resolve(request, language, lane));
    }

    private static Plan resolve(Request request, Language language, Lane lane) {
        try (Sandbox sandbox = new Sandbox(language, lane)) {
            requireOwnEngine(language, sandbox);
            Resolver resolver = new Resolver(sandbox);
            Map<Term, ValueType> values = new LinkedHashMap<>();
            request.values.stream().map(resolver::value).forEach(value -> values.put(value, resolver.typeOf(value)));
            List<GuestFunction> functions = request.functions.stream()
                    .flatMap(given -> given.apply(resolver).stream())
                    .distinct()
                    .toList();
            if (values.isEmpty() && functions.stream().anyMatch(function -> function.mostArguments() > 0)) {
                throw new MisuseException("There are no values to call the functions with. Call withValues.");
            }
            return new Plan(language, withInputs(withoutSkipped(functions, request), values, request));
        }
    }

    private static List<Inputs> withInputs(
            List<GuestFunction> functions, Map<Term, ValueType> values, Request request) {
        int most = (int) Math.max(1, Math.min(request.callsForAFunction / CALLS_FOR_EACH_INPUT, MOST_INPUTS));
        Map<List<Integer>, ArgumentLists> byArities = new HashMap<>();
        return functions.stream()
                .map(function -> new Inputs(
                        function,
                        byArities.computeIfAbsent(
                                List.of(function.fewestArguments(), function.mostArguments()),
                                arities ->
                                        new ArgumentLists(values, arities.get(0), arities.get(1), most, request.seed))))
                .toList();
    }

    private static void requireOwnEngine(Language language, Sandbox sandbox) {
        try (Context other = language.contexts().get().build()) {
            if (other.getEngine().equals(sandbox.context().getEngine())) {
                throw new MisuseException("The contexts share an engine, and so their nodes: none would be fresh. "
                        + "Set the options on the context's builder, and give it no engine.");
            }
        }
    }

    private static List<GuestFunction> withoutSkipped(List<GuestFunction> functions, Request request) {
        List<String> titles = functions.stream().map(GuestFunction::title).toList();
        for (String skipped : request.skippedFunctions) {
            if (!titles.contains(skipped)) {
                throw new MisuseException(
                        "There is no function " + skipped + " to skip; " + Names.suggestion(skipped, titles));
            }
        }
        List<GuestFunction> kept = functions.stream()
                .filter(function -> !request.skippedFunctions.contains(function.title()))
                .toList();
        if (kept.isEmpty()) {
            throw new MisuseException("Every function is skipped, so there is nothing to verify.");
        }
        return kept;
    }
}
