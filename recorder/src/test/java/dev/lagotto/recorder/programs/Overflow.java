package dev.lagotto.recorder.programs;

import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.recorder.Recording;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;

/** Defines a generated class with as little stack as that takes, which is too little for an agent. */
@SuppressWarnings("try")
public final class Overflow {
    private Overflow() {}

    public static void main(String[] args) throws Exception {
        try (InputStream file = KindNode.class.getResourceAsStream("BasicsFactory$KindNodeGen.class")) {
            MethodHandles.Lookup fixtures = MethodHandles.privateLookupIn(KindNode.class, MethodHandles.lookup());
            try (InputStream warmUp = KindNode.class.getResourceAsStream("Key.class")) {
                fixtures.defineClass(warmUp.readAllBytes());
            }
            dive(fixtures, file.readAllBytes());
        }
        try (Recording recording = Recording.start()) {
            KindNode.create().execute(1);
        }
    }

    @SuppressWarnings("InfiniteRecursion")
    private static void dive(MethodHandles.Lookup lookup, byte[] bytes) throws IllegalAccessException {
        try {
            dive(lookup, bytes);
        } catch (StackOverflowError e) {
            try {
                lookup.defineClass(bytes);
            } catch (LinkageError duplicate) {
                // The try before this one overflowed after the JVM had the class.
            }
        }
    }
}
