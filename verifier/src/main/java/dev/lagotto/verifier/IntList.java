package dev.lagotto.verifier;

import java.util.Arrays;
import java.util.SplittableRandom;

/** A growing list of inputs or steps, without boxes. */
final class IntList {
    private int[] items = new int[8];
    private int size;

    void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size * 2);
        }
        items[size++] = item;
    }

    int size() {
        return size;
    }

    int get(int index) {
        return items[index];
    }

    int any(SplittableRandom random) {
        return items[random.nextInt(size)];
    }

    int[] toArray() {
        return Arrays.copyOf(items, size);
    }

    int[] shuffled(SplittableRandom random) {
        int[] shuffled = toArray();
        for (int i = size - 1; i > 0; i--) {
            int other = random.nextInt(i + 1);
            int item = shuffled[i];
            shuffled[i] = shuffled[other];
            shuffled[other] = item;
        }
        return shuffled;
    }
}
