package shop;

import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateCached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.ReportPolymorphism;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.NodeLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.utilities.TriState;
import dev.lagotto.report.sample.Nodes.Unary;
import java.util.concurrent.atomic.AtomicLongArray;

/** Nodes that the tests compile as a language's own build would, with and without the processor's options. */
@SuppressWarnings("truffle")
public final class Shop {
    public abstract static class PriceNode extends Unary {
        @Specialization
        static Object doAny(Object value, @Cached ToNumberNode toNumber) {
            return toNumber.execute(value);
        }
    }

    @GenerateUncached
    public abstract static class ToNumberNode extends Unary {
        @Specialization
        static int doInt(int value) {
            return value;
        }

        @Specialization
        static int doText(String value) {
            return value.length();
        }
    }

    public abstract static class StockNode extends Unary {
        static int shelves = 4;

        @Specialization(guards = "key == cachedKey", limit = "shelves")
        static int doCached(int key, @Cached("key") int cachedKey) {
            return cachedKey;
        }

        @Specialization
        static int doGeneric(int key) {
            return key;
        }
    }

    public abstract static class AisleNode extends Unary {
        static final int AISLES = 12;

        @Specialization(guards = "key == cachedKey", limit = "AISLES")
        static int doCached(int key, @Cached("key") int cachedKey) {
            return cachedKey;
        }

        @Specialization(replaces = "doCached")
        static int doGeneric(int key) {
            return key;
        }
    }

    @ReportPolymorphism.Exclude
    public abstract static class QuietNode extends Unary {
        @Specialization
        static int doInt(int value) {
            return value;
        }

        @Specialization
        static int doText(String value) {
            return 0;
        }
    }

    public abstract static class WideNode extends Unary {
        @Specialization
        static Object match(
                String value,
                @Cached ToNumberNode first,
                @Cached ToNumberNode second,
                @Cached PriceNode third,
                @Cached StockNode fourth) {
            return value;
        }

        @Specialization(guards = "value.length() == 0")
        static Object match(AtomicLongArray value) {
            return 0;
        }

        @Specialization
        static Object match(AtomicLongArray value, @Cached ToNumberNode first) {
            return 1;
        }
    }

    static final class Till {
        @GenerateInline
        @GenerateCached(false)
        abstract static class Inner extends Node {
            abstract Object execute(Node node, Object left, Object right);

            @Specialization
            static Object doIt(Node node, byte[] left, char right) {
                return right;
            }
        }
    }

    public abstract static class LabelNode extends Unary {
        @Specialization
        static Object doAny(Object value, @Bind("this") Node node, @Cached SortNode kind) {
            return kind.execute(node, value);
        }
    }

    @GenerateInline
    @GenerateCached(false)
    abstract static class SortNode extends Node {
        abstract Object execute(Node node, Object value);

        @Specialization
        static Object doInt(Node node, int value) {
            return value;
        }

        @Specialization
        static Object doText(String value) {
            return value;
        }
    }

    static final class Door {
        abstract static class Inner extends Node {
            abstract Object execute();

            @Specialization
            static Object doIt() {
                return 0;
            }
        }
    }

    @ExportLibrary(NodeLibrary.class)
    static final class Counter extends Node {
        @ExportMessage
        boolean hasScope(Frame frame) {
            return true;
        }

        @ExportMessage
        Object getScope(Frame frame, boolean onEnter) {
            return new Shelf();
        }
    }

    @ExportLibrary(InteropLibrary.class)
    static final class Tag implements TruffleObject {
        @ExportMessage
        static TriState isIdenticalOrUndefined(Tag receiver, Object other) {
            return TriState.valueOf(receiver == other);
        }

        @ExportMessage
        int identityHashCode() {
            return 0;
        }
    }

    @ExportLibrary(InteropLibrary.class)
    static final class Shelf implements TruffleObject {
        @ExportMessage
        void writeArrayElement(long index, Object value) {}

        @ExportMessage
        boolean hasArrayElements() {
            return true;
        }

        @ExportMessage
        long getArraySize() {
            return 0;
        }

        @ExportMessage
        Object readArrayElement(long index) {
            return 0;
        }

        @ExportMessage(name = "isArrayElementReadable")
        @ExportMessage(name = "isArrayElementModifiable")
        @ExportMessage(name = "isArrayElementInsertable")
        boolean has(long index) {
            return false;
        }
    }
}
