package dev.lagotto.junit;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.interop.InteropLibrary;
import dev.lagotto.assertions.DrivenNode;
import dev.lagotto.fixtures.Basics;
import dev.lagotto.fixtures.Expressions;
import dev.lagotto.fixtures.HandWrittenNode;
import dev.lagotto.fixtures.Inlining;
import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.MisuseException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisuseTest {
    private static final Map<String, Throwable> FAILURES = Run.of(Cases.class).failures();

    static class Cases {
        @Test
        @ExpectSpecializations(active = "doInt")
        void noNode() {}

        @Test
        @ExpectSpecializations(active = "doInt")
        @ExpectSpecializations(active = "doInt")
        void noNodeRepeated() {}

        @Test
        @ExpectProgram(noMegamorphic = true)
        void noContext() {}

        @Test
        @ExpectSpecializations
        void expectsNothing(@NodeUnderTest NegateNode node) {}

        @Test
        @ExpectSpecializations(active = "doGeneric", replaced = "doIntt")
        void misspeltBehindAFailure(@NodeUnderTest NegateNode node) {}

        @Test
        @ExpectSpecializations(active = {})
        void twoNodes(@NodeUnderTest(name = "a") NegateNode a, @NodeUnderTest(name = "b") NegateNode b) {}

        @Test
        @ExpectSpecializations(
                node = "c",
                active = {})
        void unknownNode(@NodeUnderTest(name = "a") NegateNode a) {}

        @Test
        @ExpectSpecializations(active = {})
        void replaced(@NodeUnderTest NegateNode node) {
            node.replace(NegateNode.create());
        }

        @Test
        @ExpectSpecializations(active = {})
        void stateless(@NodeUnderTest Basics.StatelessNode node) {}

        @TestFactory
        @ExpectSpecializations(active = "doInt")
        Stream<DynamicTest> noDynamicTest(@NodeUnderTest NegateNode node) {
            return Stream.empty();
        }

        @Test
        void noNodeClass(@NodeUnderTest String text) {}

        @Test
        void handWritten(@NodeUnderTest HandWrittenNode node) {}

        @Test
        void needsConstants(@NodeUnderTest Expressions.ThresholdNode node) {}

        @Test
        void drivenNeedsConstants(@NodeUnderTest DrivenNode<Expressions.ThresholdNode> node) {}

        @Test
        void childrenWithNoValues(@NodeUnderTest Expressions.AddNode node) {
            node.execute(null);
        }

        @Test
        void inlineOnly(@NodeUnderTest Inlining.InlineKindNode node) {}

        @Test
        void inlinesWhat(@NodeUnderTest InlinedNode<?> node) {}

        @Test
        void uncached(@NodeUnderTest(factory = "getUncached") InteropLibrary library) {}

        @Test
        void misspeltFactory(@NodeUnderTest(factory = "creat") NegateNode node) {}

        @Test
        void nullFactory(@NodeUnderTest(factory = "nothing") NegateNode node) {}

        @Test
        void staleFactory(
                @NodeUnderTest(factory = "same") NegateNode a, @NodeUnderTest(factory = "same") NegateNode b) {}

        final NegateNode one = NegateNode.create();

        NegateNode same() {
            return one;
        }

        NegateNode nothing() {
            return null;
        }

        @Nested
        class StaticField {
            @NodeUnderTest
            static NegateNode shared;

            @Test
            void staticField() {}
        }

        @Nested
        class InConstructor {
            InConstructor(@NodeUnderTest NegateNode node) {}

            @Test
            void constructor() {}
        }

        @Nested
        @SpecializationTest
        class OnSetUp {
            @BeforeEach
            @ExpectSpecializations(active = "doInt")
            void setUp() {}

            @Test
            void onSetUp() {}
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            noNode                 | add a field or a parameter with @NodeUnderTest
            noNodeRepeated         | add a field or a parameter with @NodeUnderTest
            noContext              | add a field or a parameter with @ContextUnderTest
            expectsNothing         | expects nothing; set active
            misspeltBehindAFailure | did you mean doInt?
            twoNodes               | the test has a (NegateNode), b (NegateNode). Set node
            unknownNode            | names no node with "c"; the test has a (NegateNode)
            replaced               | replaced
            stateless              | @SpecializationTest(record = true)
            noDynamicTest          | made no dynamic test
            noNodeClass            | put it on a DSL node class
            handWritten            | HandWrittenNode has no generated create()
            needsConstants         | ThresholdNodeGen.create(int, int). Call that in a method
            drivenNeedsConstants   | DrivenNode.create(ThresholdNode.class, ...)
            childrenWithNoValues   | with a value for each child
            inlineOnly             | declare the @NodeUnderTest as InlinedNode<InlineKindNode>
            inlinesWhat            | declare it as InlinedNode<YourNode>
            uncached               | uncached
            misspeltFactory        | did you mean create?
            nullFactory            | returned null; it must return a new NegateNode
            staleFactory           | is not fresh
            staticField            | make it an instance field
            constructor            | Move it to a parameter of the test method
            onSetUp                | move that to a test method
            """)
    void namesTheFix(String test, String fix) {
        Throwable failure = FAILURES.get(test);
        assertThat(failure).hasMessageContaining(fix);
        // JUnit wraps what goes wrong with a parameter.
        assertThat(failure instanceof MisuseException ? failure : failure.getCause())
                .isInstanceOf(MisuseException.class);
    }
}
