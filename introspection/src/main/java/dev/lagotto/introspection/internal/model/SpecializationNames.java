package dev.lagotto.introspection.internal.model;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the specialization that a user means, for snapshots and recordings alike. */
public final class SpecializationNames {
    private SpecializationNames() {}

    /**
     * A name may leave out its message class and its parameter types, or give types that it does not need.
     *
     * @param declared of two with one name, the first counts
     * @param nodeName how a message names the class
     * @throws MisuseException unless the name fits exactly one
     */
    public static SpecializationDeclaration resolve(
            @Nullable String name, Collection<SpecializationDeclaration> declared, String nodeName) {
        Map<String, SpecializationDeclaration> all = new LinkedHashMap<>();
        for (SpecializationDeclaration candidate : declared) {
            all.putIfAbsent(candidate.name(), candidate);
        }
        if (name == null) {
            throw new MisuseException(
                    "the name of a specialization of " + nodeName + " is null; " + Names.suggestion("", all.keySet()));
        }
        String wanted = name.replace(" ", "");
        List<SpecializationDeclaration> matches = new ArrayList<>();
        for (SpecializationDeclaration candidate : all.values()) {
            String own = candidate.name().replace(" ", "");
            if (own.equals(wanted)) {
                return candidate;
            }
            String qualified = own.contains("(") ? own.substring(0, own.indexOf('(')) : own;
            String types = candidate.simpleParameterTypes().replace(" ", "");
            if (List.of(qualified, candidate.method(), qualified + types, candidate.method() + types)
                    .contains(wanted)) {
                matches.add(candidate);
            }
        }
        if (matches.isEmpty()) {
            throw new MisuseException("no " + name + " in " + nodeName + "; " + Names.suggestion(name, all.keySet()));
        } else if (matches.size() > 1) {
            List<String> names =
                    matches.stream().map(SpecializationDeclaration::name).toList();
            throw new MisuseException(name + " is ambiguous in " + nodeName + "; write " + String.join(" or ", names));
        }
        return matches.get(0);
    }
}
