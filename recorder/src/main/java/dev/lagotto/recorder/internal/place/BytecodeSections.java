package dev.lagotto.recorder.internal.place;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import java.lang.reflect.Method;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The source sections of instructions, by reflection: the Bytecode DSL is newer than the oldest Truffle that we serve. */
public final class BytecodeSections {
    private static final String PACKAGE = "com.oracle.truffle.api.bytecode.";
    private static final @Nullable Class<?> NODE = load("BytecodeNode");
    private static final @Nullable Class<?> ROOT = load("BytecodeRootNode");

    private static @Nullable Method sectionAt;

    private BytecodeSections() {}

    public static boolean isBytecodeNode(Node node) {
        return NODE != null && NODE.isInstance(node);
    }

    static boolean isBytecodeRoot(RootNode root) {
        return ROOT != null && ROOT.isInstance(root);
    }

    /** With {@code load}, a root that has put off its source information is parsed again, as for a stack trace. */
    static @Nullable SourceSection at(Node bytecode, int bci, boolean load) throws ReflectiveOperationException {
        Class<?> type = Objects.requireNonNull(NODE);
        Method direct = sectionAt != null ? sectionAt : type.getMethod("getSourceLocation", int.class);
        sectionAt = direct;
        Object section = direct.invoke(bytecode, bci);
        if (section == null && load) {
            Object stale = type.getMethod("getBytecodeLocation", int.class).invoke(bytecode, bci);
            Object location =
                    stale.getClass().getMethod("ensureSourceInformation").invoke(stale);
            section = location.getClass().getMethod("getSourceLocation").invoke(location);
        }
        return (SourceSection) section;
    }

    private static @Nullable Class<?> load(String name) {
        try {
            return Class.forName(PACKAGE + name, false, Node.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            return null;
        }
    }
}
