package dev.lagotto.introspection.internal.model;

import dev.lagotto.introspection.internal.classfile.Annotation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Truffle's annotations on one class, method or parameter, whatever their retention. */
final class Annotations {
    static final String TRUFFLE = "Lcom/oracle/truffle/api/";
    private static final String DSL = TRUFFLE + "dsl/";
    private static final String LIBRARY = TRUFFLE + "library/";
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

    private final List<Annotation> all;

    Annotations(List<Annotation> all) {
        this.all = all;
    }

    boolean has(String type) {
        return find(type) != null;
    }

    /** The element's value as written, with a class as its internal name. Null where the default applies. */
    @Nullable
    String text(String type, String element) {
        Object value = value(type, element);
        return value == null ? null : value.toString();
    }

    List<String> texts(String type, String element) {
        List<String> texts = new ArrayList<>();
        if (value(type, element) instanceof List<?> values) {
            for (Object value : values) {
                texts.add(value.toString());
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
                exports.add(new Annotations(List.of((Annotation) export)));
            }
        }
        return exports;
    }

    private @Nullable Object value(String type, String element) {
        Annotation annotation = find(type);
        return annotation == null ? null : annotation.values().get(element);
    }

    private @Nullable Annotation find(String type) {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).type().equals(type)) {
                return all.get(i);
            }
        }
        return null;
    }
}
