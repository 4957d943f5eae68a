package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.dsl.DSLSupport.SpecializationDataNode;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.introspection.oracle.Build;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;

/** Under the agent, what a snapshot of the language shows as active was counted. */
public class RecordedProgramTest {
    private static final String JS = """
            class Shape { constructor(n) { this.n = n; } }
            const all = [1, 2 ** 31, 0.5, "7", true, null, undefined, [], {}, new Date(0), new Shape(3)];
            const seen = new Map();
            for (const a of all) for (const b of all) seen.set(`${a + b}|${a * b}|${a < b}|${a == b}|${a >>> b}`, [a, b]);
            const words = [...seen.keys()].flatMap(key => key.split(/[|,]/)).map(word => word.toUpperCase()).sort();
            JSON.parse(JSON.stringify({words, bytes: Uint8Array.from(words).filter(n => n % 3)}));
            """;
    private static final String PYTHON = """
            import json, re
            def mix(a, b):
                return f'{a + b}|{a * b}|{a < b}|{a == b}'
            seen = {mix(a, b): [a, b] for _ in range(20) for a in (1, 2 ** 31, 0.5, True) for b in (3, 10 ** 30, 2.5)}
            words = sorted(word.upper() for key in seen for word in re.split('[|.]', key))
            json.loads(json.dumps({'words': words}, indent=1))
            """;

    @Test
    void recordingAndSnapshotsAgree() throws Exception {
        boolean js = Build.property("lagotto.language.artifact").equals("js-language");
        Fork run = Fork.underTheAgent(RecordedProgramTest.class, js ? JS : PYTHON);
        assertThat(run.output()).matches("checked \\d{3,}, not counted \\[]");
    }

    public static void main(String[] args) throws IOException {
        Recording recording = Recording.ofAgent().orElseThrow();
        try (Context context = Context.create()) {
            String language = context.getEngine().getLanguages().containsKey("js") ? "js" : "python";
            context.eval(language, Files.readString(Path.of(args[0])));
            Histogram histogram = recording.histogram();
            int checked = 0;
            for (NodeSnapshot node : TreeSnapshot.of(context).nodes()) {
                for (String active : node.isStateless() ? List.<String>of() : node.active()) {
                    checked++;
                    if (executions(node, active, histogram) == 0) {
                        System.out.println("never counted: " + active + " of " + node.path());
                    }
                }
            }
            System.out.println("checked " + checked + ", not counted " + histogram.uncounted());
        }
    }

    /** On the node itself, unless that is a cache entry, which may be a copy of the one that ran. */
    private static long executions(NodeSnapshot node, String specialization, Histogram histogram) {
        return Recording.find(node.node(), node.inlineTarget())
                .filter(record -> !(node.inlineTarget() instanceof SpecializationDataNode))
                .map(record -> record.executions(specialization))
                .orElseGet(() -> histogram.executions(node.nodeClass(), specialization));
    }
}
