package dev.lagotto.junit;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.js.nodes.access.PropertyGetNode.GenericPropertyGetNode;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import dev.lagotto.fixtures.NegateNode;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.platform.testkit.engine.Events;

/** Each element of an expectation has a row, named after it. The row's first run passes, and its second fails. */
class EveryExpectationTest {
    @Retention(RetentionPolicy.RUNTIME)
    @RepeatedTest(value = 2, name = "{currentRepetition}")
    @interface Row {}

    abstract static class Table {
        boolean holds;

        @BeforeEach
        void choose(RepetitionInfo repetition) {
            holds = repetition.getCurrentRepetition() == 1;
        }
    }

    static class OfNodes extends Table {
        @Row
        @ExpectSpecializations(active = "doInt")
        void active(@NodeUnderTest NegateNode node) {
            List.of(1, holds ? 1 : 2).forEach(node::execute);
        }

        @Row
        @ExpectSpecializations(replaced = "doInt")
        void replaced(@NodeUnderTest NegateNode node) {
            List.of(1, holds ? 2 : 1).forEach(node::execute);
        }

        @Row
        @ExpectSpecializations(replacedAfterRunning = "doInt")
        void replacedAfterRunning(@NodeUnderTest NegateNode node) {
            List.of(1, holds ? 2 : 1).forEach(node::execute);
        }

        @Row
        @ExpectSpecializations(rewritten = "doInt")
        void rewritten(@NodeUnderTest(factory = "createUnoptimized") JSAddNode add) {
            add.execute(1, holds ? Integer.MAX_VALUE : 1);
        }

        @Row
        @ExpectSpecializations(instances = @Instances(of = "doInt", count = 1))
        void instances(@NodeUnderTest NegateNode node) {
            List.of(1, holds ? 1 : 2).forEach(node::execute);
        }

        @Row
        @ExpectSpecializations(node = "a", active = "doInt")
        void node(@NodeUnderTest(name = "a") NegateNode a, @NodeUnderTest(name = "b") NegateNode b) {
            (holds ? a : b).execute(1);
        }
    }

    static class OfPrograms extends Table {
        @ContextUnderTest("js")
        Context context;

        private void run(String name, String script) {
            context.eval(Source.newBuilder("js", script, name).buildLiteral());
        }

        /** Each function gets an integer. Then one gets a fraction: the selected one, unless the row is to hold. */
        private void add(String selected, String other) {
            run("a.js", "\nfunction f(a) { return a + a }\nfunction g(a) { return a * a }");
            run("b.js", "\nfunction h(a) { return a + a }");
            run("main.js", "f(1); g(1); h(1); " + (holds ? other : selected) + "(0.25)");
        }

        @Row
        @ExpectProgram(nodeClass = "JSAddNode", noPolymorphic = true)
        void nodeClass() {
            add("f", "g");
        }

        @Row
        @ExpectProgram(root = "f", noPolymorphic = true)
        void root() {
            add("f", "h");
        }

        @Row
        @ExpectProgram(line = 3, noPolymorphic = true)
        void line() {
            add("g", "f");
        }

        @Row
        @ExpectProgram(source = "a.js", line = 2, noPolymorphic = true)
        void source() {
            add("f", "h");
        }

        @Row
        @ExpectProgram(nodeClass = "JSAddNode", monomorphicOn = "doInt")
        void monomorphicOn() {
            add("f", "g");
        }

        @Row
        @ExpectProgram(nodeClass = "JSAddNode", active = "doInt")
        void active() {
            add("f", "g");
        }

        @Row
        @ExpectProgram(root = "f", noPolymorphic = true)
        void noPolymorphic() {
            add("f", "g");
        }

        @Row
        @ExpectProgram(root = ":program", noMegamorphic = true)
        void noMegamorphic() {
            run("a.js", "var r; for (const p of '" + (holds ? "a" : "abcdefghi") + "'.split('')) r = ({a: 1})[p];");
        }

        @Row
        @ExpectProgram(root = "read", megamorphicClasses = GenericPropertyGetNode.class)
        void megamorphicClasses() {
            run("a.js", "function read(o) { return o.x + 1 }");
            run("b.js", "for (let i = 0; i < " + (holds ? 1 : 20) + "; i++) read({['k' + i]: 0, x: i})");
        }
    }

    @Test
    void ofNodes() {
        check(OfNodes.class, ExpectSpecializations.class);
    }

    @Test
    void ofPrograms() {
        check(OfPrograms.class, ExpectProgram.class);
    }

    private static void check(Class<?> table, Class<?> annotation) {
        List<String> elements = Arrays.stream(annotation.getDeclaredMethods())
                .map(Method::getName)
                .toList();
        Run run = Run.of(table);
        Events tests = run.results().testEvents();
        assertThat(names(tests.succeeded()))
                .containsExactlyInAnyOrderElementsOf(
                        elements.stream().map(element -> element + " 1").toList());
        assertThat(names(tests.failed()))
                .containsExactlyInAnyOrderElementsOf(
                        elements.stream().map(element -> element + " 2").toList());
        assertThat(tests.executions()
                        .failed()
                        .map(failed -> failed.getTerminationInfo()
                                .getExecutionResult()
                                .getThrowable()
                                .orElseThrow()))
                .allMatch(AssertionError.class::isInstance);
    }

    private static Stream<String> names(Events events) {
        return events.map(event -> event.getTestDescriptor())
                .map(test -> test.getParent().orElseThrow().getDisplayName().replaceAll("\\(.*", "") + " "
                        + test.getDisplayName());
    }
}
