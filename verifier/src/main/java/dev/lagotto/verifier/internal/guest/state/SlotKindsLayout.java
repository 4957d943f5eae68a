package dev.lagotto.verifier.internal.guest.state;

import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.FrameSlotKind;
import java.util.Arrays;

/** The kinds of a root's local variables, which specialize along with the nodes that write them. */
final class SlotKindsLayout extends Layout {
    static final Layout INSTANCE = new SlotKindsLayout();

    private SlotKindsLayout() {}

    @Override
    FrameSlotKind[] copy(Object holder) {
        FrameDescriptor frame = (FrameDescriptor) holder;
        FrameSlotKind[] kinds = new FrameSlotKind[frame.getNumberOfSlots()];
        Arrays.setAll(kinds, frame::getSlotKind);
        return kinds;
    }

    @Override
    boolean differs(Object holder, Object copy) {
        FrameSlotKind[] kinds = (FrameSlotKind[]) copy;
        for (int slot = 0; slot < kinds.length; slot++) {
            if (((FrameDescriptor) holder).getSlotKind(slot) != kinds[slot]) {
                return true;
            }
        }
        return false;
    }

    @Override
    void restore(Object holder, Object copy) {
        FrameSlotKind[] kinds = (FrameSlotKind[]) copy;
        for (int slot = 0; slot < kinds.length; slot++) {
            if (((FrameDescriptor) holder).getSlotKind(slot) != kinds[slot]) {
                ((FrameDescriptor) holder).setSlotKind(slot, kinds[slot]);
            }
        }
    }

    /** The nodes that write the slots tell the same. */
    @Override
    void describe(Object holder, Parts parts) {}
}
