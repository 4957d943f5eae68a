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
    private static final @Nullable Method SECTION_OF_INSTRUCTION = sectionOfInstruction();

    record Found(Place place, int charIndex, int charLength) {}

    private Locator() {}

    /** With its guest source, if that is asked for. */
    static Found find(Subject subject, boolean withText) {
        ThreadState thread = ThreadState.current();
        thread.suspend(true);
        String noText = withText ? "" : null;
        try {
            RootNode root = subject.holder.getRootNode();
            SourceSection section = section(subject);
            String name = root == null ? "" : name(root);
            if (section == null || !section.isAvailable()) {
                return new Found(Place.of(section == null ? "" : sourceName(section), name, 0, 0, noText), 0, 0);
            }
            String text = withText ? text(section) : null;
            Place place = Place.of(sourceName(section), name, section.getStartLine(), section.getEndLine(), text);
            return new Found(place, section.getCharIndex(), section.getCharLength());
        } catch (RuntimeException | AssertionError | LinkageError e) {
            return new Found(Place.of("", "", 0, 0, noText), 0, 0);
        } finally {
            thread.suspend(false);
        }
    }

    private static String sourceName(SourceSection section) {
        return SourceNames.relative(
                section.getSource().getPath(), section.getSource().getName());
    }

    private static String text(SourceSection section) {
        if (!section.getSource().hasCharacters()) {
            return "";
        }
        int start = section.getCharIndex();
        int length = Math.min(section.getCharLength(), MOST_TEXT);
        String text = section.getSource()
                .getCharacters()
                .subSequence(start, start + length)
                .toString();
        return length < section.getCharLength() ? text + "..." : text;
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
