package dev.lagotto.introspection.oracle;

import com.oracle.truffle.api.nodes.Node;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The "State Info" comments of generated source, in which the DSL processor names each bit. A state word that lives in
 * a Bytecode DSL instruction has none, so its bits come from the comments on the lines that set them.
 */
public final class StateInfo {
    private static final Pattern BIT =
            Pattern.compile(" *\\* +(\\d+): Specialization(Active|Excluded) \\{@link [\\w.$]+#([\\w$]+).*");
    private static final Pattern FIELD = Pattern.compile(".*\\b(?:int|StateField) (\\w*state_\\d+_);");
    private static final Pattern INSTRUCTION_WORD = Pattern.compile(".*\\$bci \\+ (\\d+) /\\* imm (state_\\d+) .*");
    private static final Pattern WRITE = Pattern.compile(
            " *(state_\\d+) = \\1 [|&] 0[bx](\\w+) /\\* (add|remove) Specialization(?:Active\\[[^(]*\\.(\\w+)\\(|Excluded).*");

    /** One bit of a specialization: its activation or, if {@code isRewrite}, its exclusion after {@code rewriteOn}. */
    public record Bit(String field, int mask, boolean isRewrite, String method) {
        public boolean isSetIn(Node node) throws ReflectiveOperationException {
            Field word = node.getClass().getDeclaredField(field);
            word.setAccessible(true);
            return (word.getInt(node) & mask) != 0;
        }
    }

    private final List<Bit> bits = new ArrayList<>();
    private final List<Matcher> commentsBeforeField = new ArrayList<>();
    private final Map<String, String> instructionOffsets = new HashMap<>();
    private String lastWritten;

    private StateInfo() {}

    /** The bits of a class that the processor generated under {@code sourceRoot}. */
    public static List<Bit> of(Class<?> generated, Path sourceRoot) throws IOException {
        Path file = sourceRoot.resolve(generated.getNestHost().getName().replace('.', '/') + ".java");
        String name = generated.getName().substring(generated.getPackageName().length() + 1);
        return parse(GeneratedSource.byClass(Files.readString(file)).get(name));
    }

    /** The bits that the lines of one class name. */
    public static List<Bit> parse(List<String> lines) {
        StateInfo parser = new StateInfo();
        lines.forEach(parser::read);
        return parser.bits;
    }

    public static String instructionWordAt(Object offset) {
        return "instruction+" + offset;
    }

    private void read(String line) {

        ifMatches(line, ": Specialization", BIT, commentsBeforeField::add);
        ifMatches(line, "_;", FIELD, this::readField);
        ifMatches(line, "imm state_", INSTRUCTION_WORD, word -> instructionOffsets.put(word.group(2), word.group(1)));
        ifMatches(line, " Specialization", WRITE, this::readWrite);
    }

    /** The hint spares most of a million lines the pattern. */
    private static void ifMatches(String line, String hint, Pattern pattern, Consumer<Matcher> action) {
        if (line.contains(hint)) {
            Optional.of(pattern.matcher(line)).filter(Matcher::matches).ifPresent(action);
        }
    }

    private void readField(Matcher field) {
        for (Matcher bit : commentsBeforeField) {
            bits.add(new Bit(
                    field.group(1),
                    1 << Integer.parseInt(bit.group(1)),
                    bit.group(2).equals("Excluded"),
                    bit.group(3)));
        }
        commentsBeforeField.clear();
    }

    /** An exclusion names no method, but follows the line that removes it. */
    private void readWrite(Matcher write) {
        boolean isRewrite = write.group(4) == null;
        lastWritten = isRewrite ? lastWritten : write.group(4);
        String offset = instructionOffsets.get(write.group(1));
        if (offset != null && write.group(3).equals("add")) {
            bits.add(new Bit(
                    instructionWordAt(offset), Integer.parseUnsignedInt(write.group(2), 2), isRewrite, lastWritten));
        }
    }
}
