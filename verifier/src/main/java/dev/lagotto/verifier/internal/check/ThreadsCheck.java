package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.internal.explore.Race;
import dev.lagotto.verifier.internal.fault.SequenceFaults;
import dev.lagotto.verifier.internal.subject.Subject;
import java.util.List;

/** Threads can specialize one node at once. */
final class ThreadsCheck implements NodeCheck {
    @Override
    public Verdict judge(Evidence evidence) {
        if (evidence.failsAlone()) {
            return new Verdict.NotApplied("the node fails on one thread already");
        }
        Race race = new Race(evidence.node);
        if (evidence.node.subject.world() == Subject.World.RESETTABLE && !race.callsLeaveTheWorldAlone()) {
            return new Verdict.NotApplied(
                    "calls change the world, so their right outcomes depend on the threads' timing");
        }
        Race.Accident accident = race.run(evidence.exploration.budget());
        if (accident != null) {
            return Verdict.of(List.of(new SequenceFaults(evidence.node).ofRace(accident)));
        }
        return race.overlapped()
                ? new Verdict.Passed()
                : new Verdict.NotApplied("no two threads ever ran at the same time on this machine");
    }
}
