package dev.lagotto.recorder.internal.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Names a test as the JUnit extension does, so that a test which both see has one row. */
final class TestNames {
    private static final Set<String> JUPITER_METHODS = Set.of("method", "test-template", "test-factory");

    /**
     * A test, or a container above it.
     *
     * @param type that of the last segment of its unique id
     * @param className empty if its source is no class or method
     * @param methodName empty if its source is no method
     */
    record Level(String type, String displayName, String className, String methodName) {}

    private TestNames() {}

    /** Such as {@code com.acme.AddTest.overflows [2] 7}: class, method, invocations of the class, then the rest. */
    static String of(List<Level> path) {
        Level test = path.get(path.size() - 1);
        String owner = "";
        List<String> classInvocations = new ArrayList<>();
        List<String> words = new ArrayList<>();
        boolean belowMethod = false;
        for (int i = 0; i < path.size(); i++) {
            Level level = path.get(i);
            if (belowMethod) {
                words.add(level.displayName());
            } else if (level.type().equals("class-template-invocation")) {
                classInvocations.add(level.displayName());
            } else if (!level.methodName().isEmpty()) {
                // Only the display name tells apart the runs of one JUnit 4 method: "adds[0]".
                words.add(JUPITER_METHODS.contains(level.type()) ? level.methodName() : level.displayName());
                words.addAll(classInvocations);
                owner = level.className();
                belowMethod = true;
            } else if (i == path.size() - 1) {
                words.add(level.displayName());
                owner = level.className().isEmpty() ? owner : level.className();
            } else if (!level.className().isEmpty()) {
                words.clear();
                owner = level.className();
            } else if (!level.type().equals("engine") && !test.displayName().endsWith(level.displayName())) {
                words.add(level.displayName());
            }
        }
        String name = (owner.isEmpty() ? "" : owner + ".") + String.join(" ", words);
        return name.isEmpty() ? test.type() : name;
    }
}
