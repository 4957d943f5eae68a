package dev.lagotto.verifier.internal.outcome;

import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.verifier.internal.input.JavaText;
import dev.lagotto.verifier.internal.outcome.Content.Composite;
import dev.lagotto.verifier.internal.outcome.Content.Constant;
import dev.lagotto.verifier.internal.outcome.Content.Masked;
import dev.lagotto.verifier.internal.outcome.Content.Numeric;
import dev.lagotto.verifier.internal.outcome.Content.Raw;
import dev.lagotto.verifier.internal.outcome.Content.Text;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Content on one short line. */
public final class ContentText {
    private static final int MOST_PARTS = 10;
    private static final int MOST_LEVELS = 3;
    private static final int MOST_CHARACTERS = 160;

    private ContentText() {}

    public static String of(Content content) {
        String text = of(content, 0);
        return text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS) + "..." : text;
    }

    private static String of(Content content, int level) {
        if (content instanceof Numeric number) {
            return JavaText.describe(number.value());
        } else if (content instanceof Text text) {
            return JavaText.describe(text.value());
        } else if (content instanceof Constant constant) {
            return JavaText.describe(constant.value());
        } else if (content instanceof Raw raw) {
            return JavaText.describe(raw.value());
        } else if (content instanceof Masked masked) {
            return JavaText.describe(masked.tokens().stream()
                    .map(token -> token.isEmpty() ? "*" : token)
                    .collect(Collectors.joining()));
        } else if (content instanceof Composite composite) {
            return composite(composite, level);
        }
        return "*";
    }

    private static String composite(Composite value, int level) {
        String type = value.type().equals(Parts.ARRAY) ? "" : Names.simple(value.type());
        if (value.parts().isEmpty()
                && !type.isEmpty()
                && !List.of("List", "Set", "Map").contains(type)) {
            return value.identity() instanceof Enum<?> constant ? JavaText.describe(constant) : type;
        }
        boolean named = !value.labels().isEmpty();
        StringJoiner text = new StringJoiner(", ", type + (named ? "{" : "["), named ? "}" : "]");
        int shown =
                level == MOST_LEVELS ? 0 : Math.min(MOST_PARTS, value.parts().size());
        for (int i = 0; i < shown; i++) {
            text.add((named ? value.labels().get(i) + ": " : "")
                    + of(value.parts().get(i), level + 1));
        }
        return (shown < value.parts().size() ? text.add("...") : text).toString();
    }
}
