package dev.lagotto.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.oracle.truffle.api.source.Source;
import dev.lagotto.fixtures.jdk25.BytecodeFixture;
import dev.lagotto.recorder.data.Site;
import dev.lagotto.recorder.data.SpecializationData;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RecordingBytecodeTest {
    @Test
    void operationsCountInBothTiersAndWhenQuickened() {
        BytecodeFixture root = BytecodeFixture.returning(b -> {
            b.beginAdd();
            b.emitLoadArgument(0);
            b.beginAdd();
            b.emitLoadArgument(1);
            b.emitLoadArgument(1);
            b.endAdd();
            b.endAdd();
        });
        try (Recording recording = Recording.start()) {
            root.getCallTarget().call("a", "b");
            root.cached();
            for (int i = 0; i < 5; i++) {
                assertThat(root.getCallTarget().call(i, 1)).isEqualTo(i + 2);
            }
            assertThat(root.getCallTarget().call(Integer.MAX_VALUE, 1)).isEqualTo(Integer.MAX_VALUE + 2L);
            Histogram histogram = recording.histogram();
            assertThat(histogram.counts())
                    .containsOnly(entry("Add.doStrings", 2L), entry("Add.doInts", 11L), entry("Add.doWide", 1L));
            assertThat(histogram.uncachedExecutions(BytecodeFixture.Add.class, "doStrings"))
                    .isEqualTo(2);
            assertThat(histogram.instances(BytecodeFixture.Add.class, "doInts")).isEqualTo(2);
            assertThat(histogram.rewrites(BytecodeFixture.Add.class, "doInts")).isEqualTo(1);
            assertThat(histogram.groupBy(Grouping.ROOT).groups()).containsOnlyKeys("bytecode", Grouping.NONE);
        }
    }

    @Test
    void operationsWithNoStateAndWithCachesCount() {
        BytecodeFixture constant =
                BytecodeFixture.returning(b -> b.emitConstant()).cached();
        BytecodeFixture memo = BytecodeFixture.returning(b -> {
                    b.beginMemo();
                    b.emitLoadArgument(0);
                    b.endMemo();
                })
                .cached();
        try (Recording recording = Recording.start()) {
            constant.getCallTarget().call();
            List.of(1, 1, 2, 3, "a").forEach(value -> memo.getCallTarget().call(value));
            Histogram histogram = recording.histogram();
            assertThat(histogram.counts())
                    .contains(
                            entry("Constant.doAny", 1L),
                            entry("Memo.doCached", 3L),
                            entry("InlineKindNode.doString", 1L));
            assertThat(histogram.specialization(BytecodeFixture.Memo.class, "doCached"))
                    .extracting(SpecializationData::overflows, SpecializationData::replacedBy)
                    .containsExactly(1L, Set.of("doInt"));
        }
    }

    @Test
    void aSiteInARootThatLoadsItsSourceLazilyHasItsLine() {
        Source source = Source.newBuilder("test", "first\nmemo(x)", "lazy.txt").build();
        BytecodeFixture memo = BytecodeFixture.returning(b -> {
                    b.beginSource(source);
                    b.beginSourceSection(6, 7);
                    b.beginMemo();
                    b.emitLoadArgument(0);
                    b.endMemo();
                    b.endSourceSection();
                    b.endSource();
                })
                .cached();
        try (Recording recording = Recording.start()) {
            assertThat(memo.getBytecodeNode().hasSourceInformation()).isFalse();
            List.of(1, 2).forEach(value -> memo.getCallTarget().call(value));
            assertThat(recording
                            .histogram()
                            .only(BytecodeFixture.Memo.class)
                            .nodes()
                            .get(0)
                            .sites())
                    .containsOnlyKeys(new Site("lazy.txt", "bytecode", 2, "memo(x)", false));
        }
    }
}
