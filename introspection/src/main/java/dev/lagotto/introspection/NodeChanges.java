package dev.lagotto.introspection;

import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.introspection.internal.text.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** What happened to a node between two snapshots. Lists hold names of specializations, in DSL order. */
public final class NodeChanges {
    private final Difference own;
    private final List<NodeChanges> nested;

    /** Whether state bits changed that nothing else here explains, such as that of a guard. */
    private final boolean otherBits;

    NodeChanges(Difference own, List<NodeChanges> nested, boolean otherBits) {
        this.own = own;
        this.nested = nested;
        this.otherBits = otherBits;
    }

    static NodeChanges between(NodeSnapshot before, NodeSnapshot after) {
        if (before == null || !NodeKey.of(before).equals(NodeKey.of(after))) {
            throw new MisuseException(
                    "the earlier snapshot is " + (before == null ? "null" : "of another node, " + before.name())
                            + "; compare this " + after.name() + " with a snapshot of itself");
        }
        List<Difference> all = new ArrayList<>();
        all.add(new Difference(before, after));
        List<NodeChanges> nested = new ArrayList<>();
        boolean bitsDiffer = false;
        for (int i = 0; i < all.size(); i++) {
            Difference next = all.get(i);
            all.addAll(next.ofCachedNodes());
            bitsDiffer |= !Arrays.equals(next.before.stateBits(), next.after.stateBits());
            if (i > 0 && !next.isEmpty()) {
                nested.add(new NodeChanges(next, List.of(), false));
            }
        }
        return new NodeChanges(
                all.get(0), nested, bitsDiffer && nested.isEmpty() && all.get(0).isEmpty());
    }

    /** {@return the earlier snapshot} */
    public NodeSnapshot before() {
        return own.before;
    }

    /** {@return the later snapshot} */
    public NodeSnapshot after() {
        return own.after;
    }

    /** {@return those that were not active and now are} */
    public List<String> activated() {
        return Collections.unmodifiableList(own.activated);
    }

    /** {@return those that were active and now are replaced} */
    public List<String> replaced() {
        return Collections.unmodifiableList(own.replaced);
    }

    /** {@return those whose {@code rewriteOn} exception was first thrown in between} */
    public List<String> rewritten() {
        return Collections.unmodifiableList(own.rewritten);
    }

    /** {@return those that were active and lost their last live entry, without being replaced or rewritten} */
    public List<String> deactivated() {
        return Collections.unmodifiableList(own.deactivated);
    }

    /** {@return how many live cache entries are new, by specialization; one that caches nothing has no entries} */
    public Map<String, Integer> entriesAdded() {
        return Collections.unmodifiableMap(own.added);
    }

    /** {@return how many cache entries are gone or no longer live, by specialization} */
    public Map<String, Integer> entriesRemoved() {
        return Collections.unmodifiableMap(own.removed);
    }

    /** {@return the changes of each cached node, at any depth, that is in both snapshots and changed} */
    public List<NodeChanges> nested() {
        return Collections.unmodifiableList(nested);
    }

    /** {@return whether nothing changed, in cached nodes, implicit casts and profiles either} */
    public boolean isEmpty() {
        return own.isEmpty() && nested.isEmpty() && !otherBits;
    }

    /** The changes on one line, such as {@code activated doGeneric; replaced doInt}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner("; ").setEmptyValue("no change");
        add(text, "activated ", own.activated);
        add(text, "replaced ", own.replaced);
        add(text, "rewrote ", own.rewritten);
        add(text, "deactivated ", own.deactivated);
        own.added.forEach((name, count) -> {
            if (count > 1 || !own.activated.contains(name)) {
                text.add("added " + Numbers.count(count, "entry") + " to " + name);
            }
        });
        own.removed.forEach((name, count) -> {
            if (after().specialization(name).isActive()) {
                text.add("removed " + Numbers.count(count, "entry") + " from " + name);
            }
        });
        own.others.forEach(text::add);
        if (otherBits) {
            text.add("changed a state bit but no live instance, as for a guard or an entry that died");
        }
        for (NodeChanges inner : nested) {
            text.add("in "
                    + Names.shortPath(
                            inner.after().path().substring(after().path().length() + 1)) + ": " + inner);
        }
        return text.toString();
    }

    private static void add(StringJoiner text, String verb, List<String> names) {
        if (!names.isEmpty()) {
            text.add(verb + String.join(", ", names));
        }
    }
}
