package dev.lagotto.introspection.random;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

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
        List<String> replaces) {
    enum Cache {
        NONE,
        OWN_FIELD,
        DATA_OBJECT,
        CHAIN,
        ASSUMPTION,
        ASSUMPTION_PATH,
        WEAK,
        LIBRARY;

        boolean isChain() {
            return this == CHAIN || hasAssumption() || this == WEAK;
        }

        boolean hasAssumption() {
            return this == ASSUMPTION || this == ASSUMPTION_PATH;
        }

        boolean hasToken() {
            return this != NONE && this != LIBRARY;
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

    RandomSpecialization withoutNested() {
        return new RandomSpecialization(name, type, salt, cache, limit, unroll, Nested.NONE, rewrites, replaces);
    }

    String source(boolean inInlinedNode) {
        String entry = cache.hasToken() ? "token" : cache == Cache.LIBRARY ? "interop" : '"' + name + '"';
        String call = nested == Nested.NONE
                ? "null"
                : nested.isInlined() ? "kind.execute(node, value)" : "kind.execute(value)";
        String overflow = rewrites ? "Script.mayOverflow(\"%s\", value, %d);".formatted(name, salt) : "";
        return """
                    @Specialization(%s)
                    static Object %s(%s) {
                        %s
                        return Script.ran("%s", %s, value, %s);
                    }
                """.formatted(attributes(), name, parameters(inInlinedNode), overflow, name, entry, call);
    }

    private String attributes() {
        List<String> attributes = new ArrayList<>();
        attributes.add("guards = {\"picks(value, %d)\"%s}"
                .formatted(salt, cache.isChain() ? ", \"value == cachedValue\"" : ""));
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
        attributes.add(replaces.stream()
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
        if (cache.isChain()) {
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
