package dev.lagotto.introspection.internal.code;

import org.objectweb.asm.tree.analysis.Value;

/** An expression as it sits in a local variable or on the stack. {@link Symbols} makes each once. */
final class Symbol implements Value {
    final int id;
    final Expression expression;
    private final int size;

    Symbol(int id, Expression expression, int size) {
        this.id = id;
        this.expression = expression;
        this.size = size;
    }

    @Override
    public int getSize() {
        return size;
    }
}
