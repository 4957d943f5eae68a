package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.model.ClassFiles;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import dev.lagotto.recorder.data.Uncounted;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.probe.Muting;
import dev.lagotto.recorder.internal.scope.Headroom;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Decides for each class that loads whether it gets probes. The JVM drops what this throws, so it reports instead. */
final class Transformer implements ClassFileTransformer {
    private static final @Nullable ClassLoader OWN_LOADER = Transformer.class.getClassLoader();

    private final Modules modules;
    private final ClassFilter filter;
    private final Map<String, Uncounted> uncounted = new TreeMap<>();
    /** The classes that this has seen, by their loader. */
    private final Map<ClassLoader, Set<String>> handled = new WeakHashMap<>();

    volatile boolean seesTruffle;
    private volatile boolean nodeHasSlot;

    Transformer(Instrumentation instrumentation, ClassFilter filter) {
        this.modules = new Modules(instrumentation);
        this.filter = filter;
    }

    /** Runs for every class that loads, so it looks at the end of the name only. */
    static boolean concerns(String name) {
        boolean nested = name.endsWith("Cached")
                || name.endsWith("Uncached")
                || name.endsWith("$Inlined")
                || name.endsWith("_Node");
        return name.endsWith("Gen")
                || (nested && Declarations.mayBeGenerated(name))
                || CacheRewriter.concerns(name)
                || AssertionRewriter.concerns(name);
    }

    /**
     * Loads {@code Node} and the class that uses its slot. The JVM would not show them to a transformer that is running.
     *
     * @return whether {@code Node} was not loaded before
     */
    boolean loadNodeClass() {
        try {
            Class<?> node = Class.forName(NodeRewriter.NODE.replace('/', '.'), false, OWN_LOADER);
            seesTruffle = true;
            modules.open(node.getModule());
            Class.forName(NodeRewriter.SLOTS.replace('/', '.'), true, OWN_LOADER);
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
        // A report knows of a class that the filter leaves out only if that loads.
        if (concerns(name) || (redefined == null && FactoryRewriter.concerns(name) && filter.acceptsAll())) {
            try {
                return instrumentWithHeadroom(module, loader, name, bytes, redefined != null);
            } catch (StackOverflowError e) {
                // It is not marked as handled, so it gets its probes later.
                return null;
            }
        }
        if (name.equals(NodeRewriter.NODE) && loader.equals(OWN_LOADER) && (redefined == null || nodeHasSlot)) {
            byte[] rewritten = NodeRewriter.withSlot(new ClassFile(bytes));
            nodeHasSlot = true;
            return rewritten;
        }
        return nodeHasSlot && name.equals(NodeRewriter.SLOTS) && loader.equals(OWN_LOADER)
                ? NodeRewriter.usingSlot(new ClassFile(bytes))
                : null;
    }

    /** With too little stack left for this transformer, a class is loaded as it is. */
    synchronized boolean hasMissed(Class<?> loaded) {
        ClassLoader loader = loaded.getClassLoader();
        return loader != null
                && !handled.getOrDefault(loader, Set.of())
                        .contains(loaded.getName().replace('.', '/'));
    }

    /** Reports a class that the JVM would not give new code, and lets it be from now on. */
    void reportRefused(Class<?> loaded, Throwable failure) {
        markHandled(
                Objects.requireNonNull(loaded.getClassLoader()),
                loaded.getName().replace('.', '/'));
        report(new Uncounted(loaded.getName(), "", "the JVM refused it: " + failure, false));
    }

    synchronized List<Uncounted> uncounted() {
        return List.copyOf(uncounted.values());
    }

    private synchronized void report(Uncounted type) {
        uncounted.put(type.generatedClass(), type);
    }

    private synchronized void markHandled(ClassLoader loader, String name) {
        Set<String> names = handled.get(loader);
        if (names == null) {
            names = new HashSet<>();
            handled.put(loader, names);
        }
        names.add(name);
    }

    private synchronized boolean wasHandled(ClassLoader loader, String name) {
        return handled.getOrDefault(loader, Set.of()).contains(name);
    }

    private byte @Nullable [] instrumentWithHeadroom(
            Module module, ClassLoader loader, String name, byte[] bytes, boolean loaded) {
        byte[][] result = {null};
        Headroom.run(new Runnable() {
            @Override
            public void run() {
                result[0] = instrument(module, loader, name, bytes, loaded);
            }
        });
        markHandled(loader, name);
        return result[0];
    }

    private byte @Nullable [] instrument(Module module, ClassLoader loader, String name, byte[] bytes, boolean loaded) {
        String nodeClass = "";
        try {
            if (!new String(bytes, StandardCharsets.ISO_8859_1).contains("com/oracle/truffle/api/")) {
                return null;
            }
            ClassFile file = new ClassFile(bytes);
            if (!concerns(name)) {
                return FactoryRewriter.withCasts(file);
            }
            modules.open(module);
            boolean mutes = seesTruffle && Muting.IS_NEEDED;
            if (CacheRewriter.concerns(name)) {
                return whyUnlinkable(loader) == null ? CacheRewriter.withHook(file) : null;
            }
            if (AssertionRewriter.concerns(name)) {
                return mutes && whyUnlinkable(loader) == null ? AssertionRewriter.muted(file) : null;
            }
            Declarations declarations = Declarations.of(loader);
            byte[] original = loaded ? ClassFiles.of(loader).read(name) : null;
            ClassFile mapped = original == null || Arrays.equals(original, bytes) ? file : new ClassFile(original);
            GeneratedClass generated = declarations.find(mapped);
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
            if (loaded && !wasHandled(loader, name)) {
                CountedType.of(generated.declaration()).instrumentedLate = true;
            }
            return ClassRewriter.withProbes(file, mapped, declarations, generated, mutes);
        } catch (RuntimeException | LinkageError e) {
            String reason = e instanceof UnrecognisedCodeException ? String.valueOf(e.getMessage()) : e.toString();
            report(new Uncounted(name.replace('/', '.'), nodeClass, reason, false));
            return null;
        }
    }

    /** Probes that do not link would break the program. */
    private @Nullable String whyUnlinkable(ClassLoader loader) {
        if (seesTruffle && loader.equals(OWN_LOADER)) {
            return null;
        } else if (!shares(loader, ProbeCalls.PROBE)) {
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
