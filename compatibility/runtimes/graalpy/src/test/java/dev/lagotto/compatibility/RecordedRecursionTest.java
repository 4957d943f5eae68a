package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.introspection.oracle.Build;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Probes cost the most stack in the frames of HotSpot's first compiler. The forks use only that one, and wait for it,
 * so their depths do not depend on the speed of the machine.
 */
public class RecordedRecursionTest {
    private static final String PROGRAM = """
            import sys
            sys.setrecursionlimit(10 ** 7)

            def deeper():
                global depth
                depth += 1
                return depth != bottom

            def function(): return deeper() and function()
            def keywords(*args, **named): return deeper() and keywords(*args, x=1)
            def builtin(item=0): return deeper() and max([1], key=builtin)
            def generator():
                if deeper(): yield from generator()
            def anew(): return deeper() and eval('anew()')

            class Methods:
                def method(self): return deeper() and self.method()
                def __getitem__(self, key): return deeper() and self[key]
                def __repr__(self): return repr([self]) if deeper() else ''

            class Constructor:
                def __init__(self): deeper() and Constructor()

            def reach(recursion):
                global depth, bottom
                for bottom in [20] * 100 + [-1, -1]:
                    depth = 0
                    try: recursion()
                    except RecursionError: pass
                return depth

            ' '.join(str(reach(each)) for each in (
                function, keywords, builtin, lambda: list(generator()), anew,
                Methods().method, lambda: Methods()[0], lambda: repr(Methods()), Constructor))
            """;

    @TempDir
    Path directory;

    @Test
    void aRecursionReachesNineTenthsOfItsDepth() throws Exception {
        List<Integer> plain = depths("-Dno.agent");
        List<Integer> recorded = depths("-javaagent:" + Build.property("lagotto.agent.jar") + "=out=" + directory);

        assertThat(plain).hasSize(9).allMatch(depth -> depth > 40);
        assertThat(recorded)
                .as("beside %s", plain)
                .zipSatisfy(plain, (with, without) -> assertThat(10 * with).isGreaterThanOrEqualTo(9 * without));
    }

    private List<Integer> depths(String agent) throws Exception {
        Fork run = Fork.java(
                directory,
                "-Xbatch",
                "-Xss2m",
                agent,
                "-cp",
                ClassPath.join(ClassPath.entries()),
                RecordedRecursionTest.class.getName());
        assertThat(run.status()).as(run.output()).isZero();
        return Arrays.stream(run.output().split(" ")).map(Integer::valueOf).toList();
    }

    public static void main(String[] args) {
        try (Context context = Context.create("python")) {
            System.out.println(context.eval("python", PROGRAM).asString());
        }
    }
}
