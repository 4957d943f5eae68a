package dev.lagotto.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.report.sample.Nodes.Unary;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** The nodes of src/test/resources/Shop.java, built by the real processor. */
record Shop(Path classes, ClassLoader loader) {
    private static Shop usual;

    static synchronized Shop usual() throws IOException {
        if (usual == null) {
            usual = build();
        }
        return usual;
    }

    static Shop build(String... options) throws IOException {
        Path classes = Files.createTempDirectory(Path.of("target"), "shop");
        compile(Path.of("src/test/resources/Shop.java"), classes, options);
        return new Shop(classes, new URLClassLoader(new URL[] {classes.toUri().toURL()}, Shop.class.getClassLoader()));
    }

    /** With all that the tests have on the class path, and what is already in the output folder. */
    static void compile(Path source, Path out, String... options) {
        String classPath = System.getProperty("java.class.path") + File.pathSeparator + out;
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        String[] arguments = Stream.concat(
                        Stream.of(
                                "-g",
                                "-cp",
                                classPath,
                                "--processor-path",
                                classPath,
                                "-d",
                                out.toString(),
                                source.toString()),
                        Stream.of(options))
                .toArray(String[]::new);
        int exit = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
        assertThat(exit).as("%s", messages).isZero();
    }

    Unary create(String node) {
        return (Unary) call("shop.ShopFactory$" + node + "Gen", "create");
    }

    Object call(String type, String staticMethod) {
        try {
            return loader.loadClass(type).getMethod(staticMethod).invoke(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Records some work and reports on it. */
    Report report(Path folder, Runnable work, Object... options) throws IOException {
        return report(folder, Samples.save(work, folder.resolve("data")), options);
    }

    Report report(Path folder, Path data, Object... options) {
        Path html = folder.resolve("html");
        Cli run = Cli.run(Stream.concat(
                        Stream.of("report", data, "--classes", classes, "--class-path", Cli.CLASSES, "--html", html),
                        Stream.of(options))
                .toArray());
        return new Report(run.outOnExit(0), html);
    }
}
