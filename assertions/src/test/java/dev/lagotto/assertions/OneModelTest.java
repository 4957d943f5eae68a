package dev.lagotto.assertions;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static dev.lagotto.fixtures.Fixtures.adopt;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.library.CachedLibrary;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.object.DynamicObject;
import com.oracle.truffle.api.object.DynamicObjectLibrary;
import com.oracle.truffle.api.object.Shape;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.recorder.Recording;
import dev.lagotto.recorder.data.Site;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Checks on snapshots and on recordings mean the same by a name, a class and an overflow. */
@SuppressWarnings({"truffle", "unused"})
class OneModelTest {
    abstract static class CatchAllNode extends Node {
        abstract Object execute(Object value);

        @Specialization(guards = "value == cached", limit = "2")
        static int doCached(int value, @Cached("value") int cached) {
            return cached;
        }

        @Specialization
        static int doGeneric(int value) {
            return value;
        }
    }

    abstract static class BaseNode extends Node {
        abstract Object execute(Object value);

        @Specialization
        static int doInt(int value) {
            return value;
        }
    }

    abstract static class DerivedNode extends BaseNode {
        @Specialization
        static String doString(String value) {
            return value;
        }
    }

    static final class Bag extends DynamicObject {
        Bag() {
            super(Shape.newBuilder().build());
        }
    }

    abstract static class PropertyNode extends Node {
        abstract Object execute(Object bag, Object key);

        @Specialization(limit = "3")
        static Object doBag(Bag bag, Object key, @CachedLibrary("bag") DynamicObjectLibrary properties) {
            return properties.getOrDefault(bag, key, 0);
        }
    }

    private final Recording recording = Recording.start();

    @AfterEach
    void close() {
        recording.close();
    }

    private static void fails(ThrowingCallable check, String finding) {
        assertThatThrownBy(check).isInstanceOf(AssertionError.class).hasMessageContaining(finding);
    }

    @Test
    void aNameMayHaveItsParameterTypesWithNoOverload() {
        DerivedNode node = adopt(OneModelTestFactory.DerivedNodeGen.create());
        node.execute(1);

        assertThat(node).hasActive("doInt(int)");
        assertThat(recording).hasRun(DerivedNode.class, "doInt(int)").neverRan(DerivedNode.class, "doString(String)");
        fails(() -> assertThat(recording).neverRan(DerivedNode.class, "doInt(int)"), "ran once");
    }

    @Test
    void whatASubclassRanOfItsBaseRan() {
        adopt(OneModelTestFactory.DerivedNodeGen.create()).execute(1);

        assertThat(recording).hasExecutions(BaseNode.class, "doInt", 1);
        fails(() -> assertThat(recording).neverRan(BaseNode.class, "doInt"), "doInt ran once");
        fails(() -> assertThat(recording).neverRan(BaseNode.class), "it ran once");
    }

    @Test
    void aCatchAllBehindAFullCacheIsMegamorphic() {
        CatchAllNode node = adopt(OneModelTestFactory.CatchAllNodeGen.create());
        node.execute(1);
        node.execute(2);
        assertThat(node).isNotMegamorphic();

        node.execute(3);
        fails(() -> assertThat(node).isNotMegamorphic(), "it is megamorphic");
        fails(() -> assertThat(TreeSnapshot.of(node)).hasNoMegamorphicNodes(), "it is megamorphic");
    }

    @Test
    void trufflesOwnCacheOfKeysCounts() {
        PropertyNode node = adopt(OneModelTestFactory.PropertyNodeGen.create());
        Bag bag = new Bag();
        node.execute(bag, "first");
        assertThat(TreeSnapshot.of(node)).hasNoPolymorphicNodes();
        assertThat(recording).ranNothingUncached();

        fails(() -> assertThat(node).when(() -> node.execute(bag, "second")).changesNothing(), "this changed");
        fails(() -> assertThat(TreeSnapshot.of(node)).hasNoPolymorphicNodes(), "it is polymorphic");

        for (int i = 0; i < 100; i++) {
            node.execute(bag, "key" + i);
        }
        fails(() -> assertThat(TreeSnapshot.of(node)).hasNoMegamorphicNodes(), "it is megamorphic");
        fails(() -> assertThat(recording).ranNothingUncached(), "uncached execution");
        assertThat(node).isMegamorphic();
        Assertions.assertThat(recording
                        .histogram()
                        .only(PropertyNode.class)
                        .nodes()
                        .get(0)
                        .sites()
                        .keySet())
                .as("a site of the user's own class, for reports and gates")
                .extracting(Site::megamorphic)
                .containsExactly(true);
    }
}
