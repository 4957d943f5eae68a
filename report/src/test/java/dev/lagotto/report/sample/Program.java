package dev.lagotto.report.sample;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import dev.lagotto.report.sample.Nodes.Unary;
import dev.lagotto.report.sample.NodesFactory.BoxingNodeGen;
import dev.lagotto.report.sample.NodesFactory.FickleNodeGen;
import dev.lagotto.report.sample.NodesFactory.KindNodeGen;
import dev.lagotto.report.sample.NodesFactory.LookupNodeGen;
import dev.lagotto.report.sample.NodesFactory.TwiceNodeGen;

/** A guest function that holds one node, and the things that tests do with such functions. */
public final class Program extends RootNode {
    @Child
    private Unary node;

    private final String name;
    private final SourceSection section;

    public Program(Unary node, String name, SourceSection section) {
        super(null);
        this.node = node;
        this.name = name;
        this.section = section;
    }

    private Program(Unary node, String name, String file, int line, String text) {
        this(
                node,
                name,
                Source.newBuilder("sample", "\n".repeat(line - 1) + text, file)
                        .build()
                        .createSection(line));
    }

    public void run(Object... values) {
        for (Object value : values) {
            getCallTarget().call(value);
        }
    }

    public static void twice(Object... values) {
        new Program(TwiceNodeGen.create(), "double", "main.x", 1, "2 * n").run(values);
    }

    public static void kind(Object... values) {
        new Program(KindNodeGen.create(), "kind", "main.x", 2, "typeof v").run(values);
    }

    public static void lookUpKeys(int keys, String root, String file, int line, String text) {
        Program program = new Program(LookupNodeGen.create(), root, file, line, text);
        for (int key = 0; key < keys; key++) {
            program.run(key);
        }
    }

    public static void lookUpUncached() {
        LookupNodeGen.getUncached().execute(1);
    }

    public static void invalidateOften() {
        Program program = new Program(FickleNodeGen.create(), "fickle", "main.x", 4, "global");
        for (int i = 0; i < 30; i++) {
            Assumption assumption = Assumption.create();
            program.run(assumption);
            assumption.invalidate();
        }
    }

    public static void runUnboxed() {
        try {
            Nodes.BoxingNode node = BoxingNodeGen.create();
            node.executeInt("a");
            node.executeInt("b");
        } catch (com.oracle.truffle.api.nodes.UnexpectedResultException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return node.execute(frame.getArguments()[0]);
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public SourceSection getSourceSection() {
        return section;
    }
}
