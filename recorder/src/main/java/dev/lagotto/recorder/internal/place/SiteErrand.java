package dev.lagotto.recorder.internal.place;

import com.oracle.truffle.api.library.Library;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.recorder.internal.history.Sites;
import dev.lagotto.recorder.internal.keys.Call;
import dev.lagotto.recorder.internal.keys.Caller;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.probe.Table;
import dev.lagotto.recorder.internal.scope.Instance;
import dev.lagotto.recorder.internal.scope.ProbedNode;
import dev.lagotto.recorder.internal.scope.Scopes;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes in full where a site is, and which node it works for there. */
public final class SiteErrand implements Errand {
    private final Instance instance;
    private final Node holder;
    private final int bci;
    private final boolean inlined;
    private final boolean needsSource;

    /** With {@code needsSource}, a node that has no source section is no site after all. */
    public SiteErrand(Instance instance, ProbedNode subject, boolean needsSource) {
        this.instance = instance;
        this.holder = subject.holder;
        this.bci = subject.bci();
        this.inlined = subject.inlined != null;
        this.needsSource = needsSource;
    }

    @Override
    public Node node() {
        return holder;
    }

    @Override
    public void run(Questions language) {
        if (instance.place.site == null) {
            describe(instance, holder, bci, inlined, needsSource, language);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    static void describe(
            Instance instance, Node holder, int bci, boolean inlined, boolean needsSource, Questions language) {
        RootNode root = holder.getRootNode();
        Questions.Found found = language.section(holder, bci, true);
        if (needsSource && found.section() == null) {
            return;
        }
        GuestPlace place = language.describe(root, found.section());
        synchronized (Scopes.LOCK) {
            Node owner = place.line() > 0 && found.bearer() != root ? found.bearer() : outermostCounted(holder);
            String ownerName =
                    owner == null || (owner == holder && !inlined) ? "" : noteOwner(owner, place, root != null);
            settle(instance, NodePlace.ofSite(place, root != null, ownerName), place);
        }
    }

    /** Where no section tells, as in a builtin: the top of the chain of DSL nodes that cache one another. */
    private static @Nullable Node outermostCounted(Node node) {
        Node outermost = null;
        for (Node above = node; above != null; above = above.getParent()) {
            if (ownInstance(above) != null) {
                outermost = above;
            } else if (above != node
                    && !(above instanceof Library)
                    && !Declarations.mayBeGenerated(above.getClass().getName())) {
                break;
            }
        }
        return outermost;
    }

    private static String noteOwner(Node owner, GuestPlace place, boolean hasRoot) {
        Map.Entry<Long, Instance> own = ownInstance(owner);
        if (own == null) {
            return owner.getClass().getName();
        }
        CountedType type = Call.ofInstance(own.getKey()).specialization.type;
        Sites.noteOwner(own.getValue(), type);
        if (own.getValue().place.site == null) {
            settle(own.getValue(), NodePlace.ofSite(place, hasRoot, ""), place);
        }
        return type.id.className();
    }

    private static Map.@Nullable Entry<Long, Instance> ownInstance(Node node) {
        for (var held : Table.instances(node).entrySet()) {
            Caller caller = Call.ofInstance(held.getKey()).caller;
            if (caller == Caller.NODE || caller == Caller.OPERATION) {
                return held;
            }
        }
        return null;
    }

    private static void settle(Instance instance, NodePlace place, GuestPlace site) {
        instance.place = place;
        instance.charIndex = site.charIndex();
        instance.charLength = site.charLength();
    }
}
