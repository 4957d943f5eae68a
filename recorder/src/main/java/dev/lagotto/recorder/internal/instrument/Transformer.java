package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import dev.lagotto.recorder.data.Uncounted;
import dev.lagotto.recorder.internal.probe.Headroom;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Decides for each class that loads whether it gets probes. The JVM drops what this throws, so it reports instead. */
final class Transformer implements ClassFileTransformer {
    private static final @Nullable ClassLoader OWN_LOADER = Transformer.class.getClassLoader();

    private final Modules modules;
    private final ClassFilter filter;
    private final Map<String, Uncounted> uncounted = new TreeMap<>();
    private final Set<String> handled = ConcurrentHashMap.newKeySet();
    private volatile boolean nodeHasSlot;

    Transformer(Instrumentation instrumentation, ClassFilter filter) {
        this.modules = new Modules(instrumentation);
        this.filter = filter;
    }

    /** Runs for every class that loads, so it looks at the end of the name only. */
    static boolean mayRunSpecializations(String name) {
        return name.endsWith("Gen")
                || name.endsWith(DispatchRewriter.SUFFIX)
                || ((name.endsWith("ached") || name.endsWith("$Inlined") || name.endsWith("_Node"))
                        && Declarations.mayBeGenerated(name));
    }

    /**
     * A class is transformed before its superclass loads, and must know by then whether {@code Node} has a slot.
     *
     * @return whether {@code Node} was not loaded before
     */
    boolean loadNodeClass() {
        try {
            modules.open(Class.forName(NodeRewriter.NODE.replace('/', '.'), false, OWN_LOADER)
                    .getModule());
            return nodeHasSlot;
        } catch (ClassNotFoundException noTruffle) {
            return true;
        }
    }

    @Override
    public byte @Nullable [] transform(
            Module module,
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] bytes) {
        if (loader == null || name == null) {
            return null;
        }
        if (mayRunSpecializations(name) && Headroom.exists()) {
            byte[] instrumented = instrument(module, loader, name, bytes);
            handled.add(name);
            return instrumented;
        }
        if (name.equals(NodeRewriter.NODE) && loader.equals(OWN_LOADER) && (redefined == null || nodeHasSlot)) {
            byte[] rewritten = NodeRewriter.withSlot(bytes);
            nodeHasSlot = true;
            return rewritten;
        }
        return null;
    }

    /** With too little stack left for this transformer, a class is loaded as it is. */
    void reportIfMissed(Class<?> loaded) {
        String name = loaded.getName().replace('.', '/');
        if (loaded.getClassLoader() == null || !handled.add(name)) {
            return;
        }
        String reason = "it was loaded during a stack overflow; run its code once before the test that overflows";
        try {
            GeneratedClass generated = Declarations.of(loaded.getClassLoader()).find(name);
            if (generated != null && !generated.declaration().specializations().isEmpty()) {
                String nodeClass = generated.declaration().className();
                report(new Uncounted(loaded.getName(), nodeClass, reason, !filter.accepts(nodeClass)));
            }
        } catch (UnrecognisedCodeException e) {
            report(new Uncounted(loaded.getName(), "", reason, false));
        }
    }

    synchronized void report(Uncounted type) {
        uncounted.put(type.generatedClass(), type);
    }

    synchronized List<Uncounted> uncounted() {
        return List.copyOf(uncounted.values());
    }

    private byte @Nullable [] instrument(Module module, ClassLoader loader, String name, byte[] bytes) {
        String nodeClass = "";
        try {
            if (!new String(bytes, StandardCharsets.ISO_8859_1).contains("com/oracle/truffle/api/")) {
                return null;
            }
            modules.open(module);
            if (name.endsWith(DispatchRewriter.SUFFIX)) {
                return whyUnlinkable(loader) == null ? DispatchRewriter.withProbe(bytes) : null;
            }
            GeneratedClass generated = Declarations.of(loader).find(name, bytes);
            if (generated == null || generated.declaration().specializations().isEmpty()) {
                return null;
            }
            nodeClass = generated.declaration().className();
            if (!filter.accepts(nodeClass)) {
                report(new Uncounted(
                        name.replace('/', '.'),
                        nodeClass,
                        "the agent's include or exclude option leaves it out",
                        true));
                return null;
            }
            String unlinkable = whyUnlinkable(loader);
            if (unlinkable != null) {
                throw new UnrecognisedCodeException(unlinkable);
            }
            return ClassRewriter.withProbes(bytes, generated, nodeHasSlot);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            String reason = e instanceof UnrecognisedCodeException ? String.valueOf(e.getMessage()) : e.toString();
            report(new Uncounted(name.replace('/', '.'), nodeClass, reason, false));
            return null;
        }
    }

    /** Probes that do not link would break the program. */
    private static @Nullable String whyUnlinkable(ClassLoader loader) {
        if (!shares(loader, ProbeCalls.PROBE)) {
            return "its class loader does not see Lagotto; let it delegate dev.lagotto.* to the application's";
        }
        return shares(loader, NodeRewriter.NODE)
                ? null
                : "it uses a Truffle that Lagotto does not see; put truffle-api on the class path or module path";
    }

    private static boolean shares(ClassLoader loader, String internalName) {
        String name = internalName.replace('/', '.');
        try {
            return Class.forName(name, false, loader).equals(Class.forName(name, false, OWN_LOADER));
        } catch (ClassNotFoundException | LinkageError e) {
            return false;
        }
    }
}
