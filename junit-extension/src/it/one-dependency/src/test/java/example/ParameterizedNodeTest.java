package example;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static dev.lagotto.hamcrest.NodeMatchers.hasOnlyActive;
import static org.hamcrest.MatcherAssert.assertThat;

import dev.lagotto.junit.ExpectSpecializations;
import dev.lagotto.junit.NodeUnderTest;
import dev.lagotto.junit.SpecializationTest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SpecializationTest
class ParameterizedNodeTest {
    @NodeUnderTest
    NegateNode node;

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    @ExpectSpecializations(active = "doGeneric", replaced = "doInt")
    void allThreeStyles(int second) {
        node.execute(1);
        assertThat(node, hasOnlyActive("doInt"));
        assertThat(node).when(() -> node.execute(second)).replaces("doInt");
    }
}
