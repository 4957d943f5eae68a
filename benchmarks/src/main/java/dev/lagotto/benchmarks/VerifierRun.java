package dev.lagotto.benchmarks;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.benchmarks.nodes.VerifiedAddNode;
import dev.lagotto.benchmarks.nodes.VerifiedAddNodeGen;
import dev.lagotto.verifier.NodeVerifier;

/** One side of {@link VerifierComparison}. Prints the nanoseconds from the start of main to its end. */
public final class VerifierRun {
    private VerifierRun() {}

    public static void main(String[] args) {
        long start = System.nanoTime();
        Object[] values = values(Integer.parseInt(args[1]));
        long skipped = 0;
        if (args[0].equals("verifier")) {
            System.out.println(NodeVerifier.forNode(VerifiedAddNodeGen::create)
                    .executing((node, a, b) -> node.execute(a, b))
                    .withValues(values)
                    .verify());
        } else {
            skipped = loop(values, Integer.parseInt(args[2]));
        }
        System.out.println(System.nanoTime() - start + skipped);
    }

    private static Object[] values(int count) {
        Object[] values = new Object[count];
        for (int i = 0; i < count; i++) {
            int n = i / 8;
            Object[] kinds = {
                n, -n - 1, Integer.MAX_VALUE - n, (long) n, Long.MAX_VALUE - n, n + 0.5, -1.0 * n, "s".repeat(n)
            };
            values[i] = kinds[i % kinds.length];
        }
        return values;
    }

    /** Returns the time that the inputs left out would take, at the speed of the warm second half. */
    private static long loop(Object[] values, int stride) {
        int n = values.length;
        Object[] expected = new Object[n * n];
        for (int i = 0; i < expected.length; i++) {
            expected[i] = fresh().execute(values[i / n], values[i % n]);
        }
        int rounds = expected.length / stride;
        long halfway = 0;
        for (int round = 0; round < rounds; round++) {
            halfway = round == rounds / 2 ? System.nanoTime() : halfway;
            int first = (int) ((long) round * 7919 % expected.length);
            for (int second = 0; second < expected.length; second++) {
                VerifiedAddNode node = fresh();
                node.execute(values[first / n], values[first % n]);
                if (!same(expected[second], node.execute(values[second / n], values[second % n]))) {
                    throw new AssertionError("input " + second + " after input " + first);
                }
            }
        }
        return (System.nanoTime() - halfway) * 2 * (stride - 1);
    }

    private static boolean same(Object expected, Object actual) {
        return expected.equals(actual)
                || (expected instanceof Number a && actual instanceof Number b && a.longValue() == b.longValue());
    }

    private static VerifiedAddNode fresh() {
        Root root = new Root();
        root.adoptChildren();
        return root.node;
    }

    private static final class Root extends RootNode {
        @Child
        VerifiedAddNode node = VerifiedAddNodeGen.create();

        Root() {
            super(null);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return node.execute(frame.getArguments()[0], frame.getArguments()[1]);
        }
    }
}
