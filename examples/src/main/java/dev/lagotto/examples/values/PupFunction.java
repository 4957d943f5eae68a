package dev.lagotto.examples.values;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.RootNode;

/** A function. It exists before its body does, so that the body can call it. */
@ExportLibrary(InteropLibrary.class)
public final class PupFunction implements TruffleObject {
    @CompilationFinal
    @SuppressWarnings("NullAway.Init") // Set by define, before the program runs.
    private RootCallTarget target;

    public PupFunction define(RootNode root) {
        target = root.getCallTarget();
        return this;
    }

    public CallTarget target() {
        return target;
    }

    @ExportMessage
    boolean isExecutable() {
        return true;
    }

    @ExportMessage
    Object execute(Object[] arguments) {
        return target.call(arguments);
    }

    @ExportMessage
    @TruffleBoundary
    String toDisplayString(boolean allowSideEffects) {
        return toString();
    }

    @Override
    public String toString() {
        return "fun " + target.getRootNode().getName();
    }
}
