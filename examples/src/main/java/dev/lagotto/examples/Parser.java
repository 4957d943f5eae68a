package dev.lagotto.examples;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.source.Source;
import dev.lagotto.examples.nodes.Expression;
import dev.lagotto.examples.tree.Block;
import dev.lagotto.examples.tree.Constant;
import dev.lagotto.examples.tree.FunctionRoot;
import dev.lagotto.examples.tree.If;
import dev.lagotto.examples.tree.While;
import dev.lagotto.examples.tree.WriteVariable;
import dev.lagotto.examples.values.PupFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Parses the statements of a program, and leaves expressions to {@link ExpressionParser}.
 *
 * <pre>
 * statement = "fun" name "(" names ")" block
 *           | "if" expression block ["else" block]
 *           | "while" expression block
 *           | "let" name "=" expression
 *           | expression
 * block     = "{" {statement [";"]} "}"
 * </pre>
 *
 * A block gives the value of its last statement. {@code let} declares a variable or gives it a new value. A function
 * sees its own variables, itself, the builtins, and the functions above it or in an earlier program.
 */
final class Parser {
    private final TruffleLanguage<?> language;
    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final Scope scope;

    Parser(TruffleLanguage<?> language, Map<String, PupFunction> functions, Source source) {
        this.scope = new Scope(functions);
        this.language = language;
        this.tokens = new Tokens(source);
        this.expressions = new ExpressionParser(tokens, scope);
    }

    CallTarget program() {
        int start = tokens.position();
        Expression body = statementsUntil("");
        return new FunctionRoot(language, "main", 0, scope.variableCount(), body, tokens.since(start)).getCallTarget();
    }

    private Expression block() {
        tokens.expect("{");
        return statementsUntil("}");
    }

    private Expression statementsUntil(String end) {
        List<Expression> statements = new ArrayList<>();
        while (!tokens.accept(end)) {
            int start = tokens.position();
            statements.add(statement(start).at(tokens.since(start)));
            tokens.accept(";");
        }
        return new Block(statements);
    }

    private Expression statement(int start) {
        if (tokens.accept("fun")) {
            return function(start);
        }
        if (tokens.accept("if")) {
            return new If(expressions.expression(), block(), tokens.accept("else") ? block() : new Block(List.of()));
        }
        if (tokens.accept("while")) {
            return new While(expressions.expression(), block());
        }
        if (tokens.accept("let")) {
            String name = tokens.name();
            tokens.expect("=");
            Expression value = expressions.expression();
            return new WriteVariable(scope.declareVariable(name), value);
        }
        return expressions.expression();
    }

    private Expression function(int start) {
        String name = tokens.name();
        PupFunction function = scope.enterFunction(name);
        tokens.expect("(");
        expressions.commaSeparated(")", () -> scope.declareVariable(tokens.name()));
        int arity = scope.variableCount();
        Expression body = block();
        function.define(new FunctionRoot(language, name, arity, scope.variableCount(), body, tokens.since(start)));
        scope.leaveFunction();
        return new Constant(function);
    }
}
