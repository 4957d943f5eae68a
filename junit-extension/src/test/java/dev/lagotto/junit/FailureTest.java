package dev.lagotto.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.hamcrest.NodeMatchers;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.Map;
import java.util.stream.Stream;
import org.hamcrest.MatcherAssert;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FailureTest {
    private static final Map<String, Throwable> FAILURES = Run.of(Cases.class).failures();

    /** It has no {@code @SpecializationTest}: the other annotations are enough. */
    static class Cases {
        @NodeUnderTest
        NegateNode node;

        boolean failAfterwards;

        @Test
        @ExpectSpecializations(active = "doInt")
        void wrongActive() {
            node.execute(1);
            node.execute(2);
        }

        @Retention(RetentionPolicy.RUNTIME)
        @Test
        @ExpectSpecializations(replaced = "doInt")
        @interface GoesGeneric {}

        @GoesGeneric
        void notReplaced() {}

        @Test
        @ExpectSpecializations(rewritten = "doInt")
        void notRewritten() {}

        @Test
        @ExpectSpecializations(active = {})
        void notEmpty() {
            node.execute(1);
        }

        @ParameterizedTest(name = "wrongCount")
        @ValueSource(ints = 1)
        @ExpectSpecializations(instances = @Instances(of = "doInt", count = 2))
        void wrongCount(int value) {
            node.execute(value);
        }

        @Test
        @ExpectSpecializations(
                node = "node",
                active = {})
        @ExpectSpecializations(
                node = "second",
                active = {})
        void secondNode(@NodeUnderTest(name = "second") NegateNode second) {
            second.execute(1);
        }

        @Test
        @ExpectSpecializations(active = "doGeneric")
        void bodyThrows() {
            node.execute(1);
            throw new IllegalStateException("first cause");
        }

        @Test
        void matcherFails() {
            MatcherAssert.assertThat(node, NodeMatchers.isMonomorphic());
        }

        @Test
        void tearDownThrows() {
            node.execute(1);
            failAfterwards = true;
        }

        @AfterEach
        void tearDown() {
            if (failAfterwards) {
                throw new IllegalStateException("afterwards");
            }
        }

        @Test
        @ExpectSpecializations(active = "doGeneric")
        void aborts() {
            Assumptions.abort();
        }

        @Test
        void replacesItsNode() {
            node.replace(NegateNode.create());
        }

        @TestFactory
        @ExpectSpecializations(active = "doInt")
        Stream<DynamicTest> dynamic() {
            return Stream.of(
                    DynamicTest.dynamicTest("dynamicIdle", () -> {}),
                    DynamicTest.dynamicTest("dynamicPasses", () -> node.execute(1)),
                    DynamicTest.dynamicTest("dynamicThrows", () -> node.execute("text")));
        }
    }

    private static String stateShownBy(String test) {
        assertThat(FAILURES.get(test).getSuppressed()).hasSize(1);
        return FAILURES.get(test).getSuppressed()[0].getMessage();
    }

    @Test
    void failsJustThese() {
        assertThat(FAILURES)
                .containsOnlyKeys(
                        "wrongActive",
                        "notReplaced",
                        "notRewritten",
                        "notEmpty",
                        "wrongCount",
                        "secondNode",
                        "bodyThrows",
                        "tearDownThrows",
                        "matcherFails",
                        "dynamicIdle",
                        "dynamicThrows");
    }

    @Test
    void aFailedExpectationShowsItsNodeOnceAndPointsAtTheTest() {
        Throwable failure = FAILURES.get("wrongActive");
        assertThat(failure)
                .isInstanceOf(AssertionError.class)
                .hasNoSuppressedExceptions()
                .hasMessageStartingWith("""
                Expected NegateNode to have only active: doInt
                but doInt was replaced by doGeneric
                and doGeneric is active

                  NegateNode (NegateNode.java)
                  > doInt\s""");
        assertThat(failure.getStackTrace()[0])
                .hasToString("dev.lagotto.junit.FailureTest$Cases.wrongActive(FailureTest.java)");
    }

    @Test
    void aHamcrestFailureStartsAtTheTestToo() {
        assertThat(FAILURES.get("matcherFails")).hasNoSuppressedExceptions();
        assertThat(FAILURES.get("matcherFails").getStackTrace()[0].getMethodName())
                .isEqualTo("matcherFails");
    }

    @Test
    void eachElementIsChecked() {
        assertThat(FAILURES.get("notReplaced")).hasMessageStartingWith("Expected NegateNode to have replaced: doInt");
        assertThat(FAILURES.get("notRewritten")).hasMessageStartingWith("Expected NegateNode to have rewritten: doInt");
        assertThat(FAILURES.get("notEmpty")).hasMessageStartingWith("Expected NegateNode to have nothing active");
        assertThat(FAILURES.get("wrongCount"))
                .hasMessageStartingWith("Expected NegateNode to have 2 instances of doInt");
        assertThat(FAILURES.get("secondNode")).hasMessageStartingWith("Expected second (NegateNode) to have nothing");
        assertThat(FAILURES.get("dynamicIdle")).hasMessageContaining("but doInt is inactive");
    }

    @Test
    void anyOtherFailureKeepsItsCauseAndShowsTheNodes() {
        assertThat(FAILURES.get("bodyThrows"))
                .isInstanceOf(IllegalStateException.class)
                .hasMessage("first cause");
        assertThat(stateShownBy("bodyThrows"))
                .contains("FailureTest$Cases.bodyThrows", "node (NegateNode):")
                .containsPattern("doInt +active");
        assertThat(stateShownBy("tearDownThrows")).containsPattern("doInt +active");
        assertThat(stateShownBy("dynamicThrows"))
                .contains("Cases.dynamic dynamicThrows")
                .containsPattern("doInt +inactive");
        assertThat(stateShownBy("secondNode")).contains("node (NegateNode):", "second (NegateNode):");
    }
}
