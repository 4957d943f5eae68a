package dev.lagotto.introspection.random;

import com.oracle.truffle.api.nodes.UnexpectedResultException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** What random nodes call. It keeps the witness: every attempt of a specialization, in order. */
public final class Script {
    private static final ThreadLocal<List<Attempt>> ATTEMPTS = ThreadLocal.withInitial(ArrayList::new);

    /** {@code entry} identifies the cache entry, and {@code nested} is the answer of its cached node, if any. */
    record Attempt(String specialization, boolean threw, Object entry, Object value, Object nested) {}

    /** The argument of the running call again, for guards that read a reference. */
    @SuppressWarnings("NonFinalStaticField")
    public static WeakReference<Object> current;

    private static boolean reported;

    private Script() {}

    /** Stands for the runtime, which is told of polymorphism. */
    public static void reported() {
        reported = true;
    }

    static boolean drainReport() {
        boolean any = reported;
        reported = false;
        return any;
    }

    public static int ranUnboxed(String specialization, Object value) throws UnexpectedResultException {
        ran(specialization, specialization, value, null);
        if (picks(value, 0)) {
            throw new UnexpectedResultException(specialization);
        }
        return 0;
    }

    /** True for about half of all values; which half depends on the salt. */
    public static boolean picks(Object value, int salt) {
        return scatter(value, salt) % 2 == 0;
    }

    public static Object newToken() {
        return new Object();
    }

    public static void mayOverflow(String specialization, Object value, int salt) {
        if (scatter(value, ~salt) % 4 == 0) {
            ATTEMPTS.get().add(new Attempt(specialization, true, null, value, null));
            throw new ArithmeticException();
        }
    }

    public static Object ran(String specialization, Object entry, Object value, Object nested) {
        ATTEMPTS.get().add(new Attempt(specialization, false, entry, value, nested));
        return specialization;
    }

    static List<Attempt> drainAttempts() {
        List<Attempt> attempts = ATTEMPTS.get();
        ATTEMPTS.remove();
        return attempts;
    }

    private static int scatter(Object value, int salt) {
        return (((value.toString().hashCode() + 17) * 0x9E3779B1 + salt) * 0x85EBCA6B) >>> 20;
    }
}
