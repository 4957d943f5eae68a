package dev.lagotto.verifier.internal.input;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A growing list of inputs or steps, without boxes. */
public final class IntList {
    private int[] items = new int[8];
    private int size;

    public static IntList of(IntStream items) {
        IntList list = new IntList();
        items.forEachOrdered(list::add);
        return list;
    }

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size * 2);
        }
        items[size++] = item;
    }

    public void addAll(int[] more) {
        for (int item : more) {
            add(item);
        }
    }

    public void clear() {
        size = 0;
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return items[index];
    }

    public int any(SplittableRandom random) {
        return items[random.nextInt(size)];
    }

    public IntStream stream() {
        return Arrays.stream(items, 0, size);
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }

    public int[] shuffled(SplittableRandom random) {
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
