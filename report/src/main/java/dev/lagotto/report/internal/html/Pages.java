package dev.lagotto.report.internal.html;

import dev.lagotto.introspection.internal.text.Fingerprint;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Names the files of pages. A name stays the same from run to run, and is safe in any file system and URL. */
final class Pages {
    private static final int LONGEST = 60;

    private final Map<String, String> names = new ConcurrentHashMap<>();

    String of(NodeCoverage node) {
        return name("node", node.id());
    }

    String of(JavaSource source) {
        return name("source", source.name());
    }

    private String name(String kind, String text) {
        return names.computeIfAbsent(kind + text, key -> {
            StringBuilder readable = new StringBuilder();
            for (char c : text.substring(Math.max(0, text.length() - LONGEST)).toCharArray()) {
                readable.append(c == '.' || (c < 128 && Character.isLetterOrDigit(c)) ? c : '_');
            }
            return kind + "-" + readable + "-" + Long.toUnsignedString(Fingerprint.of(text), 36) + ".html";
        });
    }
}
