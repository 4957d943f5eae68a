package dev.lagotto.recorder.internal.splice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Member;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes the same insertions with a patch and with ASM, in classes of the JDK. Written out by ASM, both must be the same
 * bytes: jumps, switches, handlers, frames, lines and local variables.
 */
class SameAsAsmTest implements Opcodes {
    @ParameterizedTest
    @ValueSource(strings = {"java/math", "java/text", "java/util/concurrent"})
    void movesEachOffsetAsAsmDoes(String name) throws IOException {
        Random random = new Random(13);
        Path folder = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base", name);
        try (Stream<Path> files =
                Files.list(folder).filter(Files::isRegularFile).sorted()) {
            List<Path> all = files.toList();
            assertThat(all).isNotEmpty();
            for (Path file : all) {
                compare(Files.readAllBytes(file), random);
            }
        }
    }

    static void compare(byte[] bytes, Random random) {
        ClassFile file = new ClassFile(bytes);
        ClassPatch patch = new ClassPatch(file);
        ClassNode expected = read(bytes);
        for (MethodNode method : expected.methods) {
            insert(method, patch, file.method(method.name, method.desc), random);
        }
        byte[] patched = patch.toBytes();
        assertThat(write(read(patched == null ? bytes : patched))).as(file.name).isEqualTo(write(expected));
    }

    private static void insert(MethodNode expected, ClassPatch patch, Member method, Random random) {
        List<AbstractInsnNode> code = Stream.of(expected.instructions.toArray())
                .filter(each -> each.getOpcode() >= 0)
                .toList();
        for (int position = 0; position < code.size(); position++) {
            // ASM would take what is inserted there for the new of a frame. ClassPatchTest has the JVM check that.
            for (int times = code.get(position).getOpcode() == NEW ? 0 : random.nextInt(7) - 3; times > 0; times--) {
                expected.instructions.insertBefore(code.get(position), new InsnNode(NOP));
                patch.of(method).before(position).op(NOP);
            }
        }
    }

    /** Without the type annotations in code, which a patch drops. */
    private static ClassNode read(byte[] bytes) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
        type.methods.forEach(method -> method.visibleLocalVariableAnnotations = null);
        return type;
    }

    private static byte[] write(ClassNode type) {
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }
}
