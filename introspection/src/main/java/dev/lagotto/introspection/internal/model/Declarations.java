package dev.lagotto.introspection.internal.model;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.model.GeneratedClass.Kind;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Tells generated node classes from others, and what each was generated from. Thread-safe; loads no class. */
public final class Declarations {
    private static final String WRAPPER = "com/oracle/truffle/api/instrumentation/InstrumentableNode$WrapperNode";
    private static final Map<@Nullable ClassLoader, Declarations> BY_LOADER = new WeakHashMap<>();

    private final Hierarchy hierarchy;
    private final Map<String, NodeDeclaration> declarations = new ConcurrentHashMap<>();

    public Declarations(ClassFiles files) {
        this.hierarchy = new Hierarchy(files);
    }

    /** The one instance for a class loader, where null is the bootstrap loader. */
    public static Declarations of(@Nullable ClassLoader loader) {
        synchronized (BY_LOADER) {
            Declarations shared = BY_LOADER.get(loader);
            if (shared == null) {
                shared = new Declarations(ClassFiles.of(loader));
                BY_LOADER.put(loader, shared);
            }
            return shared;
        }
    }

    /** False for most other classes, judged by a binary or internal name alone. */
    public static boolean mayBeGenerated(String name) {
        return name.endsWith("Gen") || name.contains("Gen$");
    }

    /**
     * Describes a class, or returns null unless it is generated code that runs specializations.
     *
     * @throws UnrecognisedCodeException if a class file that it takes is missing or cannot be parsed
     */
    public @Nullable GeneratedClass find(String internalName) {
        if (!mayBeGenerated(internalName)) {
            return null;
        }
        try {
            GeneratedClass found = classify(hierarchy.get(internalName));
            return found == null
                            || (found.declaration().library() == null
                                    && found.declaration().specializations().isEmpty())
                    ? null
                    : found;
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new UnrecognisedCodeException("a class file is damaged or too new (" + e + ")", e);
        }
    }

    /** As {@link #find(String)}, for a class that is being loaded. It saves reading that file again. */
    public @Nullable GeneratedClass find(ClassFile file) {
        hierarchy.offer(file);
        return find(file.name);
    }

    /** The class file of a class. */
    public byte[] bytes(String internalName) {
        return hierarchy.bytes(internalName);
    }

    /** The same, opened. */
    public ClassFile file(String internalName) {
        return hierarchy.file(internalName);
    }

    /** Whether each value of one type, boxed if need be, is one of another. Both are descriptors. */
    public boolean isSubtype(String narrow, String wide) {
        return hierarchy.isSubtype(narrow, wide);
    }

    private @Nullable GeneratedClass classify(ClassSummary type) {
        String name = type.name;
        String origin = type.annotations.text(Annotations.GENERATED_BY, "value");
        if (name.endsWith(Operations.UNCACHED_SUFFIX)) {
            // Its annotation names the interpreter, so the operation is that of the class around it.
            GeneratedClass operation = classify(hierarchy.get(name.substring(0, name.lastIndexOf('$'))));
            if (operation != null && operation.kind() == Kind.OPERATION) {
                return new GeneratedClass(name, Kind.UNCACHED, operation.declaration());
            }
        }
        if (origin == null) {
            boolean operation =
                    name.endsWith(Operations.SUFFIX) && "com/oracle/truffle/api/nodes/Node".equals(type.superName);
            String declaring = operation ? Operations.declaringClass(hierarchy, name) : null;
            return declaring == null ? null : new GeneratedClass(name, Kind.OPERATION, node(declaring));
        }
        Kind kind = name.endsWith("$Uncached") ? Kind.UNCACHED : type.takesInlineTarget ? Kind.INLINED : Kind.CACHED;
        if (name.endsWith("Exports$Cached") || name.endsWith("Exports$Uncached")) {
            return new GeneratedClass(
                    name, kind, exports(origin, name.substring(0, name.lastIndexOf('$')) + "$Cached"));
        }
        boolean node = origin.equals(type.superName) && !type.interfaces.contains(WRAPPER);
        return node ? new GeneratedClass(name, kind, node(origin)) : null;
    }

    private NodeDeclaration node(String declaring) {
        NodeDeclaration declaration = declarations.get(declaring);
        if (declaration == null) {
            SpecializationList specializations = new SpecializationList();
            specializations.add(hierarchy.specializations(declaring), "", null);
            String sourceFile = hierarchy.get(declaring).sourceFile;
            declaration = remember(
                    declaring,
                    new NodeDeclaration(
                            declaring.replace('/', '.'),
                            null,
                            sourceFile,
                            hierarchy.excludesPolymorphism(declaring),
                            specializations.toList()));
        }
        return declaration;
    }

    private NodeDeclaration exports(String receiver, String cached) {
        NodeDeclaration declaration = declarations.get(cached);
        return declaration != null
                ? declaration
                : remember(cached, Exports.declaration(hierarchy, receiver, hierarchy.file(cached)));
    }

    private NodeDeclaration remember(String key, NodeDeclaration declaration) {
        NodeDeclaration earlier = declarations.putIfAbsent(key, declaration);
        return earlier == null ? declaration : earlier;
    }
}
