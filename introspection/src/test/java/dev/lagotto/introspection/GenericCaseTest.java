package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static dev.lagotto.introspection.oracle.Driver.after;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.dsl.TypeSystemReference;
import com.oracle.truffle.api.library.CachedLibrary;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.object.DynamicObject;
import com.oracle.truffle.api.object.DynamicObjectLibrary;
import com.oracle.truffle.api.object.Shape;
import dev.lagotto.fixtures.Casts;
import dev.lagotto.fixtures.WitnessNode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A later specialization that takes all the misses of a cache makes a node megamorphic, with no {@code replaces}. */
@SuppressWarnings({"truffle", "unused", "deprecation"})
class GenericCaseTest {
    abstract static class GuardedNode extends WitnessNode {
        @Specialization(
                guards = {"value > 0", "value == seen"},
                limit = "1")
        String doCached(int value, @Cached("value") int seen) {
            return "doCached";
        }

        @Specialization(guards = "value > 100")
        String doLarge(int value) {
            return "doLarge";
        }

        @Specialization(guards = "renamed>0")
        String doPositive(int renamed) {
            return "doPositive";
        }

        @Specialization
        String doString(String value) {
            return "doString";
        }
    }

    abstract static class SupertypeNode extends WitnessNode {
        static class Items extends ArrayList<Object> {}

        @Specialization(guards = "value == seen", limit = "1")
        String doCachedItems(Items value, @Cached("value") Items seen) {
            return "doCachedItems";
        }

        @Specialization(guards = "value == seen", limit = "1")
        String doCachedInt(int value, @Cached("value") int seen) {
            return "doCachedInt";
        }

        @Specialization
        String doList(List<?> value) {
            return "doList";
        }

        @Specialization
        String doNumber(Number value) {
            return "doNumber";
        }
    }

    @TypeSystemReference(Casts.Numbers.class)
    abstract static class WideningNode extends WitnessNode {
        @Specialization(guards = "value == seen", limit = "1")
        String doCached(int value, @Cached("value") int seen) {
            return "doCached";
        }

        @Specialization
        String doLong(long value) {
            return "doLong";
        }
    }

    abstract static class TwoLevelNode extends WitnessNode {
        @Specialization(guards = "value == seen", limit = "1")
        String doFirst(int value, @Cached("value") int seen) {
            return "doFirst";
        }

        @Specialization(guards = "value == seen", limit = "1")
        String doSecond(int value, @Cached("value") int seen) {
            return "doSecond";
        }

        @Fallback
        String doOther(Object value) {
            return "doOther";
        }
    }

    static final class Thing extends DynamicObject {
        Thing() {
            super(Shape.newBuilder().build());
        }
    }

    abstract static class ReadNode extends Node {
        abstract Object execute(Thing thing, Object key);

        @Specialization(limit = "3")
        Object doRead(Thing thing, Object key, @CachedLibrary("thing") DynamicObjectLibrary things) {
            return things.getOrDefault(thing, key, 0);
        }
    }

    @Test
    void itsGuardsAreAllAmongTheCaches() {
        GuardedNode node = adopt(GenericCaseTestFactory.GuardedNodeGen.create());
        assertThat(after(node, 1, 200, "a").morphism()).isEqualTo(Morphism.POLYMORPHIC);
        assertThat(after(node, 2).morphism()).isEqualTo(Morphism.MEGAMORPHIC);
    }

    @Test
    void itsTypeIsASupertypeOrABox() {
        for (List<?> values : List.of(List.of(1, 2), List.of(new SupertypeNode.Items(), new SupertypeNode.Items()))) {
            NodeSnapshot node = after(adopt(GenericCaseTestFactory.SupertypeNodeGen.create()), values.toArray());
            assertThat(node.morphism()).isEqualTo(Morphism.MEGAMORPHIC);
        }
    }

    @Test
    void itsTypeIsReachedByAnImplicitCast() {
        assertThat(after(adopt(GenericCaseTestFactory.WideningNodeGen.create()), 1, 2)
                        .morphism())
                .isEqualTo(Morphism.MEGAMORPHIC);
    }

    @Test
    void neitherAnotherCacheNorTheFallbackIsOne() {
        NodeSnapshot node = after(adopt(GenericCaseTestFactory.TwoLevelNodeGen.create()), 1, 2, 3);
        assertThat(node.active()).containsExactly("doFirst", "doSecond", "doOther");
        assertThat(node.morphism()).isEqualTo(Morphism.POLYMORPHIC);
    }

    @Test
    void theKeysOfADynamicObjectLibraryAreItsEntries() {
        ReadNode node = adopt(GenericCaseTestFactory.ReadNodeGen.create());
        Thing thing = new Thing();
        List<String> seen = new ArrayList<>();
        NodeSnapshot before = NodeSnapshot.of(node);
        for (String key : List.of("a", "b", "c", "d")) {
            node.execute(thing, key);
            NodeSnapshot now = NodeSnapshot.of(node);
            assertThat(now.changesSince(before).isEmpty()).isFalse();
            NodeSnapshot library = now.cachedNode("doRead", "things");
            seen.add(library.morphism() + " " + library.specialization("getOrDefault"));
            assertThat(now.morphism() == Morphism.MEGAMORPHIC)
                    .as("its owner is megamorphic")
                    .isEqualTo(key.equals("d"));
            before = now;
        }
        assertThat(seen)
                .containsExactly(
                        "MONOMORPHIC getOrDefault: active",
                        "POLYMORPHIC getOrDefault: active, 2 instances",
                        "POLYMORPHIC getOrDefault: active, 3 instances",
                        "MEGAMORPHIC getOrDefault: active, uncached library");
    }
}
