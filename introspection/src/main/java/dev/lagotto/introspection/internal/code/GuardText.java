package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes guards so that those of two specializations can be compared, whatever their spacing and parameter names. */
final class GuardText {
    private static final Pattern VARIABLE = Pattern.compile("(?<![\\w.$])[\\w$]++(?!\\()");

    private GuardText() {}

    static Set<String> of(SpecializationDeclaration specialization) {
        Map<String, String> meanings = new HashMap<>();
        List<Parameter> dynamic = specialization.dynamicParameters();
        for (int i = 0; i < dynamic.size(); i++) {
            meanings.put(dynamic.get(i).name(), "#" + (dynamic.size() - i));
        }
        for (Parameter parameter : specialization.parameters()) {
            if (parameter.role() == Parameter.Role.BOUND) {
                meanings.put(parameter.name(), rewrite(parameter.expression(), meanings));
            } else if (parameter.isCached()) {
                String made =
                        parameter.role() == Parameter.Role.CACHED ? rewrite(parameter.expression(), meanings) : "";
                meanings.put(parameter.name(), parameter.descriptor() + "[" + made + "]");
            }
        }
        Set<String> guards = new HashSet<>();
        for (String guard : specialization.guards()) {
            guards.add(rewrite(guard, meanings));
        }
        return guards;
    }

    private static String rewrite(String expression, Map<String, String> meanings) {
        return VARIABLE.matcher(expression.replace(" ", ""))
                .replaceAll(name -> Matcher.quoteReplacement(meanings.getOrDefault(name.group(), name.group())));
    }
}
