package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.dsl.Introspection;
import com.oracle.truffle.api.dsl.Introspection.SpecializationInfo;
import dev.lagotto.fixtures.Basics.OverloadedNode;
import dev.lagotto.fixtures.Basics.StatelessNode;
import dev.lagotto.fixtures.Caches.InlineCacheNode;
import dev.lagotto.fixtures.Caches.UnrolledNode;
import dev.lagotto.fixtures.Key;
import dev.lagotto.fixtures.Libraries.LibraryNode;
import dev.lagotto.fixtures.Lifetimes.AssumptionNode;
import dev.lagotto.fixtures.Lifetimes.WeakNode;
import dev.lagotto.fixtures.Rewrites.IdleReplacerNode;
import dev.lagotto.fixtures.Rewrites.RewriteNode;
import dev.lagotto.fixtures.WitnessNode;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

/** What docs/migrating.md says about Truffle's {@link Introspection}. A failure here means that Truffle has changed. */
class IntrospectionDefectsTest {
    private final Key key = new Key("key");

    @Test
    void theExcludedFlagOfRewriteOnIsInverted() {
        assertThat(row(RewriteNode.create(), "doExact").isExcluded()).isTrue();
        assertThat(row(RewriteNode.create(), "doExact", Integer.MAX_VALUE).isExcluded())
                .isFalse();
    }

    @Test
    void withAnIdleReplacerARewriteDoesNotShow() {
        assertThat(row(IdleReplacerNode.create(), "doExact", Integer.MAX_VALUE).isExcluded())
                .isEqualTo(row(IdleReplacerNode.create(), "doExact").isExcluded());
    }

    @Test
    void deadEntriesCount() {
        AssumptionNode node = AssumptionNode.create();
        node.execute(key);
        key.invalidate();
        assertThat(row(node, "doCached").getInstances()).isOne();
    }

    @Test
    void anEmptiedCacheHasOneInstance() {
        AssumptionNode node = AssumptionNode.create();
        node.execute(key);
        key.invalidate();
        assertThat(row(node, "doCached", key).getInstances()).isOne();
    }

    @Test
    void aStatelessNodeIsActiveBeforeItRan() {
        assertThat(row(StatelessNode.create(), "doAny").isActive()).isTrue();
    }

    @Test
    void unrollingMakesRows() {
        assertThat(Introspection.getSpecializations(UnrolledNode.create()))
                .extracting(SpecializationInfo::getMethodName)
                .containsExactly("doCached", "doCached", "doCached", "doGeneric");
    }

    @Test
    void aLibraryPastItsLimitLooksInactive() {
        assertThat(row(adopt(LibraryNode.create()), "doAny", 1, "a", 0.5).isActive())
                .isFalse();
    }

    @Test
    void aNameMeansTheFirstOverloadOrNothing() {
        assertThat(row(OverloadedNode.create(), "doIt", "a").isActive()).isFalse();
        assertThat(row(OverloadedNode.create(), "doItt")).isNull();
    }

    @Test
    void cachedValuesComeNewestFirstAndWeakOnesWrapped() {
        assertThat(row(InlineCacheNode.create(), "doCached", 1, 2).getCachedData(0))
                .containsExactly(2);
        assertThat(row(WeakNode.create(), "doCached", key).getCachedData(0))
                .first()
                .isInstanceOf(WeakReference.class);
    }

    private static SpecializationInfo row(WitnessNode node, String name, Object... values) {
        for (Object value : values) {
            node.execute(value);
        }
        return Introspection.getSpecialization(node, name);
    }
}
