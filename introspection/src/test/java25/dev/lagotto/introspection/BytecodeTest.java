package dev.lagotto.introspection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import com.oracle.truffle.api.bytecode.BytecodeTier;
import com.oracle.truffle.api.bytecode.Instruction;
import dev.lagotto.fixtures.jdk25.BytecodeFixture;
import dev.lagotto.fixtures.jdk25.BytecodeFixture.Add;
import dev.lagotto.fixtures.jdk25.BytecodeFixture.Memo;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Operations of a Bytecode DSL interpreter. */
class BytecodeTest {
    private final BytecodeFixture adding = BytecodeFixture.returning(b -> {
        b.beginAdd();
        b.emitLoadArgument(0);
        b.beginAdd();
        b.emitLoadArgument(1);
        b.emitLoadArgument(2);
        b.endAdd();
        b.endAdd();
    });

    private final BytecodeFixture remembering = BytecodeFixture.returning(b -> {
        b.beginMemo();
        b.emitLoadArgument(0);
        b.endMemo();
    });

    @Test
    void theUncachedTierSaysThatItHasNoStateYet() {
        adding.getCallTarget().call(1, 2, 3);
        TreeSnapshot tree = TreeSnapshot.of(adding);
        assertThat(tree.nodes()).isEmpty();
        assertThat(tree.notes()).containsExactly("root bytecode is in the uncached tier: it has no state yet");
        assertThat(adding.getBytecodeNode().getTier()).isEqualTo(BytecodeTier.UNCACHED);
    }

    @Test
    void boxingEliminatedOperationsReadLikeNodes() {
        adding.cached().getCallTarget().call(1, 2, 3);
        adding.getCallTarget().call(1, 2, 3);
        assertThat(adding.getBytecodeNode().getInstructionsAsList())
                .extracting(Instruction::getName)
                .anyMatch(name -> name.startsWith("c.Add$"));

        TreeSnapshot tree = TreeSnapshot.of(adding.getCallTarget());
        assertThat(tree.notes()).isEmpty();
        assertThat(tree.nodes())
                .extracting(NodeSnapshot::nodeClass, NodeSnapshot::active)
                .containsExactly(tuple(Add.class, List.of("doInts")), tuple(Add.class, List.of("doInts")));
        assertThat(tree.nodes()).extracting(NodeSnapshot::path).doesNotHaveDuplicates();
    }

    @Test
    void eachOperationChangesOnItsOwn() {
        adding.cached().getCallTarget().call(1, 2, 3);
        TreeSnapshot before = TreeSnapshot.of(adding);
        assertThat(adding.getCallTarget().call(Integer.MAX_VALUE, 2, 3)).isEqualTo(Integer.MAX_VALUE + 5L);
        assertThat(before.retake().changesSince(before).changed())
                .singleElement()
                .satisfies(change -> {
                    assertThat(change.rewritten()).containsExactly("doInts");
                    assertThat(change.after().active()).containsExactly("doWide");
                });
    }

    @Test
    void aQuickenedOperationKeepsItsCacheEntries() {
        remembering.cached().getCallTarget().call(7);
        remembering.getCallTarget().call(8);
        assertThat(remembering.getBytecodeNode().getInstructionsAsList())
                .extracting(Instruction::getName)
                .contains("c.Memo$Cached");
        assertThat(memo().specialization("doCached").cached(1)).containsExactly(entry("cachedValue", 8));

        assertThat(remembering.getCallTarget().call(9)).isEqualTo("doInt");
        assertThat(memo().specialization("doCached").replacedBy()).containsExactly("doInt");
        assertThat(memo().morphism()).isEqualTo(Morphism.MEGAMORPHIC);
    }

    @Test
    void anOperationCachesAndInlinesNodes() {
        remembering.cached().getCallTarget().call(0.5);
        assertThat(memo().cachedNode("doNested", "inlined").active()).containsExactly("doOther");
        assertThat(memo().cachedNode("doNested", "plain").active()).containsExactly("doDouble");
        assertThat(TreeSnapshot.of(remembering).nodes()).hasSize(3);
    }

    @Test
    void aStatelessOperationHasNoNode() {
        BytecodeFixture constant =
                BytecodeFixture.returning(b -> b.emitConstant()).cached();
        assertThat(constant.getCallTarget().call()).isEqualTo("doAny");
        assertThat(TreeSnapshot.of(constant).nodes()).isEmpty();
    }

    private NodeSnapshot memo() {
        return TreeSnapshot.of(remembering).ofClass(Memo.class).nodes().get(0);
    }
}
