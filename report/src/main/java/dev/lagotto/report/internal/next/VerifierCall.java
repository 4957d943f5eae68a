package dev.lagotto.report.internal.next;

import dev.lagotto.introspection.internal.model.Parameter;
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

    /** A larger cache is not meant to overflow, and its values would be more than the verifier takes. */
    private static final int MOST_ENTRIES = 1_000;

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
            Map.entry("java.math.BigInteger", List.of("ValueSet.bigIntegers()")),
            Map.entry("java.lang.String", List.of("ValueSet.strings()")),
            Map.entry("java.lang.CharSequence", List.of("ValueSet.strings()")),
            Map.entry("com.oracle.truffle.api.strings.TruffleString", List.of("ValueSet.truffleStrings()")),
            Map.entry("java.lang.Object", List.of("1", "2L", "0.5", "true", "\"a\"", "ValueSet.foreign()")));

    private VerifierCall() {}

    static String of(NodeCoverage node, List<SpecializationCoverage> involved) {
        SpecializationCoverage missing = involved.get(involved.size() - 1);
        List<String> types = passed(node, missing).descriptors();
        String message = missing.declaration().message();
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
            signatures.add(passed(node, each));
            int limit = each.limit().orElse(0);
            entries = Math.max(entries, limit <= MOST_ENTRIES ? limit : 0);
        }
        int arity = message == null ? types.size() : Math.min(types.size(), MOST_ARGUMENTS);
        for (int argument = 0; argument < arity; argument++) {
            Set<String> taken = typesAt(argument, signatures);
            call.add("withValuesFor(" + argument + values(taken, entries) + ")");
        }
        return call.add("verify()").toString();
    }

    /** An exported instance method does not list its receiver. */
    private static Signature passed(NodeCoverage node, SpecializationCoverage specialization) {
        List<String> types =
                new ArrayList<>(Signature.of(specialization.declaration()).descriptors());
        if (specialization.declaration().message() != null
                && !specialization.declaration().isStatic()) {
            types.add(0, "L" + node.className().replace('.', '/') + ";");
        }
        return new Signature(types);
    }

    private static String executing(String message, SpecializationCoverage export, List<String> types) {
        StringJoiner parameters = new StringJoiner(", ").add("library");
        List<String> arguments = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            String name = i == 0 ? "receiver" : Character.toString('a' + i - 1);
            String type = Signature.typeName(types.get(i));
            if (i < MOST_ARGUMENTS) {
                parameters.add(name);
                arguments.add(type.equals("java.lang.Object") ? name : "(" + inSource(type) + ") " + name);
            } else {
                boolean isPrimitive = types.get(i).length() == 1;
                String value =
                        type.equals("boolean") ? "false" : "(" + inSource(type) + (isPrimitive ? ") 0" : ") null");
                arguments.add(value + " /* choose a value */");
            }
        }
        List<Parameter> declared = export.declaration().parameters();
        for (int i = 0; i < declared.size(); i++) {
            if (declared.get(i).role() == Parameter.Role.FRAME) {
                arguments.add(
                        Math.min(arguments.size(), export.declaration().isStatic() ? i : i + 1), "null /* a frame */");
            }
        }
        // Interop keeps that message protected, and sends it for isIdentical.
        String send = message.equals("isIdenticalOrUndefined")
                ? "library.isIdentical(receiver, a, com.oracle.truffle.api.interop.InteropLibrary.getUncached())"
                : "library." + message + "(" + String.join(", ", arguments) + ")";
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
                values.add("ValueSet.range(0, " + (cacheEntries + 1) + ")");
            }
            values.addAll(VALUES.getOrDefault(type, List.of()));
            if (!VALUES.containsKey(type)) {
                unknown.add(type.substring(type.lastIndexOf('.') + 1).replace('$', '.'));
            }
        }
        String wanted = cacheEntries > 0 ? (cacheEntries + 1) + " different values" : "values";
        return (values.isEmpty() ? "" : ", " + String.join(", ", values))
                + (unknown.isEmpty() ? "" : " /* add " + wanted + " of " + String.join(", ", unknown) + " */");
    }

    private static String inSource(String binaryName) {
        return binaryName.replace('$', '.');
    }
}
