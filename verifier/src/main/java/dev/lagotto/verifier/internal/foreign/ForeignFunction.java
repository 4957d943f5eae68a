package dev.lagotto.verifier.internal.foreign;

import com.oracle.truffle.api.interop.TruffleObject;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A function that guest code can execute. */
public final class ForeignFunction implements TruffleObject {
    static {
        ForeignLibrary.register(ForeignFunction.class);
    }

    final Function<Object[], @Nullable Object> body;

    public ForeignFunction(Function<Object[], @Nullable Object> body) {
        this.body = body;
    }
}
