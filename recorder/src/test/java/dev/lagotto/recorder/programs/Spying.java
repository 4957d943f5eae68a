package dev.lagotto.recorder.programs;

import dev.lagotto.fixtures.Caches.InlineCacheNode;
import dev.lagotto.recorder.Recording;
import java.util.stream.IntStream;
import org.mockito.Mockito;

/** Has Mockito rewrite a generated class before or after Lagotto does, and prints what a spy and a plain node ran. */
public final class Spying {
    private Spying() {}

    @SuppressWarnings("MockNotUsedInProduction") // The first spy only makes Mockito rewrite the class.
    public static void main(String[] args) {
        if (args[0].equals("after")) {
            Recording.start().close();
        }
        InlineCacheNode unused = Mockito.spy(InlineCacheNode.create());
        try (Recording recording = Recording.start()) {
            InlineCacheNode real = InlineCacheNode.create();
            real.execute(0);
            InlineCacheNode spy = Mockito.spy(real);
            IntStream.range(0, 10).forEach(spy::execute);
            IntStream.range(0, 100).forEach(round -> real.execute(0));
            System.out.println(
                    recording.of(real).counts() + " " + recording.of(spy).counts() + " "
                            + recording
                                    .histogram()
                                    .specialization(InlineCacheNode.class, "doCached")
                                    .overflows() + " " + recording.histogram().uncounted());
        }
    }
}
