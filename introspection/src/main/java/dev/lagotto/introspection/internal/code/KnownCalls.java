package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.introspection.internal.code.Expression.Step;
import java.util.List;

/** The library and helper methods through which generated code reaches its state. */
final class KnownCalls {
    private static final String TRUFFLE = "com/oracle/truffle/api/";

    private KnownCalls() {}

    static Expression result(Symbols symbols, Reference call, List<Expression> operands) {
        if (operands.isEmpty()) {
            return symbols.unknown;
        }
        Expression first = operands.get(0);
        Expression last = operands.get(operands.size() - 1);
        String name = call.name;
        if (call.owner.startsWith(TRUFFLE + "dsl/InlineSupport$") && name.startsWith("get")) {
            return symbols.make(Step.INLINED_FIELD, first, 0, "", "", returned(call));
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
            return word ? symbols.step(Step.INSTRUCTION_WORD, null, last.number) : symbols.unknown;
        }
        if (name.equals("getParent") && last.step == Step.SELF) {
            return symbols.step(Step.PARENT, null, 0);
        }
        if (call.owner.equals("java/lang/Short") && name.equals("toUnsignedInt")) {
            return first;
        }
        if (name.startsWith("specializeImplicit") && call.descriptor.endsWith(")I")) {
            return symbols.make(Step.SOURCE_TYPE, first, 0, call.owner, name, "");
        }
        if (name.startsWith("asImplicit") && first.step == Step.SOURCE_TYPE) {
            return symbols.make(Step.CAST, first, 0, call.owner, name, returned(call));
        }
        if (name.startsWith("decode") && call.descriptor.startsWith("(I)L") && last.step == Step.MINUS) {
            return symbols.make(Step.ENUM, first, 0, "", "", returned(call));
        }
        return symbols.unknown;
    }

    private static String returned(Reference call) {
        return call.descriptor.substring(call.descriptor.indexOf(')') + 1);
    }
}
