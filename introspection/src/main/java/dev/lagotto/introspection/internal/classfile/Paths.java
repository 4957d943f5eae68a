package dev.lagotto.introspection.internal.classfile;

/** What one pass over a method's code shows of the ways to each position. */
final class Paths {
    final boolean[] isTarget;
    final int[] depths;

    Paths(Code code) {
        isTarget = new boolean[code.size + 1];
        depths = new int[code.size];
        for (Code.Handler handler : code.handlers()) {
            leadTo(code.positionAt(handler.target()), 1);
        }
        // Code that only a later jump reaches is the body of a loop, so it has the depth of the jump over it.
        for (int position = 0, depth = 0; position < code.size; position++) {
            if (!isTarget[position]) {
                depths[position] = depth;
            }
            depth = depths[position] - code.slotsTaken(position) + code.slotsGiven(position);
            for (int target : code.jumps(position)) {
                leadTo(target, depth);
            }
        }
    }

    private void leadTo(int target, int depth) {
        isTarget[target] = true;
        depths[target] = depth;
    }
}
