package demo;

import java.util.List;
import org.junit.runner.Description;
import org.junit.runner.RunWith;
import org.junit.runner.notification.RunNotifier;
import org.junit.runners.ParentRunner;
import org.junit.runners.model.InitializationError;

/** Tests with no method behind them, as the script runners of Truffle languages make. */
@RunWith(ScriptsTest.Runner.class)
public class ScriptsTest {
    public static class Runner extends ParentRunner<String> {
        public Runner(Class<?> type) throws InitializationError {
            super(type);
        }

        @Override
        protected List<String> getChildren() {
            return List.of("add.x", "loop.x");
        }

        @Override
        protected Description describeChild(String script) {
            return Description.createTestDescription(ScriptsTest.class, script);
        }

        @Override
        protected void runChild(String script, RunNotifier notifier) {
            notifier.fireTestStarted(describeChild(script));
            TwiceNodeGen.create().execute(script);
            notifier.fireTestFinished(describeChild(script));
        }
    }
}
