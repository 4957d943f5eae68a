package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import dev.lagotto.recorder.internal.io.SourceNames;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * Asks the language where a node is, while the node is still alive. That runs the language's code, so nothing is
 * counted meanwhile, and whatever it throws only leaves the place unknown.
 */
final class Locator {
    private static final int MOST_TEXT = 120;
    private static final @Nullable Place[] RECENT = new Place[4096];
    private static final @Nullable Method SECTION_OF_INSTRUCTION = sectionOfInstruction();

    record Found(Place place, int charIndex, int charLength) {}

    private Locator() {}

    /** Null for a node that is not in a tree yet, and has no section of its own. */
    static @Nullable Found find(Subject subject) {
        ThreadState thread = ThreadState.current();
        thread.suspend(true);
        try {
            RootNode root = subject.holder.getRootNode();
            SourceSection section = section(subject);
            String name = root == null ? "" : name(root);
            if (section == null) {
                return root == null ? null : new Found(place("", name, 0, 0), 0, 0);
            }
            String source = SourceNames.relative(
                    section.getSource().getPath(), section.getSource().getName());
            return section.isAvailable()
                    ? new Found(
                            place(source, name, section.getStartLine(), section.getEndLine()),
                            section.getCharIndex(),
                            section.getCharLength())
                    : new Found(place(source, name, 0, 0), 0, 0);
        } catch (RuntimeException | AssertionError | LinkageError e) {
            return new Found(Place.UNKNOWN, 0, 0);
        } finally {
            thread.suspend(false);
        }
    }

    /** The start of the node's guest source. */
    static String text(Subject subject) {
        ThreadState thread = ThreadState.current();
        thread.suspend(true);
        try {
            SourceSection section = section(subject);
            if (section == null
                    || !section.isAvailable()
                    || !section.getSource().hasCharacters()) {
                return "";
            }
            int length = Math.min(section.getCharLength(), MOST_TEXT);
            int start = section.getCharIndex();
            String text = section.getSource()
                    .getCharacters()
                    .subSequence(start, start + length)
                    .toString();
            return length < section.getCharLength() ? text + "..." : text;
        } catch (RuntimeException | AssertionError | LinkageError e) {
            return "";
        } finally {
            thread.suspend(false);
        }
    }

    private static String name(RootNode root) {
        try {
            String name = root.getName();
            return name == null ? "" : name;
        } catch (RuntimeException | AssertionError e) {
            return "";
        }
    }

    private static @Nullable SourceSection section(Subject subject) {
        try {
            int index = subject.bytecodeIndex();
            Object exact = null;
            if (index >= 0 && SECTION_OF_INSTRUCTION != null) {
                Node bytecode = subject.call.caller == Caller.OPERATION ? subject.holder.getParent() : subject.holder;
                exact = SECTION_OF_INSTRUCTION.invoke(bytecode, index);
            }
            return exact != null ? (SourceSection) exact : subject.holder.getEncapsulatingSourceSection();
        } catch (ReflectiveOperationException | RuntimeException | AssertionError e) {
            return null;
        }
    }

    /** Nodes that first run together are mostly neighbours, so a small cache shares most places. */
    private static Place place(String source, String root, int line, int endLine) {
        int index = (31 * (31 * (31 * source.hashCode() + root.hashCode()) + endLine) + line) & (RECENT.length - 1);
        Place place = RECENT[index];
        if (place == null
                || place.line != line
                || place.endLine != endLine
                || !place.root.equals(root)
                || !place.source.equals(source)) {
            place = new Place(source, root, line, endLine);
            RECENT[index] = place;
        }
        return place;
    }

    /** The Bytecode DSL is newer than the oldest Truffle that Lagotto serves. */
    private static @Nullable Method sectionOfInstruction() {
        try {
            return Class.forName("com.oracle.truffle.api.bytecode.BytecodeNode", false, Node.class.getClassLoader())
                    .getMethod("getSourceLocation", int.class);
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }
}
