package dev.lagotto.report.internal.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lagotto.report.internal.coverage.NodeCoverage;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** Names the files of pages. A name stays the same from run to run, and is safe in any file system and URL. */
final class Pages {
    private static final Pattern UNSAFE = Pattern.compile("[^A-Za-z0-9.]+");
    private static final int LONGEST = 60;

    private final Map<String, String> names = new ConcurrentHashMap<>();

    String of(NodeCoverage node) {
        return name("node", node.id());
    }

    String of(JavaSource source) {
        return name("source", source.name());
    }

    String ofTest(String test) {
        return name("test", test);
    }

    private String name(String kind, String text) {
        return names.computeIfAbsent(kind + text, key -> {
            String readable = UNSAFE.matcher(text.substring(Math.max(0, text.length() - LONGEST)))
                    .replaceAll("_");
            long hash = checksum(new CRC32(), text) << 32 | checksum(new CRC32C(), text);
            return kind + "-" + readable + "-" + Long.toUnsignedString(hash, 36) + ".html";
        });
    }

    // Two checksums tell names apart well enough, and start much faster than a message digest.
    private static long checksum(Checksum checksum, String text) {
        checksum.update(text.getBytes(UTF_8));
        return checksum.getValue();
    }
}
