package dev.lagotto.report.internal.next;

import static java.util.stream.Collectors.joining;

import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.Signature;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import dev.lagotto.report.internal.coverage.Transition;
import dev.lagotto.report.internal.next.NextTest.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The missing tests of one node class. What one input would reach together is one test. */
final class Gaps {
    private final NodeCoverage node;
    private final List<NextTest> tests = new ArrayList<>();

    /** The replacements and specializations that the tests listed so far would reach on their way. */
    private final Set<Transition> listed = new HashSet<>();

    private final Set<String> reached = new HashSet<>();

    Gaps(NodeCoverage node) {
        this.node = node;
    }

    List<NextTest> all() {
        SpecializationCoverage first = node.specializations().get(0);
        if (node.executions() == 0) {
            List<SpecializationCoverage> all = node.specializations().stream()
                    .filter(each -> sameMessage(each, first))
                    .toList();
            add(Kind.CLASS, all, "nothing ran", "Start with " + call(first) + ", for " + first.label() + ".");
            return tests;
        }
        for (SpecializationCoverage each : node.specializations()) {
            if (isMissed(each, Transition.Kind.PAST_LIMIT)) {
                overflow(each);
            }
            if (isMissed(each, Transition.Kind.REWRITTEN)) {
                rewrite(each);
            }
        }
        node.specializations().forEach(this::reach);
        if (node.type().hasUncachedVersion() && node.uncachedExecutions() == 0) {
            SpecializationCoverage ran = node.specializations().stream()
                    .filter(SpecializationCoverage::ran)
                    .findFirst()
                    .orElse(first);
            add(
                    Kind.TRANSITION,
                    List.of(ran),
                    "the uncached version never ran",
                    "Any call on the uncached version, such as one for " + ran.label() + ".");
        }
        return tests;
    }

    private void overflow(SpecializationCoverage cache) {
        String gap = cache.label() + " never went past its limit" + leave(cache, node.genericCases(cache));
        List<String> guards = cache.declaration().guards();
        String miss = cache.turnsUncached()
                ? "each with a receiver that no library cached so far accepts"
                : "each unlike all before it";
        String calls = cache.limit().stream()
                .mapToObj(limit -> Numbers.count(limit + 1L, "call"))
                .findFirst()
                .orElse("More than `" + cache.declaration().limit() + "` calls");
        add(
                Kind.TRANSITION,
                List.of(cache),
                gap,
                calls + " on one node with " + Signature.of(cache.declaration()) + ", " + miss
                        + (guards.isEmpty() ? "" : ". An entry takes a call if " + code(guards)) + ".");
    }

    private void rewrite(SpecializationCoverage from) {
        String exceptions =
                from.declaration().rewriteOn().stream().map(Names::simple).collect(joining(" or "));
        List<SpecializationCoverage> heirs = node.specializations().stream()
                .filter(each -> each.declaration()
                        .directlyReplaces()
                        .contains(from.declaration().index()))
                .limit(1)
                .filter(each -> Signature.of(each.declaration()).equals(Signature.of(from.declaration())))
                .toList();
        add(
                Kind.TRANSITION,
                List.of(from),
                from.label() + " was never rewritten" + leave(from, heirs),
                "A call with " + call(from) + ", for which " + from.label() + " throws " + exceptions + ".");
    }

    /** Notes that a listed test leads from one specialization to others, and names those that never ran. */
    private String leave(SpecializationCoverage from, List<SpecializationCoverage> heirs) {
        StringBuilder neverRan = new StringBuilder();
        for (SpecializationCoverage heir : heirs) {
            listed.add(new Transition(Transition.Kind.REPLACED, from.label(), heir.label(), false));
            if (!heir.ran() && reached.add(heir.label())) {
                neverRan.append(", and " + heir.label() + " never ran");
            }
        }
        return neverRan.toString();
    }

    private void reach(SpecializationCoverage target) {
        List<SpecializationCoverage> unreplaced = node.specializations().stream()
                .filter(from -> {
                    Transition missed = new Transition(Transition.Kind.REPLACED, from.label(), target.label(), false);
                    return node.transitions().contains(missed) && !listed.contains(missed);
                })
                .toList();
        if (!unreplaced.isEmpty()) {
            replace(unreplaced, target);
        } else if (!target.ran() && !reached.contains(target.label())) {
            String input = target.declaration().isFallback()
                    ? "A call that no other specialization takes."
                    : "A call with " + call(target)
                            + (isFirst(target) ? "." : ", that no earlier specialization takes.");
            add(
                    target.rules().isGeneric()
                                    || !target.declaration().replaces().isEmpty()
                            ? Kind.TRANSITION
                            : Kind.SPECIALIZATION,
                    List.of(target),
                    target.label() + " never ran",
                    input);
        }
    }

    private void replace(List<SpecializationCoverage> unreplaced, SpecializationCoverage replacer) {
        List<SpecializationCoverage> involved = new ArrayList<>(unreplaced);
        involved.add(replacer);
        SpecializationCoverage first = unreplaced.get(0);
        String names = unreplaced.stream().map(SpecializationCoverage::label).collect(joining(", "));
        add(
                Kind.TRANSITION,
                involved,
                replacer.label() + (replacer.ran() ? "" : " never ran, and so") + " never replaced " + names,
                "On one node, first " + call(first) + ", for " + first.label() + ". Then " + call(replacer)
                        + ", that no earlier specialization takes" + waysOut(first.declaration()) + "."
                        + (unreplaced.size() > 1 ? " Likewise for the others." : ""));
    }

    private static String waysOut(SpecializationDeclaration replaced) {
        return (replaced.rewriteOn().isEmpty()
                        ? ""
                        : ", or that makes it throw "
                                + Names.simple(replaced.rewriteOn().get(0)))
                + (replaced.assumptions().isEmpty()
                        ? ""
                        : ", or that comes after `" + replaced.assumptions().get(0) + "` was invalidated");
    }

    private static String call(SpecializationCoverage specialization) {
        List<String> guards = specialization.declaration().guards();
        Signature types = Signature.of(specialization.declaration());
        return (types.descriptors().isEmpty() ? "no arguments" : types)
                + (guards.isEmpty() ? "" : " where " + code(guards));
    }

    private static String code(List<String> guards) {
        return guards.stream().map(guard -> "`" + guard + "`").collect(joining(" and "));
    }

    private boolean isFirst(SpecializationCoverage specialization) {
        return node.specializations().stream()
                .noneMatch(other -> sameMessage(other, specialization)
                        && other.declaration().index()
                                < specialization.declaration().index());
    }

    private static boolean sameMessage(SpecializationCoverage a, SpecializationCoverage b) {
        return Objects.equals(a.declaration().message(), b.declaration().message());
    }

    private boolean isMissed(SpecializationCoverage from, Transition.Kind kind) {
        return node.transitions().contains(new Transition(kind, from.label(), null, false));
    }

    private void add(Kind kind, List<SpecializationCoverage> involved, String gap, String input) {
        tests.add(new NextTest(kind, node, involved, gap, input));
    }
}
