package dev.lagotto.recorder.internal.scope;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.internal.probe.Cell;
import dev.lagotto.recorder.internal.tally.Attribution;
import dev.lagotto.recorder.internal.tally.RunTally;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Where the counts of one scope end up. They pass from cells to the shares of an instance, and from there into a tally
 * once the node has died. Guarded by {@link Scopes#LOCK}.
 */
public final class Sink {
    /** Those with a share for this sink. */
    List<Instance> instances = new ArrayList<>();
    /** Those that count for this sink and are not settled. */
    final Set<Lane> lanes = new LinkedHashSet<>();

    private RunTally tally = new RunTally();
    private boolean open = true;

    public boolean isOpen() {
        return open;
    }

    /** Holds dead nodes and events. */
    public RunTally tally() {
        return tally;
    }

    void settled(Lane lane) {
        lanes.remove(lane);
        tally.attribution.shelveOldTests();
    }

    /** Stops the counting, as far as other threads see that. */
    void retireLanes() {
        for (Lane lane : lanes) {
            lane.retire();
        }
    }

    /** Gives all counts of each instance that is not folded yet, and adds the unsettled ones to an attribution. */
    Map<Instance, Share> unfolded(Attribution unsettled) {
        Map<Instance, Share> counts = new LinkedHashMap<>();
        for (Instance instance : instances) {
            counts.put(instance, Objects.requireNonNull(Share.settled(instance, this)));
        }
        for (Lane lane : lanes) {
            for (Cell cell : lane.cells) {
                long count = cell.count;
                counts.put(cell.instance, Share.counting(cell, count, this, counts.get(cell.instance)));
                unsettled.executed(cell.key.specialization(), cell.instance.place, lane, count);
            }
        }
        return counts;
    }

    /** The live nodes that had no root when they were last placed, with their instances. */
    Map<Instance, Node> rootless() {
        Map<Instance, Node> rootless = new LinkedHashMap<>();
        for (Cell cell : cells()) {
            Node node = cell.instance.place.hasRoot ? null : cell.instance.get();
            if (node != null && node.getParent() != null) {
                rootless.put(cell.instance, node);
            }
        }
        return rootless;
    }

    /** The cells that are not settled. */
    List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (Lane lane : lanes) {
            cells.addAll(lane.cells);
        }
        return cells;
    }

    List<Instance> removeDead() {
        List<Instance> live = new ArrayList<>();
        List<Instance> dead = new ArrayList<>();
        for (Instance instance : instances) {
            (instance.refersTo(null) ? dead : live).add(instance);
        }
        instances = live;
        return dead;
    }

    void fold(List<Instance> dead) {
        for (Instance instance : dead) {
            tally.add(instance, Objects.requireNonNull(Share.settled(instance, this)));
        }
    }

    /** Lanes and shares go on naming a closed sink, so it lets go of all it has. */
    void close() {
        retireLanes();
        open = false;
        instances = List.of();
        lanes.clear();
        tally = new RunTally();
    }
}
