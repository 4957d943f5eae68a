package dev.lagotto.introspection.internal.model;

import dev.lagotto.introspection.internal.classfile.Annotation;
import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.model.Parameter.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A method with a DSL annotation. */
final class DeclaredMethod {
    final String owner;
    final String name;
    final String descriptor;
    final boolean isStatic;
    final int line;
    final Annotations annotations;
    final List<Parameter> parameters;

    DeclaredMethod(Member method, Annotations annotations) {
        this.owner = method.file.name;
        this.name = method.name();
        this.descriptor = method.descriptor();
        this.isStatic = method.isStatic();
        this.line = method.firstLine();
        this.annotations = annotations;
        List<String> types = method.parameterTypes();
        @Nullable String[] names = method.parameterNames(types);
        List<List<Annotation>> on = method.parameterAnnotations(Annotations.TRUFFLE, types.size());
        Parameter[] all = new Parameter[types.size()];
        for (int i = 0; i < all.length; i++) {
            all[i] = parameter(i, names[i], types.get(i), new Annotations(on.get(i)));
        }
        this.parameters = List.of(all);
    }

    boolean isSpecialization() {
        return annotations.has(Annotations.SPECIALIZATION) || isFallback();
    }

    boolean isFallback() {
        return annotations.has(Annotations.FALLBACK);
    }

    private static Parameter parameter(int index, @Nullable String declaredName, String type, Annotations on) {
        String source = on.has(Annotations.CACHED) ? Annotations.CACHED : Annotations.CACHED_LIBRARY;
        String expression = on.text(on.has(Annotations.BIND) ? Annotations.BIND : source, "value");
        List<String> passed = on.texts(Annotations.CACHED, "parameters");
        if (expression == null && !passed.isEmpty()) {
            expression = "create(" + String.join(", ", passed) + ")";
        }
        String group = on.text(Annotations.SHARED, "value");
        if (on.has(Annotations.SHARED) && (group == null || group.isEmpty())) {
            group = declaredName == null ? "" : declaredName;
        }
        boolean weak = "true".equals(on.text(Annotations.CACHED, "weak"));
        return new Parameter(
                declaredName == null ? "arg" + index : declaredName,
                declaredName != null,
                type,
                role(on, type),
                expression == null ? "" : expression,
                weak,
                !weak && !"false".equals(on.text(Annotations.CACHED, "adopt")),
                group);
    }

    private static Role role(Annotations on, String type) {
        if (on.has(Annotations.CACHED)) {
            return Role.CACHED;
        }
        if (on.has(Annotations.CACHED_LIBRARY)) {
            return Role.LIBRARY;
        }
        if (on.has(Annotations.BIND)) {
            return Role.BOUND;
        }
        return type.startsWith("Lcom/oracle/truffle/api/frame/") && type.endsWith("Frame;") ? Role.FRAME : Role.DYNAMIC;
    }
}
