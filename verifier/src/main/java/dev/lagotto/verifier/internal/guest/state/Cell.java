package dev.lagotto.verifier.internal.guest.state;

import com.oracle.truffle.api.nodes.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/** One object that holds state, with a copy of its content at one moment. */
final class Cell {
    final Object holder;
    final Layout layout;

    /** The holder itself, or the node through which it was reached. */
    final Node owner;

    private final Object content;

    Cell(Object holder, Layout layout, Node owner) {
        this.holder = holder;
        this.layout = layout;
        this.owner = owner;
        this.content = layout.copy(holder);
    }

    boolean hasChanged() {
        return layout.differs(holder, content);
    }

    void restore() {
        layout.restore(holder, content);
    }

    /** Adds this cell and one for each new object below it, parents first. Trees can be deep, so it does not recurse. */
    void collect(Predicate<Object> isNew, List<Cell> into) {
        Deque<Cell> pending = new ArrayDeque<>();
        pending.push(this);
        while (!pending.isEmpty()) {
            Cell cell = pending.pop();
            into.add(cell);
            cell.layout.forEachReference(cell.holder, value -> {
                Layout below = Layout.ofPart(value);
                if (below != null && isNew.test(value)) {
                    pending.push(new Cell(value, below, value instanceof Node node ? node : cell.owner));
                }
            });
        }
    }
}
