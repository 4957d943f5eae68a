package dev.lagotto.recorder.programs;

import dev.lagotto.fixtures.Caches.InlineCacheNode;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.Rewrites.OverflowNode;
import dev.lagotto.fixtures.WitnessNode;
import java.util.List;

/** Takes fresh nodes through their whole lives while a stack overflow unwinds. They are the first nodes that run. */
public final class EndOfStack {
    private static final Object[] VALUES = {1, 2, 3, 4, Integer.MAX_VALUE, 1};

    private static WitnessNode node;
    private static int answers;

    private EndOfStack() {}

    public static void main(String[] args) {
        for (Class<? extends WitnessNode> type : List.of(InlineCacheNode.class, OverflowNode.class)) {
            node = Fixtures.create(type);
            answers = 0;
            dive();
            System.out.println(answers + " answers");
        }
    }

    @SuppressWarnings("InfiniteRecursion")
    private static void dive() {
        try {
            dive();
        } catch (StackOverflowError e) {
            for (; answers < VALUES.length; answers++) {
                node.execute(VALUES[answers]);
            }
        }
    }
}
