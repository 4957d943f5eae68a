package dev.lagotto.introspection.internal.access;

import dev.lagotto.introspection.internal.code.ImplicitCast;
import dev.lagotto.introspection.internal.code.NodeLayout;
import dev.lagotto.introspection.internal.code.Variant;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Decodes and links the layout of a class, and those of the generated exports classes that it extends. */
final class LinkedLayouts {
    private final Linker linker;
    private final String nodeName;
    private final List<Specialization> all = new ArrayList<>();
    private final List<Specialization> effective = new ArrayList<>();
    private final List<VariantReader> caching = new ArrayList<>();
    private final Set<String> overriddenMessages = new HashSet<>();

    LinkedLayouts(Linker linker, Class<?> type, GeneratedClass generated) {
        this.linker = linker;
        this.nodeName = generated.declaration().simpleName();
        GeneratedClass next = generated;
        for (Class<?> above = type.getSuperclass(); next != null; above = above.getSuperclass()) {
            add(NodeLayout.decode(linker.declarations, next));
            next = linker.declarations.find(above.getName().replace('.', '/'));
        }
    }

    Specializations specializations() {
        return new Specializations(nodeName, all, effective);
    }

    VariantReader[] cachingVariants() {
        return caching.toArray(new VariantReader[0]);
    }

    private void add(NodeLayout layout) {
        int first = all.size();
        linker.words.addAll(layout.words());
        Set<String> messages = new HashSet<>();
        for (SpecializationDeclaration declared : layout.declaration().specializations()) {
            Specialization specialization = new Specialization(layout.declaration(), declared, first);
            all.add(specialization);
            if (!overriddenMessages.contains(declared.message())) {
                effective.add(specialization);
                link(specialization, layout, first);
            }
            if (declared.message() != null) {
                messages.add(declared.message());
            }
        }
        overriddenMessages.addAll(messages);
    }

    private void link(Specialization specialization, NodeLayout layout, int first) {
        SpecializationDeclaration declared = specialization.declared;
        List<VariantReader> readers = new ArrayList<>();
        List<VariantReader> plain = new ArrayList<>();
        for (Variant variant : layout.variants()) {
            if (variant.specialization() == declared.index()) {
                VariantReader reader = new VariantReader(linker, variant, declared, first);
                readers.add(reader);
                (reader.plain ? plain : caching).add(reader);
                specialization.stateless |= reader.stateless;
                for (ImplicitCast cast : variant.casts()) {
                    specialization.addCast(linker, cast);
                }
            }
        }
        int fold = layout.code().foldedInto(declared.index());
        specialization.variants = readers.toArray(new VariantReader[0]);
        specialization.plainVariants = plain.toArray(new VariantReader[0]);
        specialization.foldedInto = fold < 0 ? -1 : first + fold;
        specialization.layout = layout;
        specialization.generic = layout.code().isGeneric(declared.index());
    }
}
