package dev.lagotto.introspection.random;

import static dev.lagotto.fixtures.Fixtures.adopt;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.oracle.Javac;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Random declarations, compiled by the real processor. Each report of polymorphism in them tells {@link Script} too. */
public record DrawnNodes(List<RandomNode> nodes, ClassLoader loader) {

    /** The properties {@code lagotto.random.first} and {@code lagotto.random.nodes} draw others. */
    public static DrawnNodes compile(Path directory, long usualFirst, int usualCount) throws IOException {
        long first = Long.getLong("lagotto.random.first", usualFirst);
        List<RandomNode> nodes = LongStream.range(first, first + Integer.getInteger("lagotto.random.nodes", usualCount))
                .mapToObj(RandomNode::draw)
                .toList();
        for (RandomNode node : nodes) {
            Files.writeString(directory.resolve(node.name() + ".java"), node.source());
        }
        Javac.compile(directory, "-g");
        try (Stream<Path> files = Files.walk(directory)) {
            for (Path file :
                    files.filter(any -> any.toString().endsWith(".class")).toList()) {
                Files.write(file, witnessingReports(Files.readAllBytes(file)));
            }
        }
        return new DrawnNodes(
                nodes, new URLClassLoader(new URL[] {directory.toUri().toURL()}, DrawnNodes.class.getClassLoader()));
    }

    public Class<?> classOf(RandomNode node) throws ClassNotFoundException {
        return loader.loadClass(RandomNode.PACKAGE + "." + node.name());
    }

    public History start(RandomNode node, int seed) throws ReflectiveOperationException {
        Method create = loader.loadClass(node.factoryName()).getMethod("create");
        create.setAccessible(true);
        return new History(
                node, adopt((Node) create.invoke(null)), 31L * node.name().hashCode() + seed);
    }

    private static byte[] witnessingReports(byte[] bytes) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor witness = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int flags, String name, String type, String generics, String[] thrown) {
                return new MethodVisitor(api, super.visitMethod(flags, name, type, generics, thrown)) {
                    @Override
                    public void visitMethodInsn(int opcode, String owner, String method, String of, boolean itf) {
                        super.visitMethodInsn(opcode, owner, method, of, itf);
                        if (method.equals("reportPolymorphicSpecialize")) {
                            String script = Type.getInternalName(Script.class);
                            super.visitMethodInsn(Opcodes.INVOKESTATIC, script, "reported", "()V", false);
                        }
                    }
                };
            }
        };
        new ClassReader(bytes).accept(witness, 0);
        return writer.toByteArray();
    }
}
