package dev.lagotto.introspection;

import static dev.lagotto.introspection.oracle.Garbage.assertCollected;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.internal.engine.EngineRoots;
import java.lang.ref.WeakReference;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An engine lets a script go once it has run. A snapshot has it all the same, or says that it may not. */
@SuppressWarnings("try")
class HeldProgramTest {
    /** Runs a script that nothing refers to afterwards. */
    private static WeakReference<RootNode> runScript(Context context) {
        context.eval(Source.newBuilder("js", "var a = 1; a + a", "lost.js")
                .cached(false)
                .buildLiteral());
        List<RootNode> scripts = EngineRoots.of(context).stream()
                .filter(root -> ":program".equals(root.getName()))
                .toList();
        return new WeakReference<>(scripts.get(scripts.size() - 1));
    }

    private static List<NodeSnapshot> additions(TreeSnapshot program) {
        return program.ofClass("JSAddNode").atLine("lost.js", 1).nodes();
    }

    @Test
    void aHoldKeepsAScriptUntilItIsClosed() {
        try (Context context = Context.create("js")) {
            HeldProgram held = TreeSnapshot.hold(context);
            WeakReference<RootNode> script = runScript(context);
            System.gc();
            assertThat(additions(TreeSnapshot.of(context))).hasSize(1);
            assertThat(TreeSnapshot.of(context).whyIncomplete()).isEmpty();

            held.close();
            assertCollected(script);
            assertThat(TreeSnapshot.of(context).whyIncomplete()).isPresent();
        }
    }

    @Test
    void aLossIsKnownToEverySelectionAndToALateHold() {
        try (Context context = Context.create("js")) {
            assertCollected(runScript(context));
            try (HeldProgram tooLate = TreeSnapshot.hold(context)) {
                assertThat(TreeSnapshot.of(context).inRoot("f").whyIncomplete().orElseThrow())
                        .contains("TreeSnapshot.hold(context)");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 100})
    void aLossIsKnownAfterTheEngineHasCompactedItsList(int lost) {
        try (Context context = Context.create("js")) {
            WeakReference<RootNode> last = null;
            for (int i = 0; i < lost; i++) {
                last = runScript(context);
            }
            assertCollected(last);
            context.eval("js", "(() => 1)();".repeat(300));
            assertThat(TreeSnapshot.of(context).whyIncomplete()).isPresent();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 300})
    void aProgramThatLostNothingNeedsNoHold(int functions) {
        try (Context context = Context.create("js")) {
            System.gc();
            Source kept = Source.create("js", "(() => 1)();".repeat(functions));
            context.eval(kept);
            System.gc();
            assertThat(TreeSnapshot.of(context).whyIncomplete()).isEmpty();
            context.eval(kept);
        }
    }

    @Test
    void whatAnotherContextLostDoesNotCountAgainstAHeldOne() {
        try (Engine engine = Engine.create("js");
                Context first = Context.newBuilder("js").engine(engine).build();
                Context second = Context.newBuilder("js").engine(engine).build()) {
            assertCollected(runScript(first));
            try (HeldProgram held = TreeSnapshot.hold(second)) {
                second.eval("js", "1");
                assertThat(TreeSnapshot.of(second).whyIncomplete()).isEmpty();
                assertThat(TreeSnapshot.of(first).whyIncomplete()).isPresent();
            }
        }
    }

    @Test
    void aSnapshotKeepsWhatIsLoadedAfterItForAComparison() {
        try (Context context = Context.create("js")) {
            TreeSnapshot before = TreeSnapshot.of(context);
            runScript(context);
            System.gc();
            TreeSnapshot after = before.retake();
            assertThat(after.changesSince(before).added()).containsAll(additions(after));
            assertThat(additions(after)).hasSize(1);
        }
    }
}
