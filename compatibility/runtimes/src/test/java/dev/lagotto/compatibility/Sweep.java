package dev.lagotto.compatibility;

import dev.lagotto.introspection.internal.code.NodeLayout;
import dev.lagotto.introspection.internal.model.ClassFiles;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Decodes every generated class of a jar, and notes with plain ASM what there was to decode. */
final class Sweep {
    final Map<String, NodeLayout> layouts = new TreeMap<>();
    final List<String> refused = new ArrayList<>();
    final Set<String> uncached = new TreeSet<>();
    final Map<String, ClassNode> classes = new TreeMap<>();
    final Set<NodeDeclaration> declarations = Collections.newSetFromMap(new IdentityHashMap<>());

    static Sweep of(Path jarOrDirectory) throws IOException {
        if (Files.isDirectory(jarOrDirectory)) {
            return new Sweep(jarOrDirectory);
        }
        try (FileSystem jar = FileSystems.newFileSystem(jarOrDirectory)) {
            return new Sweep(jar.getPath("/"));
        }
    }

    private Sweep(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Sweep::isClass).toList()) {
                ClassNode type = new ClassNode();
                int skip = file.toString().contains("Gen") ? ClassReader.SKIP_FRAMES : ClassReader.SKIP_CODE;
                new ClassReader(Files.readAllBytes(file)).accept(type, skip);
                classes.put(type.name, type);
            }
        }
        classes.values().removeIf(Sweep::isOrphan);
        Declarations known = new Declarations(ClassFiles.of(Sweep.class.getClassLoader()));
        for (String name : classes.keySet()) {
            try {
                decode(known, name);
            } catch (UnrecognisedCodeException e) {
                refused.add(name + ": " + e.getMessage());
            }
        }
    }

    private static boolean isClass(Path file) {
        return file.toString().endsWith(".class") && !file.startsWith("/META-INF");
    }

    /** Truffle ships a few classes that were generated from Javadoc snippets, but not the snippets. Nothing can load them. */
    private static boolean isOrphan(ClassNode type) {
        return type.visibleAnnotations != null
                && type.visibleAnnotations.stream()
                        .filter(annotation -> annotation.desc.endsWith("/GeneratedBy;"))
                        .anyMatch(annotation -> Sweep.class.getResource(
                                        "/" + ((Type) annotation.values.get(1)).getInternalName() + ".class")
                                == null);
    }

    private void decode(Declarations known, String name) {
        GeneratedClass generated = known.find(name);
        if (generated == null) {
            return;
        }
        declarations.add(generated.declaration());
        if (generated.kind() == GeneratedClass.Kind.UNCACHED) {
            uncached.add(name);
            return;
        }
        NodeLayout layout = NodeLayout.decode(known, generated);
        layout.variants().forEach(variant -> variant.casts().forEach(cast -> cast.sourceTypes(known)));
        layouts.put(name, layout);
    }

    /** The generated classes that specialize themselves or have a state word, whatever Lagotto makes of them. */
    List<String> classesWithState() {
        return classes.values().stream()
                .filter(type -> type.sourceFile.matches(".*(Gen|Factory)\\.java"))
                .filter(type -> type.methods.stream()
                                .anyMatch(
                                        method -> method.name.matches("(executeAndSpecialize|\\w+Node_AndSpecialize)"))
                        || type.fields.stream().anyMatch(field -> field.name.equals("state_0_")))
                .map(type -> type.name)
                .toList();
    }

    /** The generated classes that call an annotated method, whatever Lagotto makes of them. */
    List<String> classesThatRunSpecializations() {
        Set<String> annotated =
                classes.values().stream().flatMap(Sweep::annotatedMethods).collect(Collectors.toSet());
        return classes.values().stream()
                .filter(type -> type.sourceFile.matches(".*(Gen|Factory)\\.java"))
                .filter(type -> type.methods.stream()
                        .flatMap(method -> Stream.of(method.instructions.toArray()))
                        .anyMatch(instruction -> instruction instanceof MethodInsnNode call
                                && annotated.contains((call.owner.equals(type.name) ? type.superName : call.owner) + "."
                                        + call.name + call.desc)))
                .map(type -> type.name)
                .toList();
    }

    /** The classes that Lagotto takes for generated nodes. */
    Set<String> recognised() {
        Set<String> all = new TreeSet<>(layouts.keySet());
        all.addAll(uncached);
        return all;
    }

    /** The annotated methods of classes that some generated class extends. */
    List<String> specializationMethods() {
        Set<String> extended = layouts.keySet().stream()
                .map(name -> classes.get(name).superName)
                .collect(Collectors.toSet());
        return classes.values().stream()
                .filter(type -> extended.contains(type.name))
                .flatMap(Sweep::annotatedMethods)
                .toList();
    }

    private static Stream<String> annotatedMethods(ClassNode type) {
        return type.methods.stream()
                .filter(method -> (method.access & Opcodes.ACC_BRIDGE) == 0)
                .filter(method -> Stream.of(method.visibleAnnotations, method.invisibleAnnotations)
                        .filter(Objects::nonNull)
                        .flatMap(List::stream)
                        .anyMatch(annotation ->
                                annotation.desc.matches("Lcom/oracle/truffle/api/dsl/(Specialization|Fallback);")))
                .map(method -> type.name + "." + method.name + method.desc);
    }
}
