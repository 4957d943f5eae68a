package dev.lagotto.recorder;

import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.Fixtures;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Makes a node polymorphic whose loader hides generated class files, so that its layout cannot be decoded. */
final class WithoutClassFiles extends FixtureLoader {
    private WithoutClassFiles() throws IOException {
        super(Programs.home(Fixtures.class));
    }

    public static void main(String[] args) throws IOException {
        try (WithoutClassFiles loader = new WithoutClassFiles()) {
            List.of(1, "a").forEach(loader.create(KindNode.class)::execute);
        }
    }

    @Override
    public InputStream getResourceAsStream(String name) {
        return name.endsWith("Gen.class") ? null : super.getResourceAsStream(name);
    }
}
