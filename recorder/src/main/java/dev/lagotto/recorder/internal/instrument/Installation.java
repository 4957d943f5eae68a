package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.reflect.TruffleVersion;
import dev.lagotto.recorder.data.Uncounted;
import dev.lagotto.recorder.internal.history.States;
import dev.lagotto.recorder.internal.place.Locator;
import dev.lagotto.recorder.internal.scope.Headroom;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.ArrayList;
import java.util.List;
import net.bytebuddy.agent.ByteBuddyAgent;
import org.jspecify.annotations.Nullable;

/** The one transformer of this JVM. */
public final class Installation {
    /** Searching for missed classes in passing takes at most this share of the time. */
    private static final int SEARCH_SHARE = 200;

    private static volatile @Nullable Transformer transformer;
    private static @Nullable Instrumentation jvm;
    private static int classesChecked;
    private static volatile long nextSearch = System.nanoTime();

    private Installation() {}

    /** Attaches to this JVM, unless the agent or an earlier call has done so. */
    public static synchronized void attachIfNeeded() {
        if (transformer == null) {
            TruffleVersion.requireSupported();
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
        // A class that the transformer needs for every class must not be loaded while it runs.
        Transformer.concerns("Cached");
        AssertionRewriter.concerns("");
        FactoryRewriter.concerns("");
        Headroom.require();
        // The JVM runs transformers that cannot retransform first. So JaCoCo sees the original bytes in any order.
        instrumentation.addTransformer(installed, true);
        transformer = installed;
        jvm = instrumentation;
        boolean first = installed.loadNodeClass();
        if (installed.seesTruffle) {
            Rehearsal.begin();
            Locator.launch();
        }
        if (!first) {
            catchUp();
        }
        return first;
    }

    /** False in a JVM that runs no Truffle, such as a build tool's, or that has it in a loader of its own. */
    public static boolean seesTruffle() {
        return transformer != null && transformer.seesTruffle;
    }

    /** The generated classes that were loaded but not instrumented, or whose state could not be read. */
    public static List<Uncounted> uncounted() {
        Transformer installed = transformer;
        List<Uncounted> all = new ArrayList<>(installed == null ? List.of() : installed.uncounted());
        all.addAll(States.unreadable());
        return all;
    }

    /** As {@link #catchUp}, but only if that has not cost much time of late. */
    public static void catchUpInPassing() {
        if (transformer != null && System.nanoTime() - nextSearch >= 0) {
            catchUp();
        }
    }

    /** Instruments the loaded classes that the transformer never saw, as happens at the very end of a stack. */
    public static synchronized void catchUp() {
        Transformer installed = transformer;
        Instrumentation instrumentation = jvm;
        if (installed == null || instrumentation == null || !Headroom.isAmple()) {
            return;
        }
        long start = System.nanoTime();
        Class<?>[] loaded = instrumentation.getAllLoadedClasses();
        List<Class<?>> missed = new ArrayList<>();
        for (int i = 0; loaded.length != classesChecked && i < loaded.length; i++) {
            if (Transformer.concerns(loaded[i].getName())
                    && installed.hasMissed(loaded[i])
                    && instrumentation.isModifiableClass(loaded[i])) {
                missed.add(loaded[i]);
            }
        }
        classesChecked = loaded.length;
        nextSearch = start + SEARCH_SHARE * (System.nanoTime() - start);
        if (!missed.isEmpty() && tryRetransform(instrumentation, missed) != null) {
            // One bad class fails the whole batch.
            for (Class<?> type : missed) {
                Throwable failure = tryRetransform(instrumentation, List.of(type));
                if (failure != null) {
                    installed.reportRefused(type, failure);
                }
            }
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

    private static @Nullable Throwable tryRetransform(Instrumentation instrumentation, List<Class<?>> classes) {
        try {
            instrumentation.retransformClasses(classes.toArray(new Class<?>[0]));
            return null;
        } catch (UnmodifiableClassException | RuntimeException | LinkageError | InternalError e) {
            return e;
        }
    }
}
