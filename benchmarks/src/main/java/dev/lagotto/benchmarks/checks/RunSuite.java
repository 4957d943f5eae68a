package dev.lagotto.benchmarks.checks;

import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs one side of {@link ExtensionComparison} on JUnit's launcher, and fails unless every test passes. */
public final class RunSuite {
    private RunSuite() {}

    public static void main(String[] args) {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        for (int i = 0; i < ExtensionComparison.CLASSES; i++) {
            request.selectors(DiscoverySelectors.selectClass(args[0] + i));
        }
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create().execute(request.build(), listener);
        long passed = listener.getSummary().getTestsSucceededCount();
        if (passed != ExtensionComparison.CLASSES * ExtensionComparison.METHODS
                || listener.getSummary().getTotalFailureCount() > 0) {
            throw new IllegalStateException(
                    passed + " tests passed",
                    listener.getSummary().getFailures().get(0).getException());
        }
    }
}
