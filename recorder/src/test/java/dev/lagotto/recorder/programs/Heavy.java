package dev.lagotto.recorder.programs;

import dev.lagotto.fixtures.Basics.OnlyIntNode;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.Recording;

/** Runs so many nodes so many times each, and prints the instances and executions that a recording saw. */
public final class Heavy {
    private Heavy() {}

    public static void main(String[] args) {
        long nodes = Long.parseLong(args[0]);
        long executions = Long.parseLong(args[1]);
        try (Recording recording = Recording.ofAgent().orElseGet(Recording::start)) {
            for (long i = 0; i < nodes; i++) {
                OnlyIntNode node = OnlyIntNode.create();
                for (long done = 0; done < executions; done++) {
                    node.execute(1);
                }
            }
            Histogram histogram = recording.histogram();
            System.out.println(histogram.instances(OnlyIntNode.class, "doInt") + " "
                    + histogram.executions(OnlyIntNode.class, "doInt"));
        }
    }
}
