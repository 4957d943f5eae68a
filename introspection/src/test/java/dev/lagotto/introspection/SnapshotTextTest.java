package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static dev.lagotto.introspection.oracle.Driver.after;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.fixtures.Basics.CachingFallbackNode;
import dev.lagotto.fixtures.Caches.NestingNode;
import dev.lagotto.fixtures.Caches.SingleEntryNode;
import dev.lagotto.fixtures.NegateNode;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SnapshotTextTest {
    @Test
    void theLineThatMattersIsMarked() {
        NegateNode node = NegateNode.create();
        node.execute(1);
        node.execute(2);
        assertThat(NodeSnapshot.of(node).describe(Set.of("doInt"))).isEqualTo("""
                  NegateNode (NegateNode.java)
                  > doInt       replaced by doGeneric   guards: cachedValue == value; limit 1
                    doGeneric   active\
                """);
    }

    @Test
    void entriesAndCachedNodesAreShown() {
        assertThat(after(adopt(NestingNode.create()), 1, "a")).hasToString("""
                  NestingNode (Caches.java)
                    doCached    active, 2 instances   guards: value.getClass() == cachedClass; limit 2
                      [0] cachedClass = class java.lang.Integer
                      [0] kind: KindNode, doInt active
                      [1] cachedClass = class java.lang.String
                      [1] kind: KindNode, doString active
                    doGeneric   inactive\
                """);
    }

    @Test
    void aValueThatCannotPrintDoesNotEndTheText() {
        assertThat(after(adopt(CachingFallbackNode.create()), new Unprintable()).toString())
                .contains(
                        "first = <dev.lagotto.introspection.SnapshotTextTest$Unprintable: toString threw java.lang.IllegalStateException>",
                        "kind: KindNode");
    }

    @Test
    void aLongValueStaysOnOneShortLine() {
        assertThat(after(SingleEntryNode.create(), "%n\n".repeat(10_000)).toString())
                .hasLineCount(4)
                .hasSizeLessThan(400)
                .contains("\"%n\\n%n");
    }

    private static final class Unprintable {
        @Override
        public String toString() {
            throw new IllegalStateException();
        }
    }
}
