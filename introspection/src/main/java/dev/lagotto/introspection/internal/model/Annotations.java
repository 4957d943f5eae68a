package dev.lagotto.introspection.internal.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;

/** The annotations on one class, method or parameter, whatever their retention. */
final class Annotations {
    private static final String DSL = "Lcom/oracle/truffle/api/dsl/";
    private static final String LIBRARY = "Lcom/oracle/truffle/api/library/";
    static final String GENERATED_BY = DSL + "GeneratedBy;";
    static final String SPECIALIZATION = DSL + "Specialization;";
    static final String FALLBACK = DSL + "Fallback;";
    static final String CACHED = DSL + "Cached;";
    static final String SHARED = DSL + "Cached$Shared;";
    static final String BIND = DSL + "Bind;";
    static final String EXCLUDE_POLYMORPHISM = DSL + "ReportPolymorphism$Exclude;";
    static final String MEGAMORPHIC = DSL + "ReportPolymorphism$Megamorphic;";
    static final String CACHED_LIBRARY = LIBRARY + "CachedLibrary;";
    static final String EXPORT_MESSAGE = LIBRARY + "ExportMessage;";
    static final String EXPORT_MESSAGES = LIBRARY + "ExportMessage$Repeat;";

    private final List<AnnotationNode> all = new ArrayList<>(0);

    Annotations(@Nullable List<AnnotationNode> visible, @Nullable List<AnnotationNode> invisible) {
        if (visible != null) {
            all.addAll(visible);
        }
        if (invisible != null) {
            all.addAll(invisible);
        }
    }

    boolean has(String type) {
        for (AnnotationNode annotation : all) {
            if (annotation.desc.equals(type)) {
                return true;
            }
        }
        return false;
    }

    /** The element's value as written, with a class as its internal name. Null where the default applies. */
    @Nullable
    String text(String type, String element) {
        Object value = value(type, element);
        return value == null ? null : asText(value);
    }

    List<String> texts(String type, String element) {
        List<String> texts = new ArrayList<>();
        if (value(type, element) instanceof List<?> values) {
            for (Object value : values) {
                texts.add(asText(value));
            }
        }
        return List.copyOf(texts);
    }

    /** Each {@code @ExportMessage} here, on its own. */
    List<Annotations> exports() {
        List<Annotations> exports = new ArrayList<>();
        if (has(EXPORT_MESSAGE)) {
            exports.add(this);
        }
        if (value(EXPORT_MESSAGES, "value") instanceof List<?> repeated) {
            for (Object export : repeated) {
                exports.add(new Annotations(List.of((AnnotationNode) export), null));
            }
        }
        return exports;
    }

    private @Nullable Object value(String type, String element) {
        for (AnnotationNode annotation : all) {
            if (annotation.desc.equals(type) && annotation.values != null) {
                for (int i = 0; i < annotation.values.size(); i += 2) {
                    if (annotation.values.get(i).equals(element)) {
                        return annotation.values.get(i + 1);
                    }
                }
            }
        }
        return null;
    }

    private static String asText(Object value) {
        return value instanceof Type type ? type.getInternalName() : value.toString();
    }
}
