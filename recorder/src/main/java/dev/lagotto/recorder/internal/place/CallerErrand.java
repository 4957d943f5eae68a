package dev.lagotto.recorder.internal.place;

import com.oracle.truffle.api.nodes.EncapsulatingNodeReference;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.recorder.data.UncachedCaller;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.scope.Scopes;
import dev.lagotto.recorder.internal.scope.Sink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names the caller of the uncached call that the thread which makes this errand is in. */
public final class CallerErrand implements Errand {
    private final CountedType type;
    private final List<Sink> sinks;
    private final Throwable stack = new Throwable();
    private final @Nullable Node encapsulating =
            EncapsulatingNodeReference.getCurrent().get();

    public CallerErrand(CountedType type, List<Sink> sinks) {
        this.type = type;
        this.sinks = sinks;
    }

    @Override
    public @Nullable Node node() {
        return encapsulating;
    }

    @Override
    public void run(Questions language) {
        GuestPlace place = encapsulating == null
                ? GuestPlace.UNKNOWN
                : language.describe(
                        encapsulating.getRootNode(),
                        language.section(encapsulating, -1, false).section());
        UncachedCaller caller = new UncachedCaller(method(), place);
        synchronized (Scopes.LOCK) {
            for (Sink sink : sinks) {
                sink.tally().calledUncached(type, caller);
            }
        }
    }

    /** The first frame that is not plumbing, nor a shortcut such as {@code executeUncached} in the class itself. */
    private String method() {
        for (StackTraceElement frame : stack.getStackTrace()) {
            String name = frame.getClassName();
            boolean plumbing = name.startsWith("dev.lagotto.recorder.internal.")
                    || name.startsWith("com.oracle.truffle.api.")
                    || name.startsWith("jdk.internal.reflect.")
                    || name.startsWith("java.lang.reflect.")
                    || Declarations.mayBeGenerated(name);
            if (!plumbing && !name.equals(type.id.className())) {
                return name + "." + frame.getMethodName() + "(" + frame.getFileName() + ":" + frame.getLineNumber()
                        + ")";
            }
        }
        return "";
    }
}
