package dev.lagotto.introspection.internal.model;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.text.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the messages that one generated exports class implements itself. */
final class Exports {
    private final Hierarchy hierarchy;
    private final String receiver;
    private final String library;
    private final MethodReferences references;
    private final Set<String> libraryMethods = new HashSet<>();
    private final Set<String> taken = new HashSet<>();
    private final SpecializationList specializations = new SpecializationList();

    private boolean excludesPolymorphism;

    private Exports(Hierarchy hierarchy, String receiver, ClassFile cached) {
        this.hierarchy = hierarchy;
        this.receiver = receiver;
        this.references = new MethodReferences(cached);
        // All comes from generated classes, so that a report needs no library on its class path.
        this.library = libraryOf(hierarchy.get(cached.name.substring(0, cached.name.lastIndexOf('$'))));
        libraryMethods.add("accepts");
        for (Member method : cached.methods) {
            libraryMethods.add(method.name());
        }
    }

    /** The class around {@code Cached} extends {@code LibraryExport<TheLibrary>}. */
    private static String libraryOf(ClassSummary export) {
        String start = "Lcom/oracle/truffle/api/library/LibraryExport<L";
        String generic = export.genericSignature;
        if (generic == null || !generic.startsWith(start) || !generic.endsWith(";>;")) {
            throw new UnrecognisedCodeException(export.name + " does not name its library");
        }
        return generic.substring(start.length(), generic.length() - ";>;".length());
    }

    static NodeDeclaration declaration(Hierarchy hierarchy, String receiver, ClassFile cached) {
        return new Exports(hierarchy, receiver, cached).collect();
    }

    private NodeDeclaration collect() {
        for (ClassSummary type : hierarchy.withSupertypes(receiver)) {
            for (DeclaredMethod method : type.dslMethods) {
                String message = claim(method.annotations, method.name);
                if (message != null && references.calls(method, receiver)) {
                    specializations.add(List.of(method), "", message);
                }
            }
            List<String> members = new ArrayList<>(type.memberClasses);
            members.sort(null);
            for (String member : members) {
                addMessageClass(member);
            }
        }
        return new NodeDeclaration(
                receiver.replace('/', '.'),
                library.replace('/', '.'),
                hierarchy.get(receiver).sourceFile,
                excludesPolymorphism || hierarchy.excludesPolymorphism(receiver),
                specializations.toList());
    }

    private void addMessageClass(String member) {
        String simpleName = Names.simple(member);
        String defaultName = Character.toLowerCase(simpleName.charAt(0)) + simpleName.substring(1);
        String message = claim(hierarchy.get(member).annotations, defaultName);
        if (message == null) {
            return;
        }
        List<DeclaredMethod> methods = hierarchy.specializations(member);
        for (DeclaredMethod method : methods) {
            if (references.calls(method, member)) {
                specializations.add(methods, simpleName + ".", message);
                excludesPolymorphism |= hierarchy.excludesPolymorphism(member);
                return;
            }
        }
    }

    /** Takes the messages of this library that a member exports and no subclass did. Returns the first. */
    private @Nullable String claim(Annotations member, String defaultName) {
        String first = null;
        for (Annotations export : member.exports()) {
            String name = export.text(Annotations.EXPORT_MESSAGE, "name");
            String named = export.text(Annotations.EXPORT_MESSAGE, "library");
            String message = name == null || name.isEmpty() ? defaultName : name;
            boolean ours = named == null ? libraryMethods.contains(message) : named.equals(library);
            if (ours && taken.add(message) && first == null) {
                first = message;
            }
        }
        return first;
    }
}
