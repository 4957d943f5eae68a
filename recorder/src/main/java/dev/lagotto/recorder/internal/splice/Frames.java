package dev.lagotto.recorder.internal.splice;

import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.recorder.internal.splice.MethodPatch.Catch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.objectweb.asm.Type;

/** The frames of a patched method: its own, and those of added handlers. */
final class Frames {
    static final String ATTRIBUTE = "StackMapTable";

    /** The tag of a primitive is its place here. */
    private static final String PRIMITIVES = "-IFDJ";

    private static final int UNUSABLE = 0;

    private final MethodPatch patch;
    private final Code code;
    private final Constants constants;
    private final List<Frame> asRead;

    Frames(MethodPatch patch, Constants constants) {
        this.patch = patch;
        this.code = patch.code;
        this.constants = constants;
        int table = code.attribute(ATTRIBUTE);
        // A JVM that does not verify drops the frames of a loaded class.
        this.asRead = table == 0 ? List.of() : Frame.readAll(code.method.file, table);
    }

    List<Frame> own() {
        if (patch.keptLocals.isEmpty()) {
            return new ArrayList<>(asRead);
        }
        List<Frame> full = new ArrayList<>();
        List<Integer> locals = parameters();
        for (Frame frame : asRead) {
            frame.applyTo(locals);
            full.add(Frame.full(frame.offset, with(locals, patch.keptLocals), frame.stack));
        }
        return full;
    }

    /** The locals that the innermost of an instruction's own handlers expects suit the outer ones too. */
    Frame of(Catch added) {
        int innermost = code.handlersAround(added.position()).get(0).target();
        List<Integer> locals = parameters();
        for (int i = 0; i < asRead.size() && asRead.get(i).offset <= innermost; i++) {
            asRead.get(i).applyTo(locals);
        }
        return ofHandler(with(locals, added.locals()));
    }

    Frame ofLastHandler() {
        return ofHandler(with(List.of(), patch.keptLocals));
    }

    private Frame ofHandler(List<Integer> locals) {
        return Frame.full(0, locals, List.of(type("Ljava/lang/Throwable;")));
    }

    private List<Integer> parameters() {
        List<Integer> types = new ArrayList<>();
        if (!code.method.isStatic()) {
            types.add(type("L" + code.method.file.name + ";"));
        }
        for (String parameter : code.method.parameterTypes()) {
            types.add(type(parameter));
        }
        return types;
    }

    private List<Integer> with(List<Integer> own, List<String> added) {
        int unused = code.maxLocals();
        for (int type : own) {
            unused -= type == PRIMITIVES.indexOf('D') || type == PRIMITIVES.indexOf('J') ? 2 : 1;
        }
        List<Integer> locals = new ArrayList<>(own);
        locals.addAll(Collections.nCopies(unused, UNUSABLE));
        for (String local : added) {
            locals.add(type(local));
        }
        return locals;
    }

    private int type(String descriptor) {
        return descriptor.length() == 1
                ? Math.max(PRIMITIVES.indexOf(descriptor), PRIMITIVES.indexOf('I'))
                : Frame.OBJECT | constants.type(Type.getType(descriptor).getInternalName()) << 8;
    }
}
