package dev.lagotto.recorder.data;

/**
 * A place in a guest program where a node went polymorphic or megamorphic. An unknown name is empty.
 *
 * @param source the relative source name, as in {@link Location}
 * @param root the name of the guest root
 * @param line the first line, or 0 if unknown
 * @param text the start of the guest source of the node
 * @param megamorphic whether the node reached its generic case; if not, it was polymorphic at most
 */
public record Site(String source, String root, int line, String text, boolean megamorphic) {}
