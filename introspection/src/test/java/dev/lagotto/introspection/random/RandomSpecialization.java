package dev.lagotto.introspection.random;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One drawn specialization, and its source text. */
record RandomSpecialization(
        String name,
        String type,
        int salt,
        Cache cache,
        int limit,
        int unroll,
        Nested nested,
        boolean rewrites,
        List<String> replaces,
        boolean hasOverload,
        Marking marking) {

    enum Marking {
        NONE(""),
        EXCLUDED("@ReportPolymorphism.Exclude"),
        MEGAMORPHIC("@ReportPolymorphism.Megamorphic");

        private final String annotation;

        Marking(String annotation) {
            this.annotation = annotation;
        }
    }

    enum Cache {
        NONE,
        OWN_FIELD,
        DATA_OBJECT,
        CHAIN,
        ASSUMPTION,
        ASSUMPTION_PATH,
        WEAK,
        LIBRARY,
        REFERENCE,
        SHARED;

        boolean isChain() {
            return this == CHAIN || hasAssumption() || this == WEAK || this == REFERENCE;
        }

        boolean isInlineCache() {
            return isChain() || this == LIBRARY || this == SHARED;
        }

        boolean hasAssumption() {
            return this == ASSUMPTION || this == ASSUMPTION_PATH;
        }

        boolean hasToken() {
            return this != NONE && this != LIBRARY && this != SHARED;
        }
    }

    enum Nested {
        NONE(""),
        PLAIN("@Exclusive @Cached KindNode kind"),
        INLINED("@Exclusive @Cached InlineKindNode kind"),
        SHARED_PLAIN("@Shared(\"plain\") @Cached KindNode kind"),
        SHARED_INLINED("@Shared(\"inlined\") @Cached InlineKindNode kind");

        private final String parameter;

        Nested(String parameter) {
            this.parameter = parameter;
        }

        boolean isInlined() {
            return this == INLINED || this == SHARED_INLINED;
        }

        boolean isShared() {
            return this == SHARED_PLAIN || this == SHARED_INLINED;
        }
    }

    static RandomSpecialization fallback() {
        return new RandomSpecialization(
                "doOther", "Object", 0, Cache.NONE, 1, 0, Nested.NONE, false, List.of(), false, Marking.NONE);
    }

    RandomSpecialization with(Cache otherCache, Nested otherNested) {
        return new RandomSpecialization(
                name, type, salt, otherCache, limit, unroll, otherNested, rewrites, replaces, hasOverload, marking);
    }

    String overloadName() {
        return name + "Unboxed";
    }

    /** Whether a value of a type would pass this one's type check. */
    boolean accepts(String valueType, boolean hasCasts) {
        List<String> widening = List.of("int", "long", "double");
        return type.equals("Object")
                || type.equals(valueType)
                || (hasCasts && widening.contains(valueType) && widening.indexOf(valueType) < widening.indexOf(type));
    }

    String source(boolean inInlinedNode) {
        // A pass through the slow path makes the cached node anew, so that tells entries apart too.
        String withoutToken = nested == Nested.PLAIN ? "kind" : '"' + name + '"';
        String entry = cache.hasToken() ? "token" : cache == Cache.LIBRARY ? "interop" : withoutToken;
        String call = nested == Nested.NONE
                ? "null"
                : nested.isInlined() ? "kind.execute(node, value)" : "kind.execute(value)";
        String overflow = rewrites ? "Script.mayOverflow(\"%s\", value, %d);".formatted(name, salt) : "";
        String overload = """
                @Specialization(guards = "picks(value, %d)", rewriteOn = UnexpectedResultException.class)
                static int %s(%s) throws UnexpectedResultException {
                    return Script.ranUnboxed("%s", value);
                }
                """.formatted(salt, overloadName(), parameters(inInlinedNode), name);
        return (hasOverload ? overload : "")
                + """
                %s @Specialization(%s)
                static Object %s(%s) {
                    %s
                    return Script.ran("%s", %s, value, %s);
                }
                """.formatted(
                        marking.annotation, attributes(), name, parameters(inInlinedNode), overflow, name, entry, call);
    }

    private String attributes() {
        List<String> attributes = new ArrayList<>();
        String hit = cache == Cache.REFERENCE ? ", \"current.get() == cachedValue\"" : ", \"value == cachedValue\"";
        attributes.add("guards = {\"picks(value, %d)\"%s}"
                .formatted(salt, cache.isChain() || cache == Cache.SHARED ? hit : ""));
        if (cache.isChain() || cache == Cache.LIBRARY) {
            attributes.add("limit = \"" + limit + '"');
        }
        if (unroll > 0) {
            attributes.add("unroll = " + unroll);
        }
        if (cache.hasAssumption()) {
            attributes.add(
                    cache == Cache.ASSUMPTION
                            ? "assumptions = \"cachedValue.getStable()\""
                            : "assumptions = \"cachedValue.stable\"");
        }
        if (rewrites) {
            attributes.add("rewriteOn = ArithmeticException.class");
        }
        attributes.add(
                Stream.concat(replaces.stream(), Stream.of(overloadName()).filter(any -> hasOverload))
                        .map(other -> '"' + other + '"')
                        .collect(Collectors.joining(", ", "replaces = {", "}")));
        return String.join(", ", attributes);
    }

    private String parameters(boolean inInlinedNode) {
        List<String> parameters = new ArrayList<>(List.of((inInlinedNode ? "Node node, " : "") + type + " value"));
        if (nested.isInlined() && !inInlinedNode) {
            parameters.add("@Bind(\"this\") Node node");
        }
        if (cache.hasToken()) {
            parameters.add("@Exclusive @Cached(value = \"newToken()\", neverDefault = %b) Object token"
                    .formatted(cache == Cache.OWN_FIELD));
        }
        if (cache == Cache.SHARED) {
            parameters.add("@Shared(\"key\") @Cached(value = \"value\", neverDefault = true) Key cachedValue");
        } else if (cache == Cache.REFERENCE) {
            parameters.add("@Exclusive @Cached(\"current.get()\") Object cachedValue");
        } else if (cache.isChain()) {
            parameters.add("@Exclusive @Cached(value = \"value\", weak = %b) %s cachedValue"
                    .formatted(cache == Cache.WEAK, type));
        }
        if (cache == Cache.LIBRARY) {
            parameters.add("@CachedLibrary(\"value\") InteropLibrary interop");
        }
        if (nested != Nested.NONE) {
            parameters.add(nested.parameter);
        }
        return String.join(", ", parameters);
    }
}
