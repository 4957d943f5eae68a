package dev.lagotto.recorder.internal.platform;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/**
 * Lets {@link TestEvents} hear what every test engine tells the Platform, and {@link JUnit4Events} what JUnit 4 does.
 *
 * <p>A listener in the agent jar's {@code META-INF/services} would be simpler. But it fails to link, and so ends the
 * test run, wherever JUnit is loaded below the application's class loader, and it is not found on the module path.
 */
public final class PlatformHook implements ClassFileTransformer {
    private static final String REQUEST = "org/junit/platform/engine/ExecutionRequest";
    private static final String NOTIFIER = "org/junit/runner/notification/RunNotifier";

    private final Instrumentation instrumentation;

    private PlatformHook(Instrumentation instrumentation) {
        this.instrumentation = instrumentation;
    }

    /** Waits for JUnit to load. A program without it pays two comparisons for each class. */
    public static void install(Instrumentation instrumentation) {
        instrumentation.addTransformer(new PlatformHook(instrumentation), true);
    }

    @Override
    public byte @Nullable [] transform(
            Module module,
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] bytes) {
        if (!(REQUEST.equals(name) || NOTIFIER.equals(name)) || !seesTheAgent(loader)) {
            return null;
        }
        instrumentation.redefineModule(
                module, Set.of(TestEvents.class.getModule()), Map.of(), Map.of(), Set.of(), Map.of());
        return Rewriting.of(bytes, REQUEST.equals(name));
    }

    private static boolean seesTheAgent(@Nullable ClassLoader loader) {
        try {
            return Class.forName(TestEvents.class.getName(), false, loader).equals(TestEvents.class);
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    /** A class of its own, since verifying it loads ASM. */
    private static final class Rewriting {
        static byte[] of(byte[] bytes, boolean isRequest) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            new ClassReader(bytes).accept(isRequest ? new RequestRewriter(writer) : new NotifierRewriter(writer), 0);
            return writer.toByteArray();
        }
    }
}
