package dev.lagotto.introspection;

import static dev.lagotto.introspection.oracle.Driver.after;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.lagotto.fixtures.Rewrites.BoxingOverloadNode;
import dev.lagotto.fixtures.Rewrites.IdleReplacerNode;
import dev.lagotto.fixtures.Rewrites.OverflowNode;
import dev.lagotto.fixtures.Rewrites.RewriteNode;
import dev.lagotto.fixtures.Rewrites.RewrittenCacheNode;
import dev.lagotto.fixtures.Rewrites.RewrittenReplacerNode;
import dev.lagotto.fixtures.Rewrites.TransitiveNode;
import dev.lagotto.fixtures.Rewrites.TwoReplacersNode;
import dev.lagotto.introspection.oracle.Build;
import org.junit.jupiter.api.Test;

class RewritesTest {
    private static final int OVERFLOWS = Integer.MAX_VALUE;

    @Test
    void aFreshRewritingSpecializationIsNotExcluded() {
        SpecializationState exact = after(RewriteNode.create()).specialization("doExact");
        assertThat(exact.isExcluded()).isFalse();
        assertThat(exact.isRewritten()).isFalse();
        assertThat(exact.status()).isEqualTo("inactive");
    }

    @Test
    void itsExceptionExcludesIt() {
        NodeSnapshot snapshot = after(RewriteNode.create(), 1, OVERFLOWS);
        assertThat(snapshot.active()).containsExactly("doWide");
        assertThat(snapshot.specialization("doExact").isRewritten()).isTrue();
        assertThat(snapshot.specialization("doExact").isExcluded()).isTrue();
        assertThat(snapshot.specialization("doExact").replacedBy()).isEmpty();
    }

    @Test
    void aRewriteShowsWhileTheReplacerIsInactive() {
        assertThat(after(IdleReplacerNode.create(), 1).specialization("doExact").isRewritten())
                .isFalse();
        SpecializationState exact =
                after(IdleReplacerNode.create(), 1, OVERFLOWS).specialization("doExact");
        assertThat(exact.isRewritten()).isTrue();
        assertThat(exact.replacedBy()).isEmpty();
    }

    @Test
    void replacedIsNotRewritten() {
        SpecializationState exact = after(IdleReplacerNode.create(), 1, "a").specialization("doExact");
        assertThat(exact.isRewritten()).isFalse();
        assertThat(exact.replacedBy()).containsExactly("doGeneric");
    }

    @Test
    void aSpecializationCanBeBoth() {
        SpecializationState exact = after(OverflowNode.create(), OVERFLOWS).specialization("doExact");
        assertThat(exact.isRewritten()).isTrue();
        assertThat(exact.replacedBy()).containsExactly("doWide");
    }

    @Test
    void replacesIsTransitiveAndNeedsNoEarlierRun() {
        NodeSnapshot snapshot = after(TransitiveNode.create(), "a");
        assertThat(snapshot.specialization("doZero").replacedBy()).containsExactly("doGeneric");
        assertThat(snapshot.specialization("doGeneric").replaces()).containsExactlyInAnyOrder("doZero", "doInt");
    }

    @Test
    void theReplacersAreASet() {
        assertThat(after(TwoReplacersNode.create(), 0, 1, -1)
                        .specialization("doZero")
                        .replacedBy())
                .containsExactly("doNatural", "doNegative");
    }

    @Test
    void aSpecializationReturnsWhenItsReplacerIsRewritten() {
        RewrittenReplacerNode node = RewrittenReplacerNode.create();
        assertThat(after(node, 0, 1).specialization("doZero").isExcluded()).isTrue();
        assertThat(after(node, OVERFLOWS).specialization("doZero").isExcluded()).isFalse();
        assertThat(after(node, 0).active()).containsExactly("doZero", "doNonZero");
    }

    @Test
    void aRewriteEndsEveryCacheEntry() {
        assertThat(after(RewrittenCacheNode.create(), 1, 2, OVERFLOWS)
                        .specialization("doCached")
                        .instances())
                .isZero();
    }

    @Test
    void aBoxingOverloadIsListedOnlyWhereItHasState() throws UnexpectedResultException {
        BoxingOverloadNode node = BoxingOverloadNode.create();
        node.execute(0.5);
        node.execute(0.5);
        node.execute("a");
        NodeSnapshot snapshot = NodeSnapshot.of(node);
        assertThat(snapshot.active()).containsExactly("doGeneric", "doString");
        assertThat(snapshot.specializations()).hasSize(Build.foldsBoxingOverloads() ? 2 : 3);
    }
}
