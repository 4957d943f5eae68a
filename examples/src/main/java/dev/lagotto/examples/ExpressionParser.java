package dev.lagotto.examples;

import dev.lagotto.examples.nodes.AddNodeGen;
import dev.lagotto.examples.nodes.Expression;
import dev.lagotto.examples.nodes.LessThanNodeGen;
import dev.lagotto.examples.nodes.MultiplyNodeGen;
import dev.lagotto.examples.nodes.OperatorNode;
import dev.lagotto.examples.nodes.SubtractNodeGen;
import dev.lagotto.examples.tree.Binary;
import dev.lagotto.examples.tree.Call;
import dev.lagotto.examples.tree.Constant;
import dev.lagotto.examples.tree.Negation;
import dev.lagotto.examples.tree.NewObject;
import dev.lagotto.examples.tree.PropertyAccess;
import dev.lagotto.examples.values.Numbers;
import dev.lagotto.examples.values.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Parses expressions, and gives each its source section.
 *
 * <pre>
 * expression = sum ["&lt;" sum]
 * sum        = product {("+" | "-") product}
 * product    = unary {"*" unary}
 * unary      = "-" unary | primary {"." name | "(" expressions ")"}
 * primary    = number | string | name | "(" expression ")" | "{" (name ":" expression)s "}"
 * </pre>
 */
final class ExpressionParser {
    private final Tokens tokens;
    private final Scope scope;
    private final Map<List<String>, Shape> shapes = new HashMap<>();

    ExpressionParser(Tokens tokens, Scope scope) {
        this.tokens = tokens;
        this.scope = scope;
    }

    Expression expression() {
        int start = tokens.position();
        Expression left = sum();
        return tokens.accept("<") ? LessThanNodeGen.create(left, sum()).at(tokens.since(start)) : left;
    }

    <T> List<T> commaSeparated(String end, Supplier<T> element) {
        List<T> elements = new ArrayList<>();
        while (!tokens.accept(end)) {
            if (!elements.isEmpty()) {
                tokens.expect(",");
            }
            elements.add(element.get());
        }
        return elements;
    }

    private Expression sum() {
        int start = tokens.position();
        Expression left = product();
        while (tokens.peek().equals("+") || tokens.peek().equals("-")) {
            OperatorNode operator = tokens.next().equals("+") ? AddNodeGen.create() : SubtractNodeGen.create();
            left = new Binary(left, operator, product()).at(tokens.since(start));
        }
        return left;
    }

    private Expression product() {
        int start = tokens.position();
        Expression left = unary();
        while (tokens.accept("*")) {
            left = new Binary(left, MultiplyNodeGen.create(), unary()).at(tokens.since(start));
        }
        return left;
    }

    private Expression unary() {
        int start = tokens.position();
        if (tokens.accept("-")) {
            return new Negation(unary()).at(tokens.since(start));
        }
        Expression result = primary();
        while (true) {
            result.at(tokens.since(start));
            if (tokens.accept(".")) {
                result = new PropertyAccess(result, tokens.name());
            } else if (tokens.accept("(")) {
                result = new Call(result, commaSeparated(")", this::expression));
            } else {
                return result;
            }
        }
    }

    private Expression primary() {
        if (tokens.accept("(")) {
            Expression inner = expression();
            tokens.expect(")");
            return inner;
        }
        if (tokens.accept("{")) {
            return object();
        }
        String token = tokens.peek();
        Expression primary;
        if (token.matches("\\d{1,18}")) {
            primary = new Constant(Numbers.narrow(Long.parseLong(token)));
        } else if (token.length() > 1 && token.startsWith("\"")) {
            primary = new Constant(token.substring(1, token.length() - 1));
        } else {
            primary = scope.read(token);
        }
        if (primary == null) {
            throw tokens.expected("a value or a known name");
        }
        tokens.next();
        return primary;
    }

    private Expression object() {
        List<String> names = new ArrayList<>();
        List<Expression> values = commaSeparated("}", () -> {
            names.add(tokens.name());
            tokens.expect(":");
            return expression();
        });
        return new NewObject(shapes.computeIfAbsent(names, key -> new Shape(key.toArray(String[]::new))), values);
    }
}
