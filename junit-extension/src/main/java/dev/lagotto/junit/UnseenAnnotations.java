package dev.lagotto.junit;

import org.junit.platform.commons.PreconditionViolationException;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.PostDiscoveryFilter;

/**
 * Stops a run in which one of Lagotto's annotations would be ignored, since it stands where it turns no extension on: in
 * a JUnit 4 test, say. It excludes no test. JUnit's launcher finds it as a service; it is not meant to be called.
 */
public final class UnseenAnnotations implements PostDiscoveryFilter {
    private static final FilterResult INCLUDED = FilterResult.included(null);

    /** The service loader calls this. */
    public UnseenAnnotations() {}

    @Override
    public FilterResult apply(TestDescriptor descriptor) {
        if (descriptor.getSource().orElse(null) instanceof ClassSource source) {
            try {
                TestClass.of(source.getJavaClass()).refuseUnseen(isJupiters(descriptor.getUniqueId()));
            } catch (LinkageError | PreconditionViolationException unloadable) {
                // That is for the class's own engine to report, or to live with.
            }
        }
        return INCLUDED;
    }

    private static boolean isJupiters(UniqueId id) {
        for (UniqueId.Segment segment : id.getSegments()) {
            if (segment.getType().equals("engine") && segment.getValue().equals("junit-jupiter")) {
                return true;
            }
        }
        return false;
    }
}
