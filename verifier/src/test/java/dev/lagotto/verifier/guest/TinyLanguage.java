package dev.lagotto.verifier.guest;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A program is one literal. As in SimpleLanguage, functions are reached only through the bindings. */
@TruffleLanguage.Registration(id = "tiny", name = "Tiny")
public final class TinyLanguage extends TruffleLanguage<TinyLanguage.World> {
    static final ContextReference<World> WORLD = ContextReference.create(TinyLanguage.class);

    @Override
    protected World createContext(Env env) {
        return new World(this, env);
    }

    @Override
    protected Object getScope(World world) {
        return world;
    }

    @Override
    protected CallTarget parse(ParsingRequest request) {
        String text = request.getSource().getCharacters().toString();
        Object value;
        if (text.matches("-?\\d+")) {
            value = Integer.valueOf(text);
        } else if (text.matches("-?\\d+L")) {
            value = Long.valueOf(text.replace("L", ""));
        } else if (text.matches("-?\\d+\\.\\d+")) {
            value = Double.valueOf(text);
        } else if (text.matches("'.*'")) {
            value = text.replace("'", "");
        } else {
            throw new TinyError("no literal: " + text);
        }
        return RootNode.createConstantNode(value).getCallTarget();
    }

    @SuppressWarnings("serial")
    static final class TinyError extends AbstractTruffleException {
        TinyError(String message) {
            super(message);
        }
    }

    /** A mutable value that shows nothing of itself. */
    static final class Box implements TruffleObject {
        int content;
    }

    abstract static class Callable extends Node {
        abstract Object call(Object[] arguments);
    }

    abstract static class Builtin extends Callable {
        abstract Object execute(Object argument);

        @Override
        final Object call(Object[] arguments) {
            return execute(arguments.length == 0 ? 0 : arguments[0]);
        }
    }

    abstract static class Operator extends Callable {
        abstract Object execute(Object left, Object right);

        @Override
        final Object call(Object[] arguments) {
            return execute(arguments[0], arguments[1]);
        }
    }

    @ExportLibrary(InteropLibrary.class)
    static final class Function implements TruffleObject {
        private final CallTarget target;

        Function(TinyLanguage language, Callable builtin) {
            target = new RootNode(language) {
                @Child
                private Callable body = builtin;

                @Override
                public Object execute(VirtualFrame frame) {
                    return body.call(frame.getArguments());
                }
            }.getCallTarget();
        }

        @ExportMessage
        boolean isExecutable() {
            return true;
        }

        @ExportMessage
        Object execute(Object[] arguments) {
            return target.call(arguments);
        }
    }

    @ExportLibrary(InteropLibrary.class)
    static final class World implements TruffleObject {
        final Env env;
        final Map<String, Object> globals = new HashMap<>();
        boolean toggle;
        private final TinyLanguage language;
        private final Map<String, Function> functions = new HashMap<>();

        World(TinyLanguage language, Env env) {
            this.language = language;
            this.env = env;
        }

        @ExportMessage
        Object readMember(String name) {
            return functions.computeIfAbsent(
                    name, key -> new Function(language, Builtins.ALL.get(name).get()));
        }

        @ExportMessage
        boolean isMemberReadable(String name) {
            return Builtins.ALL.containsKey(name);
        }

        @ExportMessage
        Object getMembers(boolean internal) {
            return env.asGuestValue(List.copyOf(Builtins.ALL.keySet()));
        }

        @ExportMessage
        boolean hasMembers() {
            return true;
        }

        @ExportMessage
        boolean isScope() {
            return true;
        }

        @ExportMessage
        boolean hasLanguage() {
            return true;
        }

        @ExportMessage
        Class<TinyLanguage> getLanguage() {
            return TinyLanguage.class;
        }

        @ExportMessage
        String toDisplayString(boolean allowSideEffects) {
            return "world";
        }
    }
}
