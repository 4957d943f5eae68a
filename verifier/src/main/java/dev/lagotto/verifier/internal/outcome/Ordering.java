package dev.lagotto.verifier.internal.outcome;

import dev.lagotto.verifier.internal.outcome.Content.Composite;
import dev.lagotto.verifier.internal.outcome.Content.Numeric;
import dev.lagotto.verifier.internal.outcome.Content.Text;
import java.util.Comparator;
import java.util.List;

/** Puts the entries of a hash table in an order that depends on their content alone. */
final class Ordering {
    private Ordering() {}

    private record Keyed(long key, Content content) {}

    static List<Content> sorted(List<Content> contents) {
        return contents.stream()
                .map(content -> new Keyed(key(content), content))
                .sorted(Comparator.comparingLong(Keyed::key))
                .map(Keyed::content)
                .toList();
    }

    /** The first part decides, so that entries keep their places when their values differ. */
    private static long key(Content content) {
        if (content instanceof Composite entry && !entry.parts().isEmpty()) {
            return ((long) hash(entry.parts().get(0)) << Integer.SIZE) + Integer.toUnsignedLong(hash(entry));
        }
        return (long) hash(content) << Integer.SIZE;
    }

    private static int hash(Content content) {
        if (content instanceof Composite composite) {
            int hash = composite.type().hashCode();
            for (Content part : composite.parts()) {
                hash = hash * 31 + hash(part);
            }
            return hash;
        } else if (content instanceof Numeric number) {
            return Double.hashCode(number.value().doubleValue());
        }
        return content instanceof Text text
                ? text.value().hashCode()
                : content.toString().hashCode();
    }
}
