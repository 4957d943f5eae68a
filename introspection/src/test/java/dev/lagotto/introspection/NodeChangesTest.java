package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static dev.lagotto.introspection.oracle.Driver.after;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.lagotto.fixtures.Caches.InlineCacheNode;
import dev.lagotto.fixtures.Caches.NestingNode;
import dev.lagotto.fixtures.Casts.WideningNode;
import dev.lagotto.fixtures.Inlining.DeepNode;
import dev.lagotto.fixtures.Key;
import dev.lagotto.fixtures.Libraries.DispatchedNode;
import dev.lagotto.fixtures.Libraries.LibraryNode;
import dev.lagotto.fixtures.Lifetimes.AssumptionNode;
import dev.lagotto.fixtures.Rewrites.RewriteNode;
import dev.lagotto.fixtures.Rewrites.TransitiveNode;
import dev.lagotto.fixtures.WitnessNode;
import org.junit.jupiter.api.Test;

class NodeChangesTest {
    @Test
    void aWarmStepChangesNothing() {
        NodeChanges changes = changes(NestingNode.create(), 1, 2);
        assertThat(changes.isEmpty()).isTrue();
        assertThat(changes).hasToString("no change");
    }

    @Test
    void replacedMeansThatItWasActive() {
        NodeChanges changes = changes(TransitiveNode.create(), 1, "a");
        assertThat(changes.replaced()).containsExactly("doInt");
        assertThat(changes).hasToString("activated doGeneric; replaced doInt");
    }

    @Test
    void aRewriteIsNamed() {
        NodeChanges changes = changes(RewriteNode.create(), 1, Integer.MAX_VALUE);
        assertThat(changes.rewritten()).containsExactly("doExact");
        assertThat(changes.activated()).containsExactly("doWide");
        assertThat(changes.deactivated()).isEmpty();
    }

    @Test
    void entriesAreCounted() {
        assertThat(changes(InlineCacheNode.create(), 1, 2, 3).entriesAdded()).containsExactly(entry("doCached", 2));
    }

    @Test
    void oneEntryForAnotherIsAChange() {
        AssumptionNode node = AssumptionNode.create();
        Key key = new Key("old");
        NodeSnapshot before = after(node, key);
        key.invalidate();
        NodeChanges changes = after(node, new Key("new")).changesSince(before);
        assertThat(changes.entriesAdded()).containsExactly(entry("doCached", 1));
        assertThat(changes.entriesRemoved()).containsExactly(entry("doCached", 1));
    }

    @Test
    void aChangeDeepInsideIsAChange() {
        NodeChanges changes = changes(DeepNode.create(), 1, 2);
        assertThat(changes.isEmpty()).isFalse();
        assertThat(changes.activated()).isEmpty();
        assertThat(changes).hasToString("in doAny[0].outer/doNumber[0].memo: added 1 entry to doCached");
    }

    @Test
    void soIsANewSourceTypeOfACast() {
        assertThat(changes(WideningNode.create(), 1, 1L).isEmpty()).isFalse();
    }

    @Test
    void soIsALibraryThatGoesUncached() {
        assertThat(changes(LibraryNode.create(), 1, "a", 0.5).isEmpty()).isFalse();
    }

    @Test
    void soIsANewReceiverOfADispatchedLibrary() {
        assertThat(changes(DispatchedNode.create(), 1, "a").isEmpty()).isFalse();
    }

    private static NodeChanges changes(WitnessNode node, Object first, Object... then) {
        NodeSnapshot before = after(adopt(node), first);
        return after(node, then).changesSince(before);
    }
}
