package dev.lagotto.verifier;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.access.Mount;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** What all checks of one run share. */
final class Rig {
    private static final int LONGEST_CHAIN = 1000;

    final Settings settings;
    final Call call;
    final Inputs inputs;
    final Outcomes outcomes;
    final SplittableRandom random;
    final StateReader reader;
    final StateLearner learner = new StateLearner(this);
    final Suspects suspects = new Suspects(this);
    final Baseline baseline;

    long calls;

    /** Rises whenever keys of states are worked out in a new way. */
    int lessons;

    private final List<RootNode> roots = new ArrayList<>();
    private long entriesPassed;
    private @Nullable Node uncached;

    Rig(Settings settings, Inputs inputs) {
        this.settings = settings;
        this.inputs = inputs;
        call = Objects.requireNonNull(settings.call);
        reader = new StateReader(settings.subject);
        outcomes = new Outcomes(settings);
        random = new SplittableRandom(settings.seed);
        baseline = new Baseline(inputs.size(), Math.max(1, settings.contexts.size()));
        for (Object value : inputs.values()) {
            reader.known.share(value);
        }
    }

    Specimen fresh() {
        return new Specimen(this, 0);
    }

    Specimen after(int[] steps) {
        Specimen specimen = fresh();
        specimen.takeAll(steps);
        // A long way to a state is a long cache chain, which each call walks.
        entriesPassed += (long) steps.length * Math.min(steps.length, LONGEST_CHAIN) / 4;
        return specimen;
    }

    /** Reads the state into {@link #reader}, and returns its key. */
    long read(Specimen specimen) {
        reader.read(specimen.node());
        return reader.key;
    }

    /** Work done so far, in calls. A large node counts for more, so that a budget bounds time but needs no clock. */
    long work() {
        return calls + (reader.objectsRead + entriesPassed) / 8;
    }

    boolean isExpected(int step, int context, Object outcome) {
        return step >= 0 && outcomes.matches(baseline.expected(step, context), outcome);
    }

    Mount mountFresh(int context) {
        if (context == 0) {
            return mount(settings.subject.create(), 0);
        }
        return settings.inSecondContext(() -> mount(settings.subject.create(), 1));
    }

    Mount mount(Node node, int context) {
        while (roots.size() <= context) {
            roots.add(Mount.newRoot());
        }
        return Mount.of(roots.get(context), node);
    }

    String nodeName() {
        return UncachedVersion.declaredClass(settings.subject.executed(fresh().node()))
                .getSimpleName();
    }

    @Nullable
    Node findUncached() {
        if (uncached == null) {
            Subject subject = settings.subject;
            uncached =
                    subject.uncached != null ? subject.uncached : UncachedVersion.of(subject.executed(fresh().node()));
        }
        return uncached;
    }

    Node uncached() {
        Node found = findUncached();
        if (found == null) {
            throw new MisuseException("The node has no uncached version. Name one with withUncached(node).");
        }
        return found;
    }
}
