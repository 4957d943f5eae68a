package dev.lagotto.recorder.internal.place;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.recorder.data.GuestSource;
import dev.lagotto.recorder.internal.io.SourceNames;
import dev.lagotto.recorder.internal.scope.ProbedNode;
import dev.lagotto.recorder.internal.scope.Scopes;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Puts questions to a language on behalf of one thread of the {@link Locator}. Whatever the language's code throws only
 * leaves an answer unknown.
 */
public final class Questions {
    private static final int MOST_TEXT = 120;
    private static final int MOST_OF_LINE = 200;

    /** A source section, and the node that gave it. */
    record Found(@Nullable SourceSection section, @Nullable Node bearer) {}

    /** A call of a language's code: for the name of a root, or else for the section of a node. */
    record Question(Node node, boolean ofName) {}

    /** The one that is running now. */
    volatile @Nullable Question asked;

    private final Map<Source, GuestSource> sources = new WeakHashMap<>();

    // Nodes that first run together are mostly neighbours.
    private @Nullable RootNode lastRoot;
    private String lastRootName = "";
    private @Nullable Source lastSource;
    private String lastSourceName = "";

    /** Lets go of the program. */
    void forget() {
        lastRoot = null;
        lastSource = null;
    }

    @SuppressWarnings("ReferenceEquality")
    String name(RootNode root) {
        if (root != lastRoot) {
            lastRootName = name(root, false);
            lastRoot = root;
        }
        return lastRootName;
    }

    @SuppressWarnings("ReferenceEquality")
    String nameOf(Source source) {
        if (source != lastSource) {
            lastSourceName = SourceNames.relative(source.getPath(), source.getName());
            lastSource = source;
        }
        return lastSourceName;
    }

    /**
     * The section of a node, or else of the nearest node above it that has one.
     *
     * @param bci the instruction that runs the node, or that the bytecode node runs; or -1
     * @param load whether to make a Bytecode DSL root load the source information that it has put off
     */
    Found section(Node node, int bci, boolean load) {
        Node below = null;
        for (Node above = node; above != null; below = above, above = above.getParent()) {
            boolean isBytecode = BytecodeSections.isBytecodeNode(above);
            int index = isBytecode && bci < 0 && below != null ? bciOf(below) : bci;
            SourceSection exact = isBytecode && index >= 0 ? sectionOf(above, index, load) : null;
            if (exact != null) {
                return new Found(exact, below == null ? above : below);
            }
            SourceSection own = sectionOf(above, -1, false);
            if (own != null) {
                return new Found(own, above);
            }
        }
        return new Found(null, null);
    }

    GuestPlace describe(@Nullable RootNode root, @Nullable SourceSection section) {
        String name = root == null ? "" : name(root);
        Source source = section == null ? null : section.getSource();
        if (section == null || source == null || !section.isAvailable()) {
            String builtin = root != null && isBuiltin(root, source) ? name(root, true) : "";
            GuestSource named = source == null ? GuestSource.NONE : GuestSource.named(nameOf(source));
            return new GuestPlace(named, name, builtin, 0, 0, 0, 0, 0, "", "");
        }
        CharSequence all = source.hasCharacters() ? source.getCharacters() : "";
        int start = Math.min(section.getCharIndex(), all.length());
        int length = Math.min(section.getCharLength(), all.length() - start);
        String text = all.subSequence(start, start + Math.min(length, MOST_TEXT)) + (length > MOST_TEXT ? "..." : "");
        boolean builtin = root != null && source.isInternal() && source.getPath() == null && length == 0;
        return new GuestPlace(
                describe(source),
                name,
                root != null && builtin ? name(root, true) : "",
                section.getStartLine(),
                section.getStartColumn(),
                section.getEndLine(),
                section.getCharIndex(),
                section.getCharLength(),
                text,
                GuestSource.looseFingerprintOf(lineAround(all, start)));
    }

    private GuestSource describe(Source source) {
        GuestSource known = sources.get(source);
        if (known == null) {
            String path = SourceNames.path(source.getPath());
            String language = Objects.requireNonNullElse(source.getLanguage(), "");
            known = source.hasCharacters()
                    ? GuestSource.of(nameOf(source), path, language, source.getCharacters())
                    : new GuestSource(nameOf(source), path, language, "", "");
            sources.put(source, known);
        }
        return known;
    }

    /** Reaches equally far however the line is spaced. */
    private static CharSequence lineAround(CharSequence all, int index) {
        int start = index;
        for (int seen = 0; start > 0 && seen < MOST_OF_LINE && !endsLine(all.charAt(start - 1)); start--) {
            seen += Character.isWhitespace(all.charAt(start - 1)) ? 0 : 1;
        }
        int end = index;
        for (int seen = 0; end < all.length() && seen < MOST_OF_LINE && !endsLine(all.charAt(end)); end++) {
            seen += Character.isWhitespace(all.charAt(end)) ? 0 : 1;
        }
        return all.subSequence(start, end);
    }

    private static boolean endsLine(char c) {
        return c == '\n' || c == '\r';
    }

    private static int bciOf(Node operation) {
        synchronized (Scopes.LOCK) {
            return ProbedNode.bciOf(operation);
        }
    }

    private @Nullable SourceSection sectionOf(Node node, int bci, boolean load) {
        try {
            return !begin(node, false)
                    ? null
                    : bci < 0 ? node.getSourceSection() : BytecodeSections.at(node, bci, load);
        } catch (Throwable anything) {
            return null;
        } finally {
            asked = null;
        }
    }

    private String name(RootNode root, boolean qualified) {
        try {
            return begin(root, true)
                    ? Objects.requireNonNullElse(qualified ? root.getQualifiedName() : root.getName(), "")
                    : "";
        } catch (Throwable anything) {
            return "";
        } finally {
            asked = null;
        }
    }

    private boolean isBuiltin(RootNode root, @Nullable Source source) {
        try {
            // A root that is written in bytecode is the guest's, with or without source information.
            return source != null
                    || (begin(root, true) && !BytecodeSections.isBytecodeRoot(root) && root.getLanguageInfo() != null)
                    || (begin(root, true) && root.isInternal());
        } catch (Throwable anything) {
            return false;
        } finally {
            asked = null;
        }
    }

    private boolean begin(Node node, boolean ofName) {
        Question question = new Question(node, ofName);
        asked = question;
        return !Locator.isKnownToHang(question);
    }
}
