package dev.lagotto.verifier.internal.guest.context;

import java.util.function.Supplier;
import org.graalvm.polyglot.Context;

/**
 * How to get a new engine in which the user's functions and values make sense.
 *
 * @param prelude guest source that runs first
 */
public record Language(String id, Supplier<Context.Builder> contexts, String prelude) {}
