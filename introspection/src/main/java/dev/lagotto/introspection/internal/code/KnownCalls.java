package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.code.Expression.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;

/** The library and helper methods through which generated code reaches its state. */
final class KnownCalls {
    private static final String TRUFFLE = "com/oracle/truffle/api/";

    private KnownCalls() {}

    static @Nullable Symbol result(Symbols symbols, MethodInsnNode call, List<? extends Symbol> operands) {
        if (operands.isEmpty()) {
            return null;
        }
        Symbol first = operands.get(0);
        Expression last = operands.get(operands.size() - 1).expression;
        String name = call.name;
        String returned = call.desc.substring(call.desc.indexOf(')') + 1);
        if (call.owner.startsWith(TRUFFLE + "dsl/InlineSupport$") && name.startsWith("get")) {
            return symbols.make(Step.INLINED_FIELD, first, 0, "", "", returned);
        }
        if (call.owner.equals(TRUFFLE + "utilities/TruffleWeakReference") && name.equals("get")) {
            return symbols.step(Step.REFERENT, first, 0);
        }
        if (call.owner.equals(TRUFFLE + "Assumption") && name.equals("isValidAssumption")) {
            return symbols.step(Step.VALID, first, 0);
        }
        if (call.owner.equals(TRUFFLE + "library/LibraryFactory") && name.equals("getUncached")) {
            return symbols.step(Step.UNCACHED_LIBRARY, null, 0);
        }
        if (call.owner.equals(TRUFFLE + "bytecode/BytecodeDSLAccess")
                || call.owner.equals(TRUFFLE + "memory/ByteArraySupport")) {
            boolean word = name.startsWith("getShort") && last.step == Step.OFFSET;
            return word ? symbols.step(Step.INSTRUCTION_WORD, null, last.number) : null;
        }
        if (name.equals("getParent") && last.step == Step.SELF) {
            return symbols.step(Step.PARENT, null, 0);
        }
        if (call.owner.equals("java/lang/Short") && name.equals("toUnsignedInt")) {
            return first;
        }
        if (name.startsWith("specializeImplicit") && returned.equals("I")) {
            return symbols.make(Step.SOURCE_TYPE, first, 0, call.owner, name, "");
        }
        if (name.startsWith("asImplicit") && first.expression.step == Step.SOURCE_TYPE) {
            return symbols.make(Step.CAST, first, 0, call.owner, name, returned);
        }
        if (name.startsWith("decode") && call.desc.startsWith("(I)L") && last.step == Step.MINUS) {
            return symbols.make(Step.ENUM, first, 0, "", "", returned);
        }
        return null;
    }
}
