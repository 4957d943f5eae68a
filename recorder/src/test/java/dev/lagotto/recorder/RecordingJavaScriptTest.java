package dev.lagotto.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.js.nodes.binary.JSAddNode;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;

/** Stock GraalJS, from its published jar. */
class RecordingJavaScriptTest {
    @Test
    void printsTheHistogramOfALoopWithSourceSections() {
        try (Recording recording = Recording.start();
                Context context = Context.create("js")) {
            eval(context, "var sum;\nfor (var element of [42, \"\", {}, []]) {\n  sum = element + element;\n}");
            assertThat(recording.histogram().only(JSAddNode.class).toString())
                    .containsPattern("\nJSAddNode +\\d+ .* script.js~3:57-73\n")
                    .contains("<JSArrayObject JSArrayObject>", "[doInt, doString, doPrimitiveConversion]");
        }
    }

    @Test
    void whatSnapshotsShowAsActiveWasCounted() {
        try (Recording recording = Recording.start();
                Context context = Context.create("js")) {
            eval(context, """
                    class Shape { constructor(n) { this.n = n; } area() { return this.n * this.n; } }
                    function* upTo(n) { for (let i = 0; i < n; i++) yield i; }
                    const all = [1, 2 ** 31, 0.5, "7", true, null, undefined, [], {}, new Date(0), new Shape(3)];
                    const seen = new Map();
                    for (const a of all) for (const b of all) {
                      seen.set(`${a + b}|${a - b}|${a * b}|${a < b}|${a == b}|${a & b}|${a >>> b}|${typeof a}`, [a, b]);
                    }
                    const words = [...seen.keys()].flatMap(k => k.split(/[|,]/)).map(w => w.toUpperCase().trim()).sort();
                    const bytes = Uint8Array.from(upTo(300)).filter(n => n % 3).reduce((x, y) => x + y);
                    try { 10n ** 30n + 1; } catch (e) { JSON.parse(JSON.stringify({words, bytes, e: e.message})); }
                    new Proxy(new Shape(2), {get: (t, k) => Reflect.get(t, k)}).area();
                    """);
            int checked = 0;
            for (NodeSnapshot node : TreeSnapshot.of(context).nodes()) {
                NodeRecord record =
                        Recording.find(node.node(), node.inlineTarget()).orElseThrow();
                for (String active : node.isStateless() ? List.<String>of() : node.active()) {
                    assertThat(record.executions(active))
                            .as("%s of %s", active, node.path())
                            .isPositive();
                    checked++;
                }
            }
            assertThat(checked).isGreaterThan(300);
            assertThat(recording.data().uncounted()).isEmpty();
        }
    }

    private static void eval(Context context, String script) {
        context.eval(org.graalvm.polyglot.Source.newBuilder("js", script, "script.js")
                .buildLiteral());
    }
}
