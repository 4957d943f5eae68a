package dev.lagotto.recorder.internal.text;

import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.recorder.data.NodeId;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Names for the classes in one histogram: simple ones, except where two classes would share theirs. */
public final class ClassLabels {
    private final Set<String> ambiguous = new HashSet<>();

    /** For these binary names, which may repeat. */
    public ClassLabels(Stream<String> classNames) {
        Map<String, String> owners = new HashMap<>();
        classNames.distinct().forEach(name -> {
            String other = owners.put(Names.simple(name), name);
            if (other != null) {
                ambiguous.add(name);
                ambiguous.add(other);
            }
        });
    }

    /** The label of a class. */
    public String of(String className) {
        return ambiguous.contains(className) ? className : Names.simple(className);
    }

    String of(NodeId id) {
        return of(id.className()) + (id.library().isEmpty() ? "" : " (" + Names.simple(id.library()) + ")");
    }
}
