package dev.lagotto.recorder.data;

import java.util.List;
import java.util.StringJoiner;

/**
 * How a specialization was called.
 *
 * @param types the binary names of the classes of its dynamic arguments; {@code null} stands for a null argument
 * @param uncached whether the uncached version of the node made the call
 */
public record Arguments(List<String> types, boolean uncached) {
    /** Copies the list. */
    public Arguments {
        types = List.copyOf(types);
    }

    /** Such as {@code <int String>}, {@code <no-args>} or {@code UNCACHED <int>}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ", uncached ? "UNCACHED <" : "<", ">");
        types.forEach(type -> text.add(NodeId.simple(type)));
        return (types.isEmpty() ? text.add("no-args") : text).toString();
    }
}
