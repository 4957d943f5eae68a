package dev.lagotto.introspection.oracle;

import dev.lagotto.introspection.internal.code.CodeMap;
import dev.lagotto.introspection.internal.code.InlineCache;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The inline caches and polymorphism reports of a class, from its generated source and from its map, in one form. */
public final class SourceCaches {
    private static final Pattern LIMIT = Pattern.compile("count\\d+_ < (?:\\(?(\\d+)\\)?(?: - (\\d+))?(?=[ )]))?");
    private static final Pattern ACTIVATION =
            Pattern.compile("/\\* add SpecializationActive\\[([^(]*\\.(\\w+)\\([^)]*\\))");
    private static final Pattern ASSIGNMENT = Pattern.compile("(\\w+) = (.*);");
    private static final Pattern INPUT =
            Pattern.compile("\\b(?:\\w+Value_*\\d*\\b(?!\\()|\\w*(?i:ref|reference)\\.get\\b)");
    private static final Pattern WORD = Pattern.compile("\\w+");
    private static final String REPORTS = "reports polymorphism";

    private final Map<String, Cache> caches = new LinkedHashMap<>();
    private final Set<String> inputs = new HashSet<>();
    private final Set<String> shared = new HashSet<>();
    private final Set<String> remembered = new HashSet<>();
    private boolean checked;
    private Integer room;

    private record Cache(String method, Integer limit) {
        @Override
        public String toString() {
            return method + " up to " + (limit == null ? "a computed limit" : limit);
        }
    }

    private SourceCaches() {}

    public static List<String> inMap(CodeMap code) {
        List<String> facts = new ArrayList<>(code.reportsPolymorphism() ? List.of(REPORTS) : List.of());
        for (SpecializationDeclaration specialization : code.declaration().specializations()) {
            InlineCache cache = code.cache(specialization.index());
            if (cache != null) {
                facts.add(new Cache(specialization.method(), cache.limit()).toString());
            }
        }
        return facts.stream().sorted().toList();
    }

    public static List<String> inSource(List<String> lines) {
        SourceCaches source = new SourceCaches();
        List<String> facts = new ArrayList<>();
        boolean slowPath = false;
        for (String line : lines) {
            if (line.endsWith("{") && line.strip().matches("(private|public|protected) .*")) {
                slowPath = line.contains("AndSpecialize(");
            } else if (slowPath) {
                source.read(line.strip());
            } else if (line.endsWith(".reportPolymorphicSpecialize();") && facts.isEmpty()) {
                facts.add(REPORTS);
            }
        }
        source.caches.values().forEach(cache -> facts.add(cache.toString()));
        return facts.stream().sorted().toList();
    }

    /** A limit that the source gives as a name may be a constant to javac, so it stands for any. */
    public static boolean agree(List<String> source, List<String> map) {
        boolean agree = source.size() == map.size();
        for (int i = 0; agree && i < source.size(); i++) {
            agree = map.get(i).startsWith(source.get(i).replace("a computed limit", ""))
                    && (source.get(i).endsWith("limit") || source.get(i).equals(map.get(i)));
        }
        return agree;
    }

    private void read(String line) {
        Matcher limit = LIMIT.matcher(line);
        Matcher activation = ACTIVATION.matcher(line);
        Matcher assignment = ASSIGNMENT.matcher(line);
        if (limit.find()) {
            checked = true;
            room = limit.group(1) == null ? null : (Integer) (number(limit.group(1)) - number(limit.group(2)));
        } else if (!checked && line.startsWith("if (") && (line.contains("_duplicateFound_") || isSharedGuard(line))) {
            checked = true;
            room = 1;
        } else if (activation.find()) {
            if (checked) {
                caches.merge(activation.group(1), new Cache(activation.group(2), room), SourceCaches::unrolled);
            }
        } else if (line.startsWith("return ") || line.equals("return;")) {
            checked = false;
        } else if (assignment.find()) {
            assign(assignment.group(1), assignment.group(2));
        }
    }

    private void assign(String variable, String value) {
        if (value.equals(variable + "_shared")) {
            shared.add(variable);
        } else if (shared.remove(variable)) {
            remembered.remove(variable);
            inputs.remove(variable);
            if (readsInput(value.replaceFirst("^\\w+\\.(insert|maybeInsert)\\(", ""))) {
                remembered.add(variable);
            }
        } else if (readsInput(value) && !value.matches("\\w+(\\.\\w+)?\\.get(Volatile)?\\(arg0Value\\)")) {
            inputs.add(variable);
        }
    }

    private boolean isSharedGuard(String line) {
        return mentions(line, remembered) && readsInput(line);
    }

    private boolean readsInput(String code) {
        return INPUT.matcher(code).find() || mentions(code, inputs);
    }

    private static boolean mentions(String code, Set<String> variables) {
        return WORD.matcher(code).results().map(MatchResult::group).anyMatch(variables::contains);
    }

    private static Cache unrolled(Cache first, Cache next) {
        return new Cache(first.method, first.limit == null || next.limit == null ? null : first.limit + next.limit);
    }

    private static int number(String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
