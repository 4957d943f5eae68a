package dev.lagotto.examples;

import static dev.lagotto.assertj.NodeAssertions.assertThat;

import dev.lagotto.assertions.DrivenNode;
import dev.lagotto.examples.nodes.LessThanNode;
import dev.lagotto.verifier.GuestVerifier;
import dev.lagotto.verifier.NodeVerifier;
import dev.lagotto.verifier.ValueSet;
import org.junit.jupiter.api.Test;

/** The examples of docs/getting-started.md. */
class GettingStartedTest {
    @Test
    void aNodeWithChildrenSpecializesOnTheirValues() {
        DrivenNode<LessThanNode> less = DrivenNode.create(LessThanNode.class);
        less.execute(1L, 2L);
        assertThat(less).hasOnlyActive("doNumbers");
    }

    @Test
    void itAnswersAlikeInEveryOrder() {
        NodeVerifier.forClass(LessThanNode.class)
                .withValues(ValueSet.longEdges(), "a")
                .verify();
    }

    @Test
    void soDoGuestFunctions() {
        GuestVerifier.forLanguage("pup")
                .withValues("1", "2147483647", "\"a\"")
                .withFunctions(2, "fun less(a, b) { a < b } less", "fun add(a, b) { a + b } add")
                .verify();
    }
}
