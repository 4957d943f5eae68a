package dev.lagotto.recorder.data;

/**
 * What ran and where: the facts that a histogram can be grouped by. An unknown one is empty.
 *
 * @param nodeClass the binary name of the node class, or of the interpreter for an instruction
 * @param name the specialization or instruction
 * @param root the name of the guest root
 * @param source the relative source name, as in {@link Location}
 * @param thread the name of the thread
 * @param test the name of the test that the thread was running
 */
public record Origin(String nodeClass, String name, String root, String source, String thread, String test) {
    /** Stands for the root, source and thread of what a recording has added up past its limit. */
    public static final String OTHER = "(other)";

    /** Whether its root, source and thread are {@link #OTHER}. */
    public boolean isPooled() {
        return root.equals(OTHER) && source.equals(OTHER) && thread.equals(OTHER);
    }

    /** The node class without its package and outer classes. */
    public String simpleNodeClass() {
        return NodeId.simple(nodeClass);
    }
}
