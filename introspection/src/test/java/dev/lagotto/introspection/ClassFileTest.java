package dev.lagotto.introspection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Encoding;
import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.classfile.Reference;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Lagotto's reading of code beside ASM's, on packages of the JDK that use nearly every instruction. */
class ClassFileTest {
    @ParameterizedTest
    @ValueSource(strings = {"java/math", "java/text", "java/util/concurrent"})
    void readsEachInstructionAsAsmDoes(String name) throws IOException {
        Path folder = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base", name);
        try (Stream<Path> files = Files.list(folder).filter(Files::isRegularFile)) {
            List<Path> all = files.toList();
            assertThat(all).isNotEmpty();
            for (Path file : all) {
                compare(Files.readAllBytes(file));
            }
        }
    }

    private static void compare(byte[] bytes) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES | ClassReader.SKIP_DEBUG);
        ClassFile file = new ClassFile(bytes);
        for (MethodNode expected : type.methods) {
            Member method = file.method(expected.name, expected.desc);
            assertThat(method.hasCode()).isEqualTo(expected.instructions.size() > 0);
            if (method.hasCode()) {
                Code code = method.code();
                assertThat(IntStream.range(0, code.size)
                                .mapToObj(at -> describe(code, at))
                                .toList())
                        .as("%s.%s", type.name, expected.name)
                        .isEqualTo(describe(expected));
                assertThat(IntStream.range(0, code.size).map(code::stackDepth).max())
                        .as("the stack of %s.%s", type.name, expected.name)
                        .hasValue(expected.maxStack);
            }
        }
    }

    private static List<Object> describe(Code code, int at) {
        int opcode = code.opcode(at);
        Reference member = opcode >= Opcodes.GETSTATIC && opcode <= Opcodes.INVOKEINTERFACE ? code.reference(at) : null;
        return Arrays.asList(
                opcode == Encoding.LDC2_W ? Opcodes.LDC : opcode,
                code.isTarget(at) ? code.stackDepth(at) : null,
                code.local(at),
                code.intPushed(at),
                member == null ? null : member.owner + member.name + member.descriptor,
                IntStream.of(code.jumps(at)).boxed().toList());
    }

    private static List<List<Object>> describe(MethodNode method) {
        List<AbstractInsnNode> code = Stream.of(method.instructions.toArray())
                .filter(each -> each.getOpcode() >= 0)
                .toList();
        Set<AbstractInsnNode> reached = Stream.concat(
                        code.stream().flatMap(each -> targets(each).stream()),
                        method.tryCatchBlocks.stream().map(block -> block.handler))
                .map(ClassFileTest::after)
                .collect(Collectors.toSet());
        return code.stream()
                .map(each -> Arrays.asList(
                        each.getOpcode(),
                        reached.contains(each) ? slots(((FrameNode) each.getPrevious()).stack) : null,
                        each instanceof VarInsnNode access
                                ? access.var
                                : each instanceof IincInsnNode add ? add.var : -1,
                        pushed(each),
                        member(each),
                        targets(each).stream()
                                .map(label -> code.indexOf(after(label)))
                                .toList()))
                .toList();
    }

    private static Integer slots(List<Object> types) {
        return types.stream()
                .mapToInt(type -> type == Opcodes.LONG || type == Opcodes.DOUBLE ? 2 : 1)
                .sum();
    }

    private static Integer pushed(AbstractInsnNode each) {
        if (each instanceof LdcInsnNode load && (load.cst instanceof Integer || load.cst instanceof Long)) {
            return ((Number) load.cst).intValue();
        } else if (each instanceof IntInsnNode push && push.getOpcode() != Opcodes.NEWARRAY) {
            return push.operand;
        }
        int small = each.getOpcode() - Opcodes.ICONST_0;
        return small >= -1 && small <= 5 ? small : null;
    }

    private static String member(AbstractInsnNode each) {
        if (each instanceof MethodInsnNode call) {
            return call.owner + call.name + call.desc;
        }
        return each instanceof FieldInsnNode field ? field.owner + field.name + field.desc : null;
    }

    private static List<LabelNode> targets(AbstractInsnNode each) {
        List<LabelNode> targets = new ArrayList<>();
        if (each instanceof JumpInsnNode jump) {
            targets.add(jump.label);
        } else if (each instanceof TableSwitchInsnNode table) {
            targets.add(table.dflt);
            targets.addAll(table.labels);
        } else if (each instanceof LookupSwitchInsnNode lookup) {
            targets.add(lookup.dflt);
            targets.addAll(lookup.labels);
        }
        return targets;
    }

    private static AbstractInsnNode after(AbstractInsnNode mark) {
        return mark.getOpcode() >= 0 ? mark : after(mark.getNext());
    }
}
