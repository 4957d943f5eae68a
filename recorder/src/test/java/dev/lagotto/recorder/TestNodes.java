package dev.lagotto.recorder;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.ReportPolymorphism;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.WitnessNode;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;

/** Shapes that matter to the recorder alone. */
@SuppressWarnings({"truffle", "unused"})
public final class TestNodes {
    private TestNodes() {}

    /** Its guard, its cache and its bound value all call a specialization method. */
    @ReportPolymorphism
    public abstract static class SelfCallingNode extends Node {
        public abstract Object execute(Object value);

        @Specialization
        static boolean isEmpty(String value) {
            return value.isEmpty();
        }

        @Specialization(guards = "!isEmpty(text(value))")
        static Object doInt(
                int value, @Bind("isEmpty(text(value))") boolean now, @Cached("isEmpty(text(value))") boolean first) {
            return value;
        }

        static String text(int value) {
            return Integer.toString(value);
        }
    }

    /** Has more arguments than a probe takes one by one. */
    public abstract static class WideNode extends Node {
        public abstract Object execute(Object a, long b, Object c, Object d, Object e, Object f, Object g, Object h);

        @Specialization
        Object doAll(Object a, long b, Object c, Object d, Object e, Object f, Object g, Object h) {
            return Arrays.asList(a, b, c, d, e, f, g, h);
        }
    }

    /** Has a specialization for each number of reference arguments that probes tell apart. */
    public abstract static class ArityNode extends Node {
        public abstract void execute(Object a, Object b, Object c, Object d, Object e);

        @Specialization
        void do0(int a, int b, int c, int d, int e) {}

        @Specialization
        void do1(Object a, int b, int c, int d, int e) {}

        @Specialization
        void do2(Object a, Object b, int c, int d, int e) {}

        @Specialization
        void do3(Object a, Object b, Object c, int d, int e) {}

        @Specialization
        void do4(Object a, Object b, Object c, Object d, int e) {}

        @Specialization
        void do5(Object a, Object b, Object c, Object d, Object e) {}
    }

    /** Casts its frame among the operands of the call. */
    public abstract static class CastingNode extends Node {
        public abstract void execute(Frame frame, Object value);

        @Specialization
        void doAny(VirtualFrame frame, Object value) {}
    }

    /** Throws what it is given. Only an ArithmeticException is a rewrite. */
    @ReportPolymorphism
    public abstract static class ThrowingNode extends Node {
        public abstract void execute(double unused, Object value);

        @Specialization(rewriteOn = ArithmeticException.class)
        static void doThrow(double unused, Runnable value) {
            value.run();
        }

        @Specialization
        static void doNothing(double unused, Object value) {}
    }

    public abstract static class LimitedNode extends Node {
        static final int NONE = 0;

        final int limit;

        LimitedNode(int limit) {
            this.limit = limit;
        }

        public abstract Object execute(Object value);

        @Specialization(guards = "value == cached", limit = "limit")
        static Object doCached(int value, @Cached("value") int cached) {
            return value;
        }

        @Specialization(guards = "value == cached", limit = "NONE")
        static Object doNoRoom(long value, @Cached("value") long cached) {
            return value;
        }

        @Specialization(replaces = "doCached")
        static Object doGeneric(Object value) {
            return value;
        }
    }

    /** Adds one at each level. It reads its state before it evaluates its child, which runs it again. */
    @NodeChild(type = Smaller.class)
    public abstract static class SumNode extends Node {
        public abstract int execute(VirtualFrame frame);

        @Specialization
        int doInt(int rest) {
            return rest + 1;
        }

        @Specialization
        int doText(String rest) {
            return 0;
        }
    }

    public static final class Smaller extends Node {
        int levels = 20;

        public Object execute(VirtualFrame frame) {
            return --levels == 0 ? 0 : ((SumNode) getParent()).execute(frame);
        }
    }

    public abstract static class AssumingNode extends Node {
        final Assumption stable = Assumption.create();

        public abstract Object execute(int value);

        @Specialization(assumptions = "stable")
        Object doFast(int value) {
            return value;
        }

        @Specialization(replaces = "doFast")
        Object doSlow(int value) {
            return value;
        }
    }

    /** Counts the messages that only a check of the contract of {@code readMember} sends. */
    @ExportLibrary(InteropLibrary.class)
    public static final class Checked implements TruffleObject {
        int checks;

        @ExportMessage
        boolean accepts() {
            checks++;
            return true;
        }

        @ExportMessage
        boolean hasMembers() {
            checks++;
            return true;
        }

        @ExportMessage
        Object getMembers(boolean internal) {
            return this;
        }

        @ExportMessage
        boolean isMemberReadable(String name) {
            checks++;
            KindNode.getUncached().execute(0.5);
            return name.equals("a");
        }

        @ExportMessage
        Object readMember(String name) throws UnknownIdentifierException {
            KindNode.getUncached().execute(name);
            if (!name.equals("a")) {
                throw UnknownIdentifierException.create(name);
            }
            return 1;
        }
    }

    /** Copies as a mocking library does. */
    public static <T extends Node> T copyFields(T from, T to) {
        for (Class<?> type = from.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    try {
                        field.set(to, field.get(from));
                    } catch (IllegalAccessException e) {
                        throw new IllegalStateException(e);
                    }
                }
            }
        }
        return to;
    }

    /** A root whose one node covers the whole of a source. */
    public static final class SourceRoot extends RootNode {
        private final Supplier<String> name;
        private final Supplier<SourceSection> section;

        @Child
        Node body;

        SourceRoot(Supplier<String> name, Supplier<SourceSection> section, Node body) {
            super(null);
            this.name = name;
            this.section = section;
            this.body = body;
            adoptChildren();
        }

        @Override
        public Object execute(VirtualFrame frame) {
            throw new UnsupportedOperationException();
        }

        @Override
        public String getName() {
            return name.get();
        }

        @Override
        public SourceSection getSourceSection() {
            return section.get();
        }
    }

    public static <T extends Node> T in(String root, String source, String text, T node) {
        SourceSection section = allOf(source, text);
        new SourceRoot(() -> root, () -> section, node);
        return node;
    }

    static SourceSection allOf(String source, String text) {
        return Source.newBuilder("test", text, source).build().createSection(0, text.length());
    }

    public static void run(WitnessNode node, Object... values) {
        for (Object value : values) {
            node.execute(value);
        }
    }

    /** Runs the task on that many threads at once, and waits for them. */
    public static void inParallel(int threads, Runnable task) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        CyclicBarrier start = new CyclicBarrier(threads);
        Callable<Object> each = () -> {
            start.await();
            task.run();
            return null;
        };
        for (Future<Object> done : pool.invokeAll(Collections.nCopies(threads, each))) {
            done.get();
        }
        pool.shutdown();
    }

    public static void onThread(String name, Runnable task) throws InterruptedException {
        Thread thread = new Thread(task, name);
        thread.start();
        thread.join();
    }
}
