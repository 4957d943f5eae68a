package dev.lagotto.introspection.oracle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a file that the DSL processor wrote into its classes. */
public final class GeneratedSource {
    private static final Pattern CLASS =
            Pattern.compile("( *)(?:(?:public|private|protected|static|final|abstract) )*class ([\\w$]+).*");

    private GeneratedSource() {}

    /** The lines of each class, without those of its nested classes, by its binary name without the package. */
    public static Map<String, List<String>> byClass(String source) {
        Map<String, List<String>> classes = new LinkedHashMap<>();
        TreeMap<Integer, String> enclosingByIndent = new TreeMap<>();
        List<String> current = new ArrayList<>();
        for (String line : source.lines().toList()) {
            Matcher declaration = line.contains("class ") ? CLASS.matcher(line) : null;
            boolean opens = declaration != null && declaration.matches();
            if (opens) {
                enclosingByIndent.put(declaration.group(1).length(), declaration.group(2));
            }
            if (opens || (line.strip().equals("}") && enclosingByIndent.remove(line.indexOf('}')) != null)) {
                current = classes.computeIfAbsent(
                        String.join("$", enclosingByIndent.values()), name -> new ArrayList<>());
            }
            current.add(line);
        }
        return classes;
    }
}
