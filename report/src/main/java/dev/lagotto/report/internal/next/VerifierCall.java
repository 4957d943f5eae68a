package dev.lagotto.report.internal.next;

import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.Signature;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Writes a call of the verifier whose values have the types that some specializations take. */
final class VerifierCall {
    /** The most arguments that the verifier's lambdas take. */
    private static final int MOST_ARGUMENTS = 4;

    private static final Map<String, List<String>> VALUES = Map.ofEntries(
            Map.entry("boolean", List.of("true", "false")),
            Map.entry("byte", List.of("(byte) 0", "(byte) 1", "Byte.MIN_VALUE", "Byte.MAX_VALUE")),
            Map.entry("short", List.of("(short) 0", "(short) 1", "Short.MIN_VALUE", "Short.MAX_VALUE")),
            Map.entry("char", List.of("'a'", "'0'", "Character.MAX_VALUE")),
            Map.entry("int", List.of("ValueSet.intEdges()")),
            Map.entry("long", List.of("ValueSet.longEdges()")),
            Map.entry("float", List.of("0f", "0.5f", "Float.MAX_VALUE", "Float.NaN")),
            Map.entry("double", List.of("ValueSet.doubleEdges()")),
            Map.entry("java.lang.Number", List.of("ValueSet.numericEdges()")),
            Map.entry("java.lang.String", List.of("ValueSet.strings()")),
            Map.entry("java.lang.CharSequence", List.of("ValueSet.strings()")),
            Map.entry("com.oracle.truffle.api.strings.TruffleString", List.of("ValueSet.truffleStrings()")),
            Map.entry("java.lang.Object", List.of("1", "2L", "0.5", "true", "\"a\"", "ValueSet.foreign()")));

    private VerifierCall() {}

    static String of(NodeCoverage node, List<SpecializationCoverage> involved) {
        SpecializationCoverage missing = involved.get(involved.size() - 1);
        List<String> types = Signature.of(missing.declaration()).descriptors();
        String message = missing.declaration().message();
        if (node.type().isOperation() || (message != null && types.size() > MOST_ARGUMENTS)) {
            return throughGuestCode(node, types.size());
        }
        StringJoiner call = new StringJoiner("\n    .", "", ";");
        if (message == null) {
            call.add("NodeVerifier.forClass(" + inSource(node.className()) + ".class)");
        } else {
            call.add("NodeVerifier.forLibrary(" + inSource(node.type().id().library()) + ".class)");
            call.add(executing(message, missing, types));
        }
        List<Signature> signatures = new ArrayList<>();
        int entries = 0;
        for (SpecializationCoverage each : involved) {
            signatures.add(Signature.of(each.declaration()));
            entries = Math.max(entries, each.limit().orElse(0));
        }
        for (int argument = 0; argument < types.size(); argument++) {
            boolean isReceiver = message != null && argument == 0;
            Set<String> taken = isReceiver ? Set.of(node.className()) : typesAt(argument, signatures);
            call.add("withValuesFor(" + argument + values(taken, entries) + ")");
        }
        return call.add("verify()").toString();
    }

    /** Only its interpreter can run an operation. */
    private static String throughGuestCode(NodeCoverage node, int arity) {
        return "GuestVerifier.forLanguage(\"your language\")\n    .withValues(\"a value\", \"another\")\n    .withFunctions("
                + Math.max(1, arity) + ", \"a function that runs " + node.title() + "\")\n    .verify();";
    }

    private static String executing(String message, SpecializationCoverage export, List<String> types) {
        StringJoiner parameters = new StringJoiner(", ").add("library").add("receiver");
        StringJoiner arguments = new StringJoiner(", ").add("receiver");
        for (int i = 1; i < types.size(); i++) {
            String name = Character.toString('a' + i - 1);
            String type = Signature.typeName(types.get(i));
            parameters.add(name);
            arguments.add(type.equals("java.lang.Object") ? name : "(" + inSource(type) + ") " + name);
        }
        String send = "library." + message + "(" + arguments + ")";
        boolean isVoid = export.declaration().descriptor().endsWith(")V");
        return "executing((" + parameters + ") -> " + (isVoid ? "{ " + send + "; return null; }" : send) + ")";
    }

    private static Set<String> typesAt(int argument, List<Signature> signatures) {
        Set<String> types = new LinkedHashSet<>();
        for (Signature each : signatures) {
            if (argument < each.descriptors().size()) {
                types.add(Signature.typeName(each.descriptors().get(argument)));
            }
        }
        return types;
    }

    /** Lagotto cannot make the values of a language, so a comment asks for them. */
    private static String values(Set<String> types, int cacheEntries) {
        Set<String> values = new LinkedHashSet<>();
        List<String> unknown = new ArrayList<>();
        for (String type : types) {
            if (cacheEntries > 0 && (type.equals("int") || type.equals("java.lang.Object"))) {
                values.add("ValueSet.range(0, " + (cacheEntries + 1L) + ")");
            }
            values.addAll(VALUES.getOrDefault(type, List.of()));
            if (!VALUES.containsKey(type)) {
                unknown.add(type.substring(type.lastIndexOf('.') + 1).replace('$', '.'));
            }
        }
        String wanted = cacheEntries > 0 ? (cacheEntries + 1L) + " different values" : "values";
        return (values.isEmpty() ? "" : ", " + String.join(", ", values))
                + (unknown.isEmpty() ? "" : " /* add " + wanted + " of " + String.join(", ", unknown) + " */");
    }

    private static String inSource(String binaryName) {
        return binaryName.replace('$', '.');
    }
}
