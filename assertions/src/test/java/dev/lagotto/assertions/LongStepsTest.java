package dev.lagotto.assertions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.lagotto.assertj.NodeAssert;
import dev.lagotto.assertj.NodeAssertions;
import dev.lagotto.introspection.NodeChanges;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.recorder.Recording;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** A step of many calls, against a witness that looks after each call. A negation never denies what the witness saw. */
class LongStepsTest {
    @Property(seed = "14", tries = 200)
    @SuppressWarnings("try")
    void negationsAreSoundAndWithARecordingExact(
            @ForAll @Size(max = 2) List<@IntRange(max = 3) Integer> before,
            @ForAll @Size(max = 5) List<@IntRange(max = 3) Integer> step,
            @ForAll boolean isRecorded) {
        try (Recording recording = isRecorded ? Recording.start() : null) {
            Nodes.CallNode node = Nodes.call(before.toArray());
            List<NodeChanges> calls = new ArrayList<>();
            NodeAssert stepped = NodeAssertions.assertThat(node).when(() -> {
                for (int value : step) {
                    NodeSnapshot earlier = NodeSnapshot.of(node);
                    node.execute(value);
                    calls.add(earlier.retake().changesSince(earlier));
                }
            });

            for (String name : List.of("doCached", "doGeneric")) {
                boolean activated =
                        calls.stream().anyMatch(call -> call.activated().contains(name));
                boolean replaced =
                        calls.stream().anyMatch(call -> call.replaced().contains(name));
                agree(catchThrowable(() -> stepped.doesNotActivate(name)), activated, isRecorded);
                agree(catchThrowable(() -> stepped.doesNotReplace(name)), replaced, isRecorded);
            }
            boolean grew = calls.stream().anyMatch(call -> call.entriesAdded().containsKey("doCached"));
            agree(catchThrowable(() -> stepped.addsEntries("doCached", 0)), grew, false);
        }
    }

    private static void agree(Throwable denial, boolean happened, boolean mustDecide) {
        assertThat(denial != null).isEqualTo(happened);
        if (happened && mustDecide) {
            assertThat(denial).isInstanceOf(AssertionError.class);
        }
    }
}
