package dev.lagotto.compatibility;

import dev.lagotto.introspection.internal.code.Bit;
import dev.lagotto.introspection.internal.code.Expression;
import dev.lagotto.introspection.internal.code.NodeLayout;
import dev.lagotto.introspection.internal.code.Variant;
import dev.lagotto.introspection.oracle.GeneratedSource;
import dev.lagotto.introspection.oracle.SourceCaches;
import dev.lagotto.introspection.oracle.StateInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Holds decoded layouts against the source of the same classes: its "State Info" comments, caches and reports. */
final class SweepStateInfo {
    final List<String> differences = new ArrayList<>();
    int bitsCompared;
    int cachesAndReportsCompared;

    SweepStateInfo(Map<String, NodeLayout> layouts, Path sourceRoot) throws IOException {
        Map<String, Map<String, List<String>>> classesByFile = new HashMap<>();
        for (Map.Entry<String, NodeLayout> decoded : layouts.entrySet()) {
            String name = decoded.getKey();
            String file = name.replaceFirst("\\$.*", "") + ".java";
            if (!classesByFile.containsKey(file)) {
                classesByFile.put(file, GeneratedSource.byClass(Files.readString(sourceRoot.resolve(file))));
            }
            List<String> lines = classesByFile.get(file).get(name.substring(name.lastIndexOf('/') + 1));
            compare(name, decoded.getValue(), StateInfo.parse(lines));
            compareCaches(
                    name,
                    SourceCaches.inSource(lines),
                    SourceCaches.inMap(decoded.getValue().code()));
        }
    }

    private void compareCaches(String name, List<String> written, List<String> mapped) {
        cachesAndReportsCompared += written.size();
        if (!SourceCaches.agree(written, mapped)) {
            differences.add(name + "\n  written " + written + "\n  mapped  " + mapped);
        }
    }

    private void compare(String name, NodeLayout layout, List<StateInfo.Bit> commented) {
        Set<String> expected = new TreeSet<>();
        commented.forEach(bit -> expected.add(describe(bit.method(), bit.isRewrite(), bit.field(), bit.mask())));
        Set<String> actual = new TreeSet<>();
        for (Variant variant : layout.variants()) {
            String method = layout.declaration()
                    .specializations()
                    .get(variant.specialization())
                    .method();
            if (variant.active() != null) {
                actual.add(describe(
                        method,
                        false,
                        fieldOf(variant.active()),
                        variant.active().mask()));
            }
            if (variant.rewritten() != null) {
                actual.add(describe(
                        method,
                        true,
                        fieldOf(variant.rewritten()),
                        variant.rewritten().mask()));
            }
        }
        bitsCompared += expected.size();
        if (!actual.equals(expected)) {
            differences.add(name + "\n  commented " + expected + "\n  decoded   " + actual);
        }
    }

    private static String fieldOf(Bit bit) {
        Expression word = bit.word();
        return switch (word.step) {
            case INLINED_FIELD -> word.base().name;
            case INSTRUCTION_WORD -> StateInfo.instructionWordAt(word.number);
            default -> word.name;
        };
    }

    private static String describe(String method, boolean isRewrite, String field, int mask) {
        return method + (isRewrite ? " rewritten " : " active ") + field + "." + Integer.numberOfTrailingZeros(mask);
    }
}
