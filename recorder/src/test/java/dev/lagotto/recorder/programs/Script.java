package dev.lagotto.recorder.programs;

import dev.lagotto.introspection.TreeSnapshot;
import org.graalvm.polyglot.Context;

/** Runs a line of JavaScript, and takes a snapshot of it. */
public final class Script {
    private Script() {}

    public static void main(String[] args) {
        try (Context context = Context.create("js")) {
            context.eval("js", "function f(a) { return a + a; } [1, 'a', 2].map(f)");
            System.out.println(
                    TreeSnapshot.of(context).ofClass("JSAddNode").nodes().get(0).active());
        }
    }
}
