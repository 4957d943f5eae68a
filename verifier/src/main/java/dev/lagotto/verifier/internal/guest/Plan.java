package dev.lagotto.verifier.internal.guest;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.verifier.internal.guest.context.GuestFunction;
import dev.lagotto.verifier.internal.guest.context.Language;
import dev.lagotto.verifier.internal.guest.context.Resolver;
import dev.lagotto.verifier.internal.guest.context.Sandbox;
import dev.lagotto.verifier.internal.guest.context.Term;
import dev.lagotto.verifier.internal.guest.search.FunctionSearch;
import dev.lagotto.verifier.internal.watch.Halt;
import dev.lagotto.verifier.internal.watch.Lane;
import dev.lagotto.verifier.internal.watch.Watchdog;
import java.util.List;
import org.graalvm.polyglot.Context;

/** The user's values and functions, each tried once in the language, so that a slip shows before the search starts. */
record Plan(Language language, List<Term> values, List<GuestFunction> functions) {
    static Plan of(Request request) {
        if (request.functions.isEmpty()) {
            throw new MisuseException("There is no function to verify. Call withFunctions or withMembersOf.");
        }
        Language language = new Language(request.language, request.contexts, String.join("\n", request.prelude));
        Watchdog watchdog = Watchdog.metered(request.timeForACall);
        Lane lane = watchdog.lane();
        try {
            return watchdog.run(() -> resolve(request, language, lane));
        } catch (Halt halt) {
            throw FunctionSearch.misuse(halt);
        }
    }

    private static Plan resolve(Request request, Language language, Lane lane) {
        try (Sandbox sandbox = new Sandbox(language, lane)) {
            requireOwnEngine(language, sandbox);
            Resolver resolver = new Resolver(sandbox);
            List<Term> values = request.values.stream().map(resolver::value).toList();
            List<GuestFunction> functions = request.functions.stream()
                    .flatMap(given -> given.apply(resolver).stream())
                    .distinct()
                    .toList();
            if (values.isEmpty() && functions.stream().anyMatch(function -> function.mostArguments() > 0)) {
                throw new MisuseException("There are no values to call the functions with. Call withValues.");
            }
            return new Plan(language, values, withoutSkipped(functions, request));
        }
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
