package dev.lagotto.junit;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import dev.lagotto.assertions.DrivenNode;
import dev.lagotto.fixtures.Basics;
import dev.lagotto.fixtures.Expressions;
import dev.lagotto.fixtures.ExpressionsFactory;
import dev.lagotto.fixtures.FixtureRoot;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.Inlining;
import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.introspection.InlinedNode;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The extension as users meet it. */
@SpecializationTest
class InjectionTest {
    @NodeUnderTest
    private NegateNode node;

    @Test
    @ExpectSpecializations(active = "doInt", instances = @Instances(of = "doInt", count = 1))
    void oneValueTwice() {
        node.execute(1);
        node.execute(1);
    }

    @Test
    @ExpectSpecializations(
            active = "doGeneric",
            replaced = "doInt",
            instances = {@Instances(of = "doInt", count = 0), @Instances(of = "doGeneric", count = 1)})
    void aSecondValue() {
        node.execute(1);
        node.execute(1);
        node.execute(2);
    }

    @Test
    @ExpectSpecializations(node = "add", active = "doIntOverflow", rewritten = "doInt")
    @ExpectSpecializations(
            node = "node",
            active = {})
    void theAdditionOfStockGraalJs(@NodeUnderTest(name = "add", factory = "createUnoptimized") JSAddNode add) {
        add.execute(1, 2);
        assertThat(add).hasOnlyActive("doInt");
        add.execute(Integer.MAX_VALUE, 1);
    }

    @RepeatedTest(2)
    void isFreshAndAdopted() {
        assertThat(node).isUninitialized();
        assertThat(node.getRootNode()).isNotNull();
        node.execute(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    @ExpectSpecializations(node = "KindNode", active = "doInt")
    void findsTheFactoryOfANestedClass(int value, @NodeUnderTest Basics.KindNode kind) {
        assertThat(kind).isUninitialized();
        kind.execute(value);
    }

    @Test
    @ExpectSpecializations(node = "InlineKindNode", active = "doInt")
    void servesAnInlineOnlyNode(@NodeUnderTest InlinedNode<Inlining.InlineKindNode> kind) {
        kind.node().execute(kind.target(), 1);
    }

    @Test
    void adoptsChildren(@NodeUnderTest(factory = "newAdd") Expressions.AddNode add) {
        assertThat(add.getChildren()).hasSize(2).allMatch(child -> child.getRootNode() == add.getRootNode());
        assertThat(add.getRootNode()).isNotNull();
    }

    @Test
    @ExpectSpecializations(node = "AddNode", active = "doStrings")
    void suppliesChildren(@NodeUnderTest Expressions.AddNode add) {
        assertThat(add.executeWith("a", "b")).isEqualTo("doStrings");
    }

    @RepeatedTest(2)
    @ExpectSpecializations(node = "AddNode", active = "doDoubles", rewritten = "doInts")
    void feedsChildren(@NodeUnderTest DrivenNode<Expressions.AddNode> add) {
        assertThat(add.execute(1, 2)).isEqualTo("doInts");
        add.execute(Integer.MAX_VALUE, 1);
    }

    Expressions.AddNode newAdd() {
        return ExpressionsFactory.AddNodeGen.create(new Expressions.ArgumentNode(0), new Expressions.ArgumentNode(1));
    }

    static NegateNode rooted() {
        return Fixtures.create(NegateNode.class);
    }

    @Test
    void keepsTheRootThatAFactoryGave(
            @NodeUnderTest(factory = "dev.lagotto.junit.InjectionTest#rooted") NegateNode own) {
        assertThat(own.getRootNode()).isInstanceOf(FixtureRoot.class);
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @ExpectSpecializations(active = "doInt")
    void runsOnAnotherThread() {
        node.execute(1);
    }

    @TestFactory
    @ExpectSpecializations(active = "doInt")
    Stream<DynamicTest> eachDynamicTestGetsAFreshField() {
        return Stream.of(1, 2, 3).map(value -> DynamicTest.dynamicTest("value " + value, () -> node.execute(value)));
    }

    @Nested
    class Inner {
        @NodeUnderTest(factory = "newAdd")
        Expressions.AddNode add;

        @NodeUnderTest
        final NegateNode initialized = NegateNode.create();

        @NodeUnderTest
        NegateNode assigned;

        @BeforeEach
        void warmUp() {
            node.execute(1);
            assigned = NegateNode.create();
        }

        @Test
        @ExpectSpecializations(node = "node", active = "doGeneric")
        @ExpectSpecializations(node = "initialized", active = "doInt")
        @ExpectSpecializations(node = "assigned", active = "doInt")
        void seesItsOwnFieldsAndThoseAroundIt() {
            List.of(node, initialized, assigned).forEach(each -> each.execute(2));
            assertThat(List.<Node>of(add, initialized, assigned)).allMatch(each -> each.getRootNode() != null);
        }
    }

    @Nested
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    class OneInstance {
        @NodeUnderTest
        NegateNode own;

        @RepeatedTest(2)
        void stillGetsAFreshNode() {
            assertThat(own).isUninitialized();
            own.execute(1);
        }
    }
}
