package dev.lagotto.recorder;

import static dev.lagotto.recorder.TestNodes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.Caches.InlineCacheNode;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.Inlining.DeepNode;
import dev.lagotto.fixtures.Inlining.SharingEntryNode;
import dev.lagotto.fixtures.Key;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An open recording keeps nothing of the program alive, and loses no count when it goes. */
class RecordingLeakTest {
    @Test
    void nodesAndGuestValuesAreCollected() throws InterruptedException {
        InlineCacheNode survivor = InlineCacheNode.create();
        try (Recording recording = Recording.start()) {
            for (WeakReference<?> reference : useAndDrop(survivor)) {
                assertCollected(reference);
            }
            assertThat(recording.histogram().executions(SharingEntryNode.class)).isEqualTo(3);
        } finally {
            Reference.reachabilityFence(survivor);
        }
    }

    @Test
    void aLanguageInItsOwnLoaderIsCountedAndCollected() throws Exception {
        try (Recording recording = Recording.start()) {
            assertCollected(runInOwnLoader());
            assertThat(recording.histogram().counts())
                    .contains(
                            entry("DeepNode.doAny", 4L),
                            entry("InlineKindNode.doOther", 2L),
                            entry("KindNode.doOther", 1L));
            assertThat(recording.histogram().toString()).contains("UNCACHED <Key>");
        }
    }

    private static List<WeakReference<?>> useAndDrop(InlineCacheNode survivor) {
        SharingEntryNode node = TestNodes.in("f", "a.txt", "x", SharingEntryNode.create());
        Object value = new Object();
        run(node, 1, 2, value);
        run(survivor, value);
        return List.of(new WeakReference<>(node), new WeakReference<>(value), new WeakReference<>(node.getRootNode()));
    }

    private static WeakReference<ClassLoader> runInOwnLoader() throws Exception {
        try (FixtureLoader loader = new FixtureLoader(Programs.home(Fixtures.class))) {
            Object key = loader.loadClass(Key.class.getName())
                    .getConstructor(String.class)
                    .newInstance("k");
            Thread thread = new Thread(() -> {
                List.of(1, 2, key, key).forEach(loader.create(DeepNode.class)::execute);
                KindNode.getUncached().execute(key);
            });
            thread.setContextClassLoader(loader);
            thread.start();
            thread.join();
            return new WeakReference<>(loader);
        }
    }

    private static void assertCollected(WeakReference<?> reference) throws InterruptedException {
        for (int i = 0; i < 20 && !reference.refersTo(null); i++) {
            System.gc();
            Thread.sleep(10);
        }
        assertThat(reference.get()).isNull();
    }
}
