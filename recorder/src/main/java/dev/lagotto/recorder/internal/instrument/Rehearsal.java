package dev.lagotto.recorder.internal.instrument;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.host.Exercise;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.recorder.data.Arguments;
import dev.lagotto.recorder.data.Combination;
import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.recorder.data.NodeEvent;
import dev.lagotto.recorder.data.NodeId;
import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.Overflow;
import dev.lagotto.recorder.data.Run;
import dev.lagotto.recorder.data.SpecializationId;
import dev.lagotto.recorder.data.UncachedCaller;
import dev.lagotto.recorder.internal.scope.Headroom;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Initializes what the recorder will need, before a node first runs. That may be at the end of a stack, where an
 * initializer would overflow and break its class for good. Most of it runs on another core while the program starts.
 */
final class Rehearsal extends Thread {
    private static final String PREFIX = "dev.lagotto.recorder.";
    /** What runs before the stack is checked. */
    private static final String BEFORE_THE_CHECK =
            "internal.probe.Probe internal.probe.Search internal.probe.Table internal.probe.Directory internal.keys.Call"
                    + " internal.history.Hooks internal.scope.Claims internal.scope.Scopes internal.scope.ThreadState internal.scope.RunningTest internal.place.Locator";

    private static final String AFTER_THE_CHECK =
            "internal.probe.Cell internal.keys.Key internal.keys.CountedType internal.scope.ProbedNode internal.scope.Inlining"
                    + " internal.scope.Instance internal.scope.Share internal.history.Events internal.history.History internal.history.Transition"
                    + " internal.history.States internal.history.Sites internal.place.NodePlace internal.place.PlaceErrand internal.place.SiteErrand"
                    + " internal.place.BytecodeSections internal.tally.TypeTally internal.tally.SpecializationTally internal.tally.NodeSums"
                    + " data.Stats data.SiteData";

    /** A small class that each Truffle has. */
    private static final String SAMPLE =
            "com/oracle/truffle/api/interop/DefaultStringExportsGen$InteropLibraryExports$Cached";

    private Rehearsal() {
        super(null, null, "lagotto-rehearsal", 0, false);
        setDaemon(true);
    }

    static void begin() {
        Rehearsal rehearsal = new Rehearsal();
        Headroom.firstAwait(rehearsal);
        rehearsal.start();
        initialize(BEFORE_THE_CHECK);
    }

    @Override
    public void run() {
        try {
            rewriteSample();
            initialize(AFTER_THE_CHECK);
            linkRecords();
            // The first use of each class of another module loads it.
            Exercise.covers(null, false);
            Names.simple(Morphism.STALE.name());
        } catch (RuntimeException | LinkageError e) {
            // Whatever is wrong is reported when it matters: for a class of the program's.
            return;
        } finally {
            Headroom.firstAwait(null);
        }
    }

    private static void rewriteSample() {
        Declarations declarations = Declarations.of(Rehearsal.class.getClassLoader());
        GeneratedClass sample = declarations.find(SAMPLE);
        if (sample != null) {
            ClassFile file = declarations.file(SAMPLE);
            ClassRewriter.withProbes(file, file, declarations, sample, false);
        }
    }

    /** A record's {@code equals} and {@code hashCode} are linked at their first call, which takes milliseconds. */
    @SuppressWarnings("ModifiedButNotUsed")
    private static void linkRecords() {
        Set<Object> keys = new HashSet<>();
        for (int i = 0; i < 2; i++) {
            Arguments arguments = new Arguments(List.of(), false);
            GuestPlace place = GuestPlace.ofLine("", "", 0, "");
            keys.addAll(List.of(
                    new NodeEvent(NodeEvent.Kind.ACTIVATED, "", arguments, ""),
                    new Overflow("", 0, arguments),
                    new UncachedCaller("", place),
                    new Origin("", "", "", "", "", ""),
                    new Combination(List.of(), false),
                    new SpecializationId(new NodeId("", "", ""), ""),
                    new Run("", Run.Maker.CODE, false)));
        }
    }

    private static void initialize(String names) {
        for (String name : names.split(" ", -1)) {
            try {
                for (Class<?> nested : Class.forName(PREFIX + name).getNestMembers()) {
                    // Truffle's own classes are the program's to initialize.
                    Class.forName(nested.getName(), !Node.class.isAssignableFrom(nested), nested.getClassLoader());
                }
            } catch (ClassNotFoundException e) {
                throw new LinkageError("the recorder lacks its class " + name, e);
            }
        }
    }
}
