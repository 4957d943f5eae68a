package dev.lagotto.examples.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.nodes.Node;
import org.jspecify.annotations.Nullable;

/** An error in a Pup program. */
public final class PupException extends AbstractTruffleException {
    private static final long serialVersionUID = 1L;

    @TruffleBoundary
    public PupException(String message, @Nullable Node location) {
        super(message, location);
    }
}
