package dev.lagotto.verifier;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.internal.check.Verdict;
import dev.lagotto.verifier.internal.fault.Extent;
import dev.lagotto.verifier.internal.guest.Request;
import dev.lagotto.verifier.internal.guest.cause.Finding;
import dev.lagotto.verifier.internal.guest.cause.KnownFaults;
import dev.lagotto.verifier.internal.guest.search.FunctionResult;
import dev.lagotto.verifier.internal.guest.search.FunctionResult.Remark;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Makes one {@link Verification} of the results of all functions, and one of each function's own. */
final class GuestReport {
    private static final int MOST_REMARKS_ON_A_FUNCTION = 8;

    private final Request request;
    private final KnownFaults known;

    GuestReport(Request request, KnownFaults known) {
        this.request = request;
        this.known = known;
    }

    boolean isChecked(Finding finding) {
        return request.checks.contains(finding.cause().check());
    }

    Verification of(List<FunctionResult> results) {
        Collection<String> causes = byCause(results).keySet();
        known.acceptOnRequest(causes);
        Map<String, Verification> byFunction = new LinkedHashMap<>();
        group(results, FunctionResult::function)
                .forEach((function, own) ->
                        byFunction.put(function, new Verification(function, verdicts(own), extent(own, notes(own)))));
        Map<String, List<String>> notes = notes(results);
        notes.put(
                "Functions that were not checked",
                onLines(results.stream()
                        .filter(result -> result.whyNotChecked() != null)
                        .map(result -> result.function() + " (" + result.whyNotChecked() + ")")
                        .toList()));
        notes.put("Known faults that were not found", onLines(known.otherThan(causes)));
        String subject = Numbers.count(byFunction.size(), request.language + " function");
        return new Verification(subject, verdicts(results), extent(results, notes), byFunction);
    }

    private Map<Check, Verdict> verdicts(List<FunctionResult> results) {
        List<Fault> faults = byCause(results).entrySet().stream()
                .filter(cause -> !known.contains(cause.getKey()))
                .map(cause -> faultOf(cause.getValue()))
                .toList();
        String whyNot = results.stream().allMatch(result -> result.whyNotChecked() != null)
                ? results.get(0).whyNotChecked()
                : null;
        Map<Check, Verdict> verdicts = new EnumMap<>(Check.class);
        for (Check check : request.checks) {
            List<Fault> own =
                    faults.stream().filter(fault -> fault.check() == check).toList();
            if (check != Check.UNCACHED || !own.isEmpty() || results.stream().anyMatch(FunctionResult::hasTiers)) {
                verdicts.put(check, own.isEmpty() && whyNot != null ? new Verdict.NotApplied(whyNot) : Verdict.of(own));
            }
        }
        return verdicts;
    }

    /** The shortest program shows the fault. */
    private static Fault faultOf(List<Finding> findings) {
        Finding shortest = Collections.min(findings, Comparator.comparingInt(Finding::calls));
        return shortest.toFault(findings.stream()
                .map(Finding::function)
                .distinct()
                .filter(function -> !function.equals(shortest.function()))
                .toList());
    }

    private Map<String, List<String>> notes(List<FunctionResult> results) {
        Map<String, List<String>> notes = new LinkedHashMap<>();
        for (Remark remark : Remark.values()) {
            List<String> items = new ArrayList<>();
            for (FunctionResult result : results) {
                List<String> own = result.remarks().getOrDefault(remark, List.of());
                items.addAll(own.subList(0, Math.min(own.size(), MOST_REMARKS_ON_A_FUNCTION)));
                if (own.size() > MOST_REMARKS_ON_A_FUNCTION) {
                    items.add(result.function() + " with " + (own.size() - MOST_REMARKS_ON_A_FUNCTION) + " more");
                }
            }
            notes.put(remark.label, onLines(items));
        }
        notes.put(
                "Known faults that were found again",
                onLines(byCause(results).keySet().stream()
                        .filter(known::contains)
                        .toList()));
        return notes;
    }

    /** Guest source has commas of its own. */
    private static List<String> onLines(List<String> items) {
        return items.isEmpty() ? items : List.of("\n  " + String.join("\n  ", items));
    }

    private Extent extent(List<FunctionResult> results, Map<String, List<String>> notes) {
        long inputs = results.stream().mapToLong(FunctionResult::inputs).sum();
        long calls = results.stream().mapToLong(FunctionResult::calls).sum();
        int states = results.stream().mapToInt(FunctionResult::states).sum();
        String sentence = "The search was not exhaustive: " + Numbers.count(inputs, "input") + ", "
                + Numbers.count(states, "state") + ", " + Numbers.count(calls, "call") + ", seed " + request.seed + ".";
        boolean triedAll = results.stream()
                .allMatch(result -> result.whyNotChecked() == null
                        && result.remarks().values().stream().allMatch(List::isEmpty));
        return new Extent(sentence, calls, states, triedAll ? 1 : 0, request.seed, notes);
    }

    private Map<String, List<Finding>> byCause(List<FunctionResult> results) {
        return group(
                results.stream()
                        .flatMap(result -> result.findings().stream())
                        .filter(this::isChecked)
                        .toList(),
                Finding::key);
    }

    private static <T> Map<String, List<T>> group(List<T> items, Function<T, String> key) {
        return items.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }
}
