package dev.lagotto.introspection;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.ReportPolymorphism;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.code.CodeMap;
import dev.lagotto.introspection.internal.model.Declarations;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Where an annotation stands does not always say what the processor makes of it. */
@SuppressWarnings({"truffle", "unused"})
class PolymorphismReportTest {
    abstract static class TwoCases extends Node {
        abstract Object execute(Object value);

        @Specialization
        Object doInt(int value) {
            return value;
        }

        @Specialization
        Object doString(String value) {
            return value;
        }
    }

    @ReportPolymorphism
    abstract static class MarkedNode extends TwoCases {}

    @ReportPolymorphism.Exclude
    abstract static class Quiet extends TwoCases {}

    @ReportPolymorphism
    abstract static class UnderExcludeNode extends Quiet {}

    @ReportPolymorphism
    interface Marker {}

    abstract static class ByInterfaceNode extends TwoCases implements Marker {}

    @ReportPolymorphism
    abstract static class AllExcludedNode extends Node {
        abstract Object execute(Object value);

        @ReportPolymorphism.Exclude
        @Specialization
        Object doInt(int value) {
            return value;
        }

        @ReportPolymorphism.Exclude
        @Specialization
        Object doString(String value) {
            return value;
        }
    }

    abstract static class OnFallbackNode extends TwoCases {
        @ReportPolymorphism.Megamorphic
        @Fallback
        Object doOther(Object value) {
            return value;
        }
    }

    @ExportLibrary(InteropLibrary.class)
    static class InMessage implements TruffleObject {
        @ExportMessage
        boolean isExecutable() {
            return true;
        }

        @ExportMessage
        static class Execute {
            @Specialization(guards = "arguments.length == count", limit = "1")
            static Object doCached(InMessage receiver, Object[] arguments, @Cached("arguments.length") int count) {
                return 0;
            }

            @ReportPolymorphism.Megamorphic
            @Specialization(replaces = "doCached")
            static Object doGeneric(InMessage receiver, Object[] arguments) {
                return 1;
            }
        }
    }

    @Test
    void aClassReportsIfItsGeneratedCodeDoes() {
        String factory = "PolymorphismReportTestFactory$";
        Map<String, Boolean> expected = Map.of(
                factory + "MarkedNodeGen",
                true,
                factory + "UnderExcludeNodeGen",
                false,
                factory + "ByInterfaceNodeGen",
                false,
                factory + "AllExcludedNodeGen",
                false,
                factory + "OnFallbackNodeGen",
                false,
                "InMessageGen$InteropLibraryExports$Cached",
                true);
        Declarations known = Declarations.of(getClass().getClassLoader());
        expected.forEach((name, reports) -> assertThat(
                        CodeMap.of(known, known.find("dev/lagotto/introspection/" + name))
                                .reportsPolymorphism())
                .as(name)
                .isEqualTo(reports));
    }
}
