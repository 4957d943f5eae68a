package dev.lagotto.recorder.internal.platform;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lets {@link TestEvents} hear what every test engine tells the Platform.
 *
 * <p>A listener in the agent jar's {@code META-INF/services} would be simpler. But it fails to link, and so ends the
 * test run, wherever JUnit is loaded below the application's class loader, and it is not found on the module path.
 */
public final class PlatformHook implements ClassFileTransformer {
    private static final String REQUEST = "org/junit/platform/engine/ExecutionRequest";

    private final Instrumentation instrumentation;

    private PlatformHook(Instrumentation instrumentation) {
        this.instrumentation = instrumentation;
    }

    /** Waits for the Platform to load. A program without it pays one comparison for each class. */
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
        if (!REQUEST.equals(name) || !seesTheAgent(loader)) {
            return null;
        }
        instrumentation.redefineModule(
                module, Set.of(TestEvents.class.getModule()), Map.of(), Map.of(), Set.of(), Map.of());
        return RequestRewriter.withTestEvents(bytes);
    }

    private static boolean seesTheAgent(@Nullable ClassLoader loader) {
        try {
            return Class.forName(TestEvents.class.getName(), false, loader).equals(TestEvents.class);
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}
