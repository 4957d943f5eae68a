package dev.lagotto.compatibility;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.graalvm.polyglot.Context;

/** Runs a JavaScript program in a new JVM, and prints what Lagotto says about its one addition. */
public final class Launch {
    private Launch() {}

    /** The arguments are jars to load the language from. With none, it is on the class or module path. */
    public static void main(String[] languageJars) throws IOException {
        if (languageJars.length > 0) {
            URL[] urls = new URL[languageJars.length];
            for (int i = 0; i < urls.length; i++) {
                urls[i] = Path.of(languageJars[i]).toUri().toURL();
            }
            Thread.currentThread().setContextClassLoader(new URLClassLoader(urls));
        }
        try (Context context = Context.create("js")) {
            context.eval(
                    "js", "function add(a, b) { return a + b; } [1, 0.5].map(x => add(x, x)).join().replace(/1/, 'a')");
            NodeSnapshot add = TreeSnapshot.of(context)
                    .ofClass("JSAddNode")
                    .inRoot("add")
                    .nodes()
                    .get(0);
            // Enough looks for a generated accessor, which needs the same access as reflection.
            for (int look = 0; look < 21_000; look++) {
                add = NodeSnapshot.of(add.node());
            }
            Class<?> type = add.nodeClass();
            String place = type.getModule().isNamed()
                    ? "module"
                    : type.getClassLoader() == Launch.class.getClassLoader() ? "class path" : "own loader";
            System.out.println(place + ": " + add.active());
        } catch (MisuseException e) {
            System.out.println(e.getMessage());
            System.exit(2);
        }
    }
}
