package dev.lagotto.assertions;

import static dev.lagotto.assertions.Nodes.call;
import static dev.lagotto.assertions.Nodes.doubling;
import static dev.lagotto.assertions.Nodes.negate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.assertions.Nodes.NegateNode;
import dev.lagotto.assertj.AbstractHistogramAssert;
import dev.lagotto.assertj.AbstractNodeAssert;
import dev.lagotto.assertj.NodeAssertions;
import dev.lagotto.assertj.NodeSnapshotAssert;
import dev.lagotto.assertj.TreeAssert;
import dev.lagotto.fixtures.HandWrittenNode;
import dev.lagotto.hamcrest.NodeMatchers;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.recorder.Recording;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hamcrest.Matcher;
import org.hamcrest.MatcherAssert;
import org.hamcrest.Matchers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every public check can fail, and so can its negation. A row has one case in which its check holds and one in which it
 * does not. Both run in each style that has the check, under its named negation, and under Hamcrest's {@code not}.
 */
class EveryCheckTest {
    private static final int MAX = Integer.MAX_VALUE;

    /** Stands for a snapshot from before the step. */
    private static final Object EARLIER = new Object();

    private static final Both ON_INT = new Both(node -> node.hasActive("doInt"), NodeMatchers.hasActive("doInt"));

    private static final List<Row> ROWS = List.of(
            node("isUninitialized isInitialized", () -> call(), () -> call(1)),
            node("isMonomorphic isNotMonomorphic", () -> call(1), () -> call(1, 2)),
            node("isMonomorphicOn isNotMonomorphicOn", () -> doubling(1), () -> doubling("a"), "doExact"),
            node("isPolymorphic isNotPolymorphic", () -> call(1, 2), () -> call(1)),
            node("isMegamorphic isNotMegamorphic", () -> call(1, 2, 3), () -> call(1, 2)),
            node("hasActive doesNotHaveActive", () -> negate(1), () -> negate(1, 2), "doInt"),
            node("hasOnlyActive doesNotHaveOnlyActive", () -> doubling(1), () -> doubling(1, "a"), "doExact"),
            node("hasReplaced doesNotHaveReplaced", () -> negate(1, 2), () -> negate(1), "doInt"),
            node("hasRewritten doesNotHaveRewritten", () -> doubling(MAX), () -> doubling(1), "doExact"),
            node("hasExcluded doesNotHaveExcluded", () -> doubling(MAX), () -> doubling(1), "doExact"),
            node(
                    "hasReplacedAfterRunning doesNotHaveReplacedAfterRunning",
                    () -> doubling(1, MAX),
                    () -> doubling(MAX),
                    "doExact"),
            node("hasInstances doesNotHaveInstances", () -> call(1, 2), () -> call(1), "doCached", 2),
            node(
                    "hasCachedValue doesNotHaveCachedValue",
                    () -> call(1, 2),
                    () -> call(1),
                    "doCached",
                    "cachedValue",
                    2),
            node(
                    "hasCachedValues doesNotHaveCachedValues",
                    () -> call(1, 2),
                    () -> call(2, 1),
                    "doCached",
                    "cachedValue",
                    1,
                    2),
            node("hasCachedNode", () -> call(1), () -> call("a"), "doCached", "kind", ON_INT),
            node("hasCachedNode", () -> call("a", 1), () -> call(1, "a"), "doCached", "kind", 1, ON_INT),
            step(Kind.NODE, "activates doesNotActivate", 2, 1, "doGeneric"),
            step(Kind.NODE, "replaces doesNotReplace", 2, 1, "doInt"),
            step(Kind.NODE, "changesNothing changesState", 1, 2),
            step(Kind.NODE, "isUnchangedSince", 1, 2, EARLIER),
            new Row(Kind.NODE, "rewrites doesNotRewrite", () -> doublingOf(MAX), () -> doublingOf(2), "doExact"),
            new Row(Kind.NODE, "addsEntries", () -> callWith(2), () -> callWith(1), "doCached", 1),
            program("isUninitialized", () -> negate(), () -> tree(negate(), negate(1))),
            program("isMonomorphic", () -> negate(1), () -> tree(negate(1), negate(1, 2))),
            program("isMonomorphicOn", () -> doubling(1), () -> tree(doubling(1), doubling("a")), "doExact"),
            program("hasOnlyActive", () -> doubling(1), () -> tree(doubling(1), doubling(1, "a")), "doExact"),
            program("hasNoMegamorphicNodes", () -> call(1, 2), () -> tree(negate(1), negate(1, 2))),
            program("hasNoMegamorphicNodes", () -> negate(1), () -> tree(negate(1)), HandWrittenNode.class),
            program("hasNoPolymorphicNodes", () -> call(1), () -> tree(call(1), call(1, 2))),
            program("allSatisfy", () -> negate(1), () -> tree(negate(1), negate(1, 2)), ON_INT),
            program("everyNode", () -> negate(1), () -> tree(negate(1), negate(1, 2)), ON_INT),
            program("anySatisfy noneSatisfy", () -> tree(negate(1, 2), negate(1)), () -> negate(1, 2), ON_INT),
            program("someNode noNode", () -> tree(negate(1, 2), negate(1)), () -> negate(1, 2), ON_INT),
            step(Kind.PROGRAM, "changesNothing changesState", 1, 2),
            step(Kind.PROGRAM, "isUnchangedSince", 1, 2, EARLIER),
            recorded("hasExecutions", () -> negate(1, 1), () -> negate(1), NegateNode.class, "doInt", 2L),
            recorded("hasRun neverRan", () -> negate(1, 2), () -> negate(1), NegateNode.class, "doGeneric"),
            recorded("hasRun neverRan", () -> negate(1), () -> call(1), NegateNode.class),
            recorded("hasReplacedAfterRunning", () -> negate(1, 2), () -> negate(1), NegateNode.class, "doInt"),
            recorded(
                    "ranNothingUncached",
                    () -> doubling(1),
                    () -> Nodes.uncached().execute(1)),
            recorded("reportedEveryOverflow", () -> Nodes.reporting(1, 2), () -> negate(1, 2)),
            recorded("respecializedNothing", () -> negate(1), () -> negate(1, 2)),
            recorded("specializedNothing", () -> Nodes.echo().execute(1), () -> negate(1)));

    private enum Kind {
        NODE(AbstractNodeAssert.class),
        PROGRAM(TreeAssert.class),
        RECORDING(AbstractHistogramAssert.class);

        final Class<?> assertions;

        Kind(Class<?> assertions) {
            this.assertions = assertions;
        }
    }

    /** A nested check, in each style. */
    private record Both(Consumer<NodeSnapshotAssert> callback, Matcher<?> matcher) {}

    private record Step(Node node, Runnable action) {}

    /** The names are that of the check and, if it has one, of its negation. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Row(Kind kind, String names, Supplier<?> holds, Supplier<?> fails, Object... arguments) {
        List<Method> methods(String name) {
            return Stream.of(kind.assertions, NodeMatchers.class)
                    .flatMap(EveryCheckTest::checksOf)
                    .filter(method -> method.getName().equals(name) && takesTheArguments(method))
                    .toList();
        }

        private boolean takesTheArguments(Method method) {
            List<Class<?>> types = List.of(method.getParameterTypes());
            if (Arrays.asList(arguments).contains(EARLIER)) {
                return types.contains(kind == Kind.NODE ? NodeSnapshot.class : TreeSnapshot.class);
            }
            return types.contains(Class.class) == (kind == Kind.RECORDING && arguments.length > 0)
                    && (method.isVarArgs() || types.size() == arguments.length);
        }

        @Override
        public String toString() {
            return kind + " " + names;
        }
    }

    private static Row node(String names, Supplier<Node> holds, Supplier<Node> fails, Object... arguments) {
        return new Row(Kind.NODE, names, holds, fails, arguments);
    }

    private static Row program(String names, Supplier<Node> holds, Supplier<Node> fails, Object... arguments) {
        return new Row(Kind.PROGRAM, names, holds, fails, arguments);
    }

    private static Row recorded(String names, Supplier<?> holds, Supplier<?> fails, Object... arguments) {
        return new Row(Kind.RECORDING, names, holds, fails, arguments);
    }

    /** The step gives one more value to a node that has cached 1. */
    private static Row step(Kind kind, String names, int holds, int fails, Object... arguments) {
        return new Row(kind, names, () -> negationOf(holds), () -> negationOf(fails), arguments);
    }

    private static Step negationOf(int value) {
        NegateNode node = negate(1);
        return new Step(node, () -> node.execute(value));
    }

    private static Step doublingOf(int value) {
        Nodes.DoubleNode node = doubling(1);
        return new Step(node, () -> node.execute(value));
    }

    private static Step callWith(int value) {
        Nodes.CallNode node = call(1);
        return new Step(node, () -> node.execute(value));
    }

    private static Node tree(Node... children) {
        return new HandWrittenNode(children);
    }

    private static Stream<Method> checksOf(Class<?> owner) {
        return Arrays.stream(owner.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()) && !method.isSynthetic())
                .filter(method -> !method.getName().equals("when"));
    }

    static List<Row> rows() {
        return ROWS;
    }

    @Test
    void eachCheckHasARow() {
        Set<Method> inTheTable = ROWS.stream()
                .flatMap(row -> Stream.of(row.names.split(" ")).flatMap(name -> row.methods(name).stream()))
                .collect(Collectors.toSet());
        assertThat(Stream.concat(Stream.of(Kind.values()).map(kind -> kind.assertions), Stream.of(NodeMatchers.class))
                        .flatMap(EveryCheckTest::checksOf))
                .containsExactlyInAnyOrderElementsOf(inTheTable);
    }

    @ParameterizedTest
    @MethodSource("rows")
    void failsOnOneCaseAndItsNegationOnTheOther(Row row) {
        String[] names = row.names.split(" ", -1);
        for (int i = 0; i < names.length; i++) {
            assertThat(row.methods(names[i])).as(names[i]).isNotEmpty();
            for (Method check : row.methods(names[i])) {
                Supplier<?> passing = i == 0 ? row.holds : row.fails;
                Supplier<?> failing = i == 0 ? row.fails : row.holds;
                assertThat(outcome(row, check, passing, false)).as("%s", check).isNull();
                assertThat(outcome(row, check, failing, false)).as("%s", check).isInstanceOf(AssertionError.class);
                if (check.getDeclaringClass() == NodeMatchers.class) {
                    assertThat(outcome(row, check, failing, true))
                            .as("not %s", check)
                            .isNull();
                    assertThat(outcome(row, check, passing, true))
                            .as("not %s", check)
                            .isInstanceOf(AssertionError.class);
                }
            }
        }
    }

    private static Throwable outcome(Row row, Method check, Supplier<?> input, boolean underNot) {
        try (Recording recording = Recording.start()) {
            Object made = input.get();
            Step step = made instanceof Step given ? given : null;
            Object origin = row.kind == Kind.RECORDING ? recording : step == null ? made : step.node;
            return catchThrowable(() -> {
                if (check.getDeclaringClass() == NodeMatchers.class) {
                    match(row, check, origin, step, underNot);
                } else {
                    invoke(check, assertionOn(subject(row, origin), step), arguments(row, check, null));
                }
            });
        }
    }

    private static Object subject(Row row, Object origin) {
        return switch (row.kind) {
            case NODE -> NodeSnapshot.of((Node) origin);
            case PROGRAM -> TreeSnapshot.of((Node) origin);
            case RECORDING -> origin;
        };
    }

    private static Object assertionOn(Object subject, Step step) {
        if (subject instanceof NodeSnapshot node) {
            return step == null
                    ? NodeAssertions.assertThat(node)
                    : NodeAssertions.assertThat(node).when(step.action::run);
        } else if (subject instanceof TreeSnapshot tree) {
            return step == null
                    ? NodeAssertions.assertThat(tree)
                    : NodeAssertions.assertThat(tree).when(step.action::run);
        }
        return NodeAssertions.assertThat((Recording) subject);
    }

    @SuppressWarnings("unchecked")
    private static void match(Row row, Method check, Object origin, Step step, boolean underNot) throws Throwable {
        Matcher<Object> matcher = (Matcher<Object>) invoke(check, null, arguments(row, check, subject(row, origin)));
        if (step != null) {
            step.action.run();
        }
        boolean isOfOneNode = checksOf(AbstractNodeAssert.class)
                .anyMatch(method -> method.getName().equals(check.getName()));
        if (row.kind == Kind.PROGRAM && isOfOneNode) {
            matcher = NodeMatchers.everyNode(matcher);
        }
        MatcherAssert.assertThat(subject(row, origin), underNot ? Matchers.not(matcher) : matcher);
    }

    private static List<Object> arguments(Row row, Method check, Object earlier) {
        List<Object> arguments = new ArrayList<>();
        for (Object argument : row.arguments) {
            if (argument instanceof Both both) {
                arguments.add(check.getDeclaringClass() == NodeMatchers.class ? both.matcher : both.callback);
            } else {
                arguments.add(argument == EARLIER ? earlier : argument);
            }
        }
        return arguments;
    }

    private static Object invoke(Method check, Object receiver, List<Object> arguments) throws Throwable {
        if (receiver != null) {
            arguments.add(0, receiver);
        }
        return MethodHandles.lookup().unreflect(check).invokeWithArguments(arguments);
    }
}
