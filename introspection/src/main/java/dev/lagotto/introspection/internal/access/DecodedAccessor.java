package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.code.Expression;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.lang.reflect.Field;
import java.util.List;

/** Reads nodes through their decoded layout. */
final class DecodedAccessor extends NodeAccessor {
    /** Generating a class costs about as much as it saves over this many looks. */
    private static final int LOOKS_BEFORE_GENERATING = 20_000;

    /** The variants that have entries to read. */
    final VariantReader[] caching;

    // Not synchronized: a race at worst generates the accessor twice, and either reader gives the same values.
    Fields fields;
    private int looksLeft;

    private final List<Field> fieldList;
    private final Read[] words;
    private final int instructionWords;

    // For a CompactState: the fields of its word and its chain, and the bit of that chain. Else -1.
    private final int wordField;
    private final int headField;
    private final int headMask;

    private DecodedAccessor(Class<?> type, GeneratedClass generated, Linker linker, LinkedLayouts layouts) {
        super(type, generated.declaration(), layouts.specializations());
        int count = linker.words.size();
        instructionWords = count > 0 && linker.words.get(0).step == Expression.Step.INSTRUCTION_WORD ? count : 0;
        words = new Read[count - instructionWords];
        for (int i = 0; i < words.length; i++) {
            words[i] = linker.load(linker.words.get(i));
        }
        caching = layouts.cachingVariants();
        boolean frozen = caching.length == 1 && caching[0].frozen;
        wordField = words.length == 1 && (frozen || caching.length == 0) ? words[0].nodeField() : -1;
        headField = frozen ? caching[0].headField() : -1;
        headMask = frozen ? caching[0].activeMask : 0;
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
        if (looksLeft > 0 && --looksLeft <= 0) {
            fields = FieldsGenerator.generate(fieldList);
        }
        Fields reader = fields;
        if (wordField < 0) {
            return readFully(reader, node, target);
        }
        int word = reader.getInt(wordField, node);
        Object head = (word & headMask) == 0 ? null : reader.get(headField, node);
        return new CompactState(this, node, word, head);
    }

    private NodeState readFully(Fields reader, Node node, Node target) {
        int[] bits = new int[words.length];
        FullState state = new FullState(this, node, target, bits);
        for (int i = 0; i < bits.length; i++) {
            bits[i] = words[i].bits(reader, state, null);
        }
        return state.readEntries(reader, caching);
    }

    @Override
    NodeState read(Node node, int[] bits) {
        if (bits.length != instructionWords) {
            String reason = "its instruction has " + bits.length + " state words, not " + instructionWords;
            throw NodeType.refusal(node.getClass(), new UnrecognisedCodeException(reason));
        }
        return new FullState(this, node, node, bits).readEntries(fields, caching);
    }

    @Override
    public boolean keepsStateInInstruction() {
        return instructionWords > 0;
    }
}
