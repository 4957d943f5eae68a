package dev.lagotto.introspection.oracle;

import dev.lagotto.fixtures.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A seeded stream of arguments. A history draws on a few values, so that caches both hit and overflow. */
public final class Inputs {
    private final Random random;
    private final List<Key> keys = new ArrayList<>();
    private final List<Object> values = new ArrayList<>();

    public Inputs(long seed) {
        random = new Random(seed);
        int favouredKind = random.nextInt(4);
        for (int i = 3 + random.nextInt(10); i > 0; i--) {
            values.add(draw(random.nextBoolean() ? favouredKind : random.nextInt(10)));
        }
    }

    public Object next() {
        return values.get(random.nextInt(values.size()));
    }

    /** Now and then invalidates one of the keys. */
    public void age() {
        if (!keys.isEmpty() && random.nextInt(8) == 0) {
            keys.get(random.nextInt(keys.size())).invalidate();
        }
    }

    private Object draw(int kind) {
        return switch (kind) {
            case 0 -> random.nextInt(7) - 2;
            case 1 -> newKey();
            case 2 -> random.nextInt(74);
            case 3 -> List.of("", "a", "b", "c").get(random.nextInt(4));
            case 4 -> Integer.MAX_VALUE;
            case 5 -> random.nextInt(5) - 1L;
            case 6 -> random.nextInt(3) * 0.5;
            case 7 -> random.nextBoolean();
            case 8 -> (short) 1;
            default -> 0;
        };
    }

    private Key newKey() {
        keys.add(new Key("key" + keys.size()));
        return keys.get(keys.size() - 1);
    }
}
