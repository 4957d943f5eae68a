package dev.lagotto.assertions.internal.node;

import dev.lagotto.assertions.internal.Records;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.recorder.NodeRecord;
import dev.lagotto.recorder.data.NodeEvent;
import dev.lagotto.recorder.data.NodeEvent.Kind;

/** Whether a specialization was active when it was replaced. State shows only that it is shut out now. */
enum Past {
    WAS_ACTIVE,
    WAS_NOT_ACTIVE,
    /** No recording saw the replacement. */
    UNKNOWN;

    static Past of(NodeSnapshot node, SpecializationState specialization) {
        NodeRecord record = Records.find(node);
        if (record != null && has(record, Kind.REPLACED, specialization.name())) {
            return WAS_ACTIVE;
        } else if (specialization.replacedBy().isEmpty()) {
            return WAS_NOT_ACTIVE;
        } else if (record == null
                || has(record, Kind.OMITTED, "")
                || (specialization.isRewritten() && !has(record, Kind.ACTIVATED, specialization.name()))) {
            return UNKNOWN;
        }
        for (String replacer : specialization.replacedBy()) {
            if (!has(record, Kind.ACTIVATED, replacer)) {
                return UNKNOWN;
            }
        }
        return WAS_NOT_ACTIVE;
    }

    private static boolean has(NodeRecord record, Kind kind, String specialization) {
        for (NodeEvent event : record.history()) {
            if (event.kind() == kind && event.specialization().equals(specialization)) {
                return true;
            }
        }
        return false;
    }
}
