package dev.lagotto.introspection.internal.access;

import dev.lagotto.introspection.internal.code.Expression;
import dev.lagotto.introspection.internal.code.Expression.Step;
import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.Locale;
import java.util.regex.Pattern;

/** Recovers the name of a cached parameter from its generated field, for classes built without debug information. */
final class ParameterNames {
    private ParameterNames() {}

    static String recover(Parameter parameter, Expression source, SpecializationDeclaration owner) {
        Expression field = source;
        while (field.hasBase() && (field.name.isEmpty() || field.name.equals("delegate"))) {
            field = field.base();
        }
        // A cached enum has bits but no field.
        if (source.step == Step.ENUM || field.name.isEmpty()) {
            return parameter.name();
        }
        String name = field.name.replaceFirst("_+$", "");
        String specialization =
                owner.isFallback() ? "fallback" : Pattern.quote(owner.method().replaceFirst("^do(?=.)", ""));
        if (field.step == Step.STATIC) {
            String camel = Pattern.compile("_(.)")
                    .matcher(name.replaceFirst("^INLINED_", "").toLowerCase(Locale.ROOT))
                    .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
            return decapitalized(camel.replaceFirst("^(?i:" + specialization + ")\\d*(?=[A-Z])", ""));
        }
        name = name.replaceFirst("^.*Node__", "").replaceFirst("^(?i:" + specialization + ")\\d*_", "");
        return parameter.weak() ? decapitalized(name.replaceFirst("^weak(.+)Gen$", "$1")) : name;
    }

    private static String decapitalized(String name) {
        return Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }
}
