package dev.lagotto.recorder.internal.splice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.introspection.internal.model.ClassFiles;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The JVM verifies each patched class, and then runs it beside the original. */
public class ClassPatchTest implements Opcodes {
    private static final String SAMPLE = Type.getInternalName(Sample.class);
    private static final String OWN = Type.getInternalName(ClassPatchTest.class);
    private static final Reference NOTE = new Reference(OWN, "note", "(I)V");
    private static final List<Integer> NOTES = new ArrayList<>();

    @Target(ElementType.TYPE_USE)
    @Retention(RetentionPolicy.RUNTIME)
    @interface Marked {}

    /** Both kinds of switch, a loop, nested handlers, wide locals, and a branch between {@code new} and its constructor. */
    public static final class Sample implements IntFunction<String> {
        @Override
        public String apply(int input) {
            return run(input, 2L, new double[] {0.5}, true);
        }

        private static String run(int input, long wide, double[] array, boolean flag) {
            @Marked StringBuilder text = new StringBuilder(input > 3 ? "high" : "low");
            for (long i = 0; i < wide; i++) {
                double scaled = input * array[0];
                switch (input) {
                    case 1, 2, 3 -> text.append(scaled);
                    case 4 -> text.append(flag);
                    default -> text.append(i);
                }
                try {
                    text.append(Math.floorDiv(6, input));
                    text.append(Math.floorDiv(6, input - 1));
                } catch (ArithmeticException e) {
                    text.append(" line ").append(new Throwable().getStackTrace()[0].getLineNumber());
                } finally {
                    text.append(';');
                }
            }
            return switch (input * 1000) {
                case 2000 -> "two " + text;
                case 7000 -> throw new IllegalStateException(text.toString());
                default -> text.toString();
            };
        }
    }

    public static void note(int value) {
        NOTES.add(value);
    }

    @Property(tries = 60, seed = "13")
    void codeThatIsInsertedAnywhereLeavesResultsAndLinesAsTheyWere(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        ClassFile file = sample();
        ClassPatch patch = new ClassPatch(file);
        for (Member method : file.methods) {
            for (int position = 0; position < method.code().size; position++) {
                for (int times = random.nextInt(6) - 2; times > 0; times--) {
                    int local = method.code().maxLocals() + random.nextInt(2) * 300;
                    patch.of(method)
                            .before(position)
                            .push(random.nextInt() >> random.nextInt(32))
                            .local(ISTORE, local);
                }
            }
        }
        assertThat(outcomes(load(patch))).isEqualTo(outcomes(new Sample()));
    }

    @Test
    void anAddedHandlerSeesItsOwnInstructionThrowAndPassesTheExceptionOn() throws Exception {
        ClassFile file = sample();
        ClassPatch patch = new ClassPatch(file);
        MethodPatch run = patch.of(run(file));
        int local = run.code.maxLocals();
        int call = IntStream.range(0, run.code.size)
                .filter(at -> run.code.isCall(at) && run.code.reference(at).name.equals("floorDiv"))
                .max()
                .orElseThrow();
        run.before(call).local(ILOAD, 0).push(100_000).op(IADD).local(ISTORE, local);
        run.catching(call, List.of("java/lang/ArithmeticException"), List.of("I"))
                .local(ILOAD, local)
                .call(NOTE)
                .op(ATHROW);

        assertThat(outcomes(load(patch))).isEqualTo(outcomes(new Sample()));
        assertThat(NOTES).containsExactly(100_001, 100_001);
    }

    @Test
    void aLocalFromTheEntryLastsUntilAnExceptionLeaves() throws Exception {
        ClassFile file = sample();
        ClassPatch patch = new ClassPatch(file);
        MethodPatch run = patch.of(run(file));
        run.entry.local(ILOAD, 0).local(ISTORE, run.code.maxLocals());
        run.catchingAll(List.of("I"))
                .local(ILOAD, run.code.maxLocals())
                .call(NOTE)
                .op(ATHROW);

        assertThat(outcomes(load(patch))).isEqualTo(outcomes(new Sample()));
        assertThat(NOTES).containsExactly(7);
    }

    @Test
    void theStackGrowsOnlyAsFarAsNeeded() {
        ClassFile file = sample();
        Code code = run(file).code();
        for (int slots : new int[] {1, code.maxStack() + 2}) {
            ClassPatch patch = new ClassPatch(file);
            IntStream.range(0, slots)
                    .forEach(i -> patch.of(code.method).before(0).push(0));
            IntStream.range(0, slots)
                    .forEach(i -> patch.of(code.method).before(0).op(POP));
            assertThat(run(new ClassFile(patch.toBytes())).code().maxStack())
                    .isEqualTo(Math.max(slots, code.maxStack()));
        }
    }

    @Test
    void aMethodThatWouldGrowTooLargeIsRefusedByName() {
        ClassFile file = sample();
        ClassPatch patch = new ClassPatch(file);
        IntStream.range(0, 70_000).forEach(i -> patch.of(run(file)).before(0).op(NOP));
        assertThatThrownBy(patch::toBytes)
                .isInstanceOf(UnrecognisedCodeException.class)
                .hasMessage("its method run is too large for probes");
    }

    @Test
    void aJumpThatWouldGrowTooLongIsRefusedByName() throws Exception {
        assertThat(outcomes(load(withLoopLongerBy(32_000)))).isEqualTo(outcomes(new Sample()));
        assertThatThrownBy(withLoopLongerBy(Short.MAX_VALUE)::toBytes)
                .isInstanceOf(UnrecognisedCodeException.class)
                .hasMessage("its method run is too large for probes");
    }

    /** The JDK's own classes may have no table of local variables. */
    @Property(tries = 20, seed = "13")
    void localVariablesMoveAsWithAsm(@ForAll long seed) {
        assertThat(run(sample()).code().attribute("LocalVariableTable")).isPositive();
        SameAsAsmTest.compare(sample().bytes, new Random(seed));
    }

    @Test
    void typeAnnotationsInCodeAreDroppedSinceTheirOffsetsWouldBeWrong() {
        ClassFile file = sample();
        ClassPatch patch = new ClassPatch(file);
        patch.of(run(file)).before(0).op(NOP);
        assertThat(run(file).code().attribute("RuntimeVisibleTypeAnnotations")).isPositive();
        assertThat(run(new ClassFile(patch.toBytes())).code().attribute("RuntimeVisibleTypeAnnotations"))
                .isZero();
    }

    private static ClassPatch withLoopLongerBy(int bytes) {
        ClassFile file = sample();
        ClassPatch patch = new ClassPatch(file);
        MethodPatch run = patch.of(run(file));
        int inLoop = IntStream.range(0, run.code.size)
                .filter(run.code::isSwitch)
                .findFirst()
                .orElseThrow();
        IntStream.range(0, bytes).forEach(i -> run.before(inLoop).op(NOP));
        return patch;
    }

    private static ClassFile sample() {
        return new ClassFile(
                ClassFiles.of(ClassPatchTest.class.getClassLoader()).read(SAMPLE));
    }

    private static Member run(ClassFile file) {
        return file.method("run", "(IJ[DZ)Ljava/lang/String;");
    }

    private static IntFunction<?> load(ClassPatch patch) throws ReflectiveOperationException {
        NOTES.clear();
        byte[] bytes = patch.toBytes();
        var loader = new ClassLoader(ClassPatchTest.class.getClassLoader()) {
            Class<?> define() {
                return defineClass(null, bytes, 0, bytes.length);
            }
        };
        return (IntFunction<?>) loader.define().getConstructor().newInstance();
    }

    private static List<Object> outcomes(IntFunction<?> sample) {
        List<Object> outcomes = new ArrayList<>();
        for (int input = 0; input < 9; input++) {
            try {
                outcomes.add(sample.apply(input));
            } catch (IllegalStateException e) {
                outcomes.add(e.getMessage() + " at " + e.getStackTrace()[0].getLineNumber());
            }
        }
        return outcomes;
    }
}
