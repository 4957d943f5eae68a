package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.layout.Expression;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.lang.reflect.Field;
import java.util.List;

/** Reads nodes through their decoded layout. */
final class DecodedAccessor extends NodeAccessor {
    /** Generating an accessor takes about as long as this many reflective looks would save. */
    private static final int LOOKS_BEFORE_GENERATING = 256;

    private final Read[] words;
    private final int wordCount;

    /** The variants that have entries to read. */
    private final VariantReader[] caching;

    private final List<Field> fieldList;

    // Not synchronized: a race at worst generates the accessor twice, and either reader gives the same values.
    private Fields fields;
    private int looksLeft;

    private DecodedAccessor(Class<?> type, GeneratedClass generated, Linker linker, LinkedLayouts layouts) {
        super(type, generated.declaration(), layouts.specializations());
        wordCount = linker.words.size();
        boolean inInstruction = wordCount > 0 && linker.words.get(0).step == Expression.Step.INSTRUCTION_WORD;
        words = new Read[inInstruction ? 0 : wordCount];
        for (int i = 0; i < words.length; i++) {
            words[i] = linker.load(linker.words.get(i));
        }
        caching = layouts.cachingVariants();
        fieldList = List.copyOf(linker.fields);
        fields = new ReflectedFields(fieldList);
        looksLeft = fieldList.isEmpty() ? 0 : LOOKS_BEFORE_GENERATING;
    }

    static DecodedAccessor link(Class<?> type, GeneratedClass generated) {
        Linker linker = new Linker(type.getClassLoader());
        return new DecodedAccessor(type, generated, linker, new LinkedLayouts(linker, type, generated));
    }

    @Override
    public NodeState read(Node node, Node target) {
        Fields reader = reader();
        NodeState state = new NodeState(this, node, target, wordCount);
        for (int i = 0; i < words.length; i++) {
            state.setWord(i, words[i].bits(reader, state, null));
        }
        return withEntries(reader, state);
    }

    @Override
    NodeState read(Node node, int[] instructionWords) {
        if (instructionWords.length != wordCount) {
            throw NodeType.refusal(
                    node.getClass(),
                    new UnrecognisedCodeException(
                            "its instruction has " + instructionWords.length + " state words, not " + wordCount));
        }
        NodeState state = new NodeState(this, node, node, wordCount);
        for (int i = 0; i < wordCount; i++) {
            state.setWord(i, instructionWords[i]);
        }
        return withEntries(reader(), state);
    }

    @Override
    public boolean keepsStateInInstruction() {
        return words.length < wordCount;
    }

    private NodeState withEntries(Fields reader, NodeState state) {
        for (int i = caching.length - 1; i >= 0; i--) {
            VariantReader variant = caching[i];
            if (variant.isInstalled(state)) {
                state.firstEntry = variant.prependEntries(reader, state, state.firstEntry);
                state.nests |= variant.nests;
            }
        }
        return state;
    }

    private Fields reader() {
        if (looksLeft > 0 && --looksLeft <= 0) {
            fields = FieldsGenerator.generate(fieldList);
        }
        return fields;
    }
}
