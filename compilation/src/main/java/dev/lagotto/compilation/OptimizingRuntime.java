package dev.lagotto.compilation;

import com.oracle.truffle.api.Truffle;
import dev.lagotto.introspection.MisuseException;
import org.jspecify.annotations.Nullable;

/** Asks about the runtime without linking to it, since its classes may be absent. */
final class OptimizingRuntime {
    private static final String PACKAGE = "com.oracle.truffle.runtime";

    private OptimizingRuntime() {}

    static boolean isRunning() {
        return runtimeClass() != null;
    }

    static void require() {
        Class<?> runtime = runtimeClass();
        if (runtime == null) {
            throw new MisuseException(
                    "This Truffle runtime (" + Truffle.getRuntime().getName()
                            + ") cannot compile. Add org.graalvm.truffle:truffle-runtime, and run the tests on GraalVM, or with"
                            + " -XX:+UnlockExperimentalVMOptions -XX:+EnableJVMCI and the Graal compiler on"
                            + " --upgrade-module-path. To skip a test on other runtimes, assume CompilationCheck.isAvailable()");
        }
        String flags = missingExport(runtime.getModule(), PACKAGE)
                + ModuleLayer.boot()
                        .findModule("org.graalvm.truffle.compiler")
                        .map(compiler -> missingExport(compiler, "com.oracle.truffle.compiler"))
                        .orElse("");
        if (!flags.isEmpty()) {
            throw new MisuseException("The optimizing runtime is in closed modules. Start Java with:" + flags);
        }
    }

    private static String missingExport(Module module, String packageName) {
        Module own = OptimizingRuntime.class.getModule();
        return module.isExported(packageName, own)
                ? ""
                : "\n--add-exports=" + module.getName() + "/" + packageName + "="
                        + (own.isNamed() ? own.getName() : "ALL-UNNAMED");
    }

    private static @Nullable Class<?> runtimeClass() {
        Class<?> type = Truffle.getRuntime().getClass();
        while (type != null && !type.getName().equals(PACKAGE + ".OptimizedTruffleRuntime")) {
            type = type.getSuperclass();
        }
        return type;
    }
}
