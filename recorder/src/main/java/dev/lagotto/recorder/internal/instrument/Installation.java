package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.data.Uncounted;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.ArrayList;
import java.util.List;
import net.bytebuddy.agent.ByteBuddyAgent;
import org.jspecify.annotations.Nullable;

/** The one transformer of this JVM. */
public final class Installation {
    private static volatile @Nullable Transformer transformer;
    private static @Nullable Instrumentation jvm;
    private static int classesChecked;

    private Installation() {}

    /** Attaches to this JVM, unless the agent or an earlier call has done so. */
    public static synchronized void attachIfNeeded() {
        if (transformer == null) {
            install(attach(), ClassFilter.ALL);
        }
    }

    /**
     * Instruments generated classes from now on, and those that are loaded.
     *
     * @return whether it came before any node
     */
    public static synchronized boolean install(Instrumentation instrumentation, ClassFilter filter) {
        Transformer installed = new Transformer(instrumentation, filter);
        // The JVM runs transformers that cannot retransform first. So JaCoCo sees the original bytes in any order.
        instrumentation.addTransformer(installed, true);
        transformer = installed;
        jvm = instrumentation;
        boolean first = installed.loadNodeClass();
        if (!first) {
            retransform(instrumentation, installed);
        }
        return first;
    }

    /** The generated classes that were loaded but not instrumented. */
    public static List<Uncounted> uncounted() {
        Transformer installed = transformer;
        return installed == null ? List.of() : installed.uncounted();
    }

    /** Looks for loaded classes that the transformer never saw. That takes too long to do for each node. */
    public static synchronized void findMissedClasses() {
        Transformer installed = transformer;
        Class<?>[] loaded = jvm == null ? new Class<?>[0] : jvm.getAllLoadedClasses();
        if (installed != null && loaded.length != classesChecked) {
            for (Class<?> type : loaded) {
                if (Transformer.mayRunSpecializations(type.getName())) {
                    installed.reportIfMissed(type);
                }
            }
            classesChecked = loaded.length;
        }
    }

    private static Instrumentation attach() {
        try {
            return ByteBuddyAgent.install();
        } catch (IllegalStateException | NoClassDefFoundError e) {
            throw new MisuseException(
                    "Lagotto could not attach to this JVM (" + e + "); start it with -javaagent:lagotto-recorder.jar",
                    e);
        }
    }

    private static void retransform(Instrumentation instrumentation, Transformer installed) {
        List<Class<?>> loaded = new ArrayList<>();
        for (Class<?> type : instrumentation.getAllLoadedClasses()) {
            if (Transformer.mayRunSpecializations(type.getName()) && instrumentation.isModifiableClass(type)) {
                loaded.add(type);
            }
        }
        if (!loaded.isEmpty() && tryRetransform(instrumentation, loaded) != null) {
            // One bad class fails the whole batch.
            for (Class<?> type : loaded) {
                Throwable failure = tryRetransform(instrumentation, List.of(type));
                if (failure != null) {
                    installed.report(new Uncounted(type.getName(), "", "the JVM refused it: " + failure, false));
                }
            }
        }
    }

    private static @Nullable Throwable tryRetransform(Instrumentation instrumentation, List<Class<?>> classes) {
        try {
            instrumentation.retransformClasses(classes.toArray(new Class<?>[0]));
            return null;
        } catch (UnmodifiableClassException | RuntimeException | LinkageError | InternalError e) {
            return e;
        }
    }
}
