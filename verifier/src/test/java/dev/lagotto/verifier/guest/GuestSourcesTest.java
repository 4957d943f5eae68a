package dev.lagotto.verifier.guest;

import static dev.lagotto.verifier.guest.GuestFaultsTest.tiny;
import static dev.lagotto.verifier.guest.GuestSafetyTest.js;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.GuestVerifier;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.junit.jupiter.api.Test;

/** What the user's texts stand for, and what a slip in them is told. */
class GuestSourcesTest {
    public static final class Witness {
        static final Set<String> SEEN = ConcurrentHashMap.newKeySet();

        public static void see(String text) {
            SEEN.add(text);
        }
    }

    private static Set<String> seenBy(Consumer<GuestVerifier> settings) {
        Witness.SEEN.clear();
        GuestVerifier verifier = GuestVerifier.forLanguage(
                        "js",
                        () -> Context.newBuilder()
                                .allowHostAccess(HostAccess.ALL)
                                .allowHostClassLookup(Witness.class.getName()::equals))
                .withPrelude("const see = Java.type('" + Witness.class.getName() + "').see;")
                .withBudget(300);
        settings.accept(verifier);
        verifier.verify();
        return Witness.SEEN;
    }

    private static void assertMisuse(ThrowingCallable call, String... words) {
        assertThatThrownBy(call).isInstanceOf(MisuseException.class).hasMessageContainingAll(words);
    }

    @Test
    void anExpressionThatIsNoProgramStillGivesItsValue() {
        assertThat(seenBy(verifier -> verifier.withValues("{}", "{a: 1, b: 2}", "undefined")
                        .withFunctions(1, "function (a) { see(String(JSON.stringify(a))); }")))
                .containsExactlyInAnyOrder("{}", "{\"a\":1,\"b\":2}", "undefined");
    }

    @Test
    void eachCallGetsNewValues() {
        assertThat(seenBy(verifier -> verifier.withValues("[]")
                        .withFunctions(2, "function grow(a, b) { see(a.push(1) + ' ' + b.length); }")))
                .containsExactly("1 0");
    }

    @Test
    void membersAreFoundAndASampleIsMadeAnew() {
        assertThat(seenBy(verifier -> verifier.withValues("7")
                        .withMembersOf(1, "({n: 0, add(a) { see(++this.n + ' ' + a); }, other() { see('other'); }})")))
                .containsExactlyInAnyOrder("1 undefined", "1 7", "other");
    }

    @Test
    void hiddenMembersCanBeListedAndSkipped() {
        assertThat(GuestVerifier.forLanguage("js")
                        .withValues("1")
                        .withListedMembersOf(1, "Math", "['abs', 'PI', 'sign', 'random']")
                        .skippingFunctions("Math.random")
                        .withBudget(200)
                        .verify()
                        .byFunction())
                .containsOnlyKeys("Math.abs", "Math.sign");
    }

    @Test
    void slipsAreMisuseAndNameTheText() {
        assertMisuse(GuestVerifier.forLanguage("cobol").withFunctions(1, "f")::run, "no language \"cobol\"", "tiny");
        assertMisuse(GuestVerifier.forLanguage("js").withValues("1")::run, "no function to verify");
        assertMisuse(tiny("half")::run, "no values");
        assertMisuse(tiny("halve").withValues("1")::run, "`halve`", "no literal");
        assertMisuse(tiny("1").withValues("1")::run, "`1`", "cannot be executed");
        assertMisuse(js("a => a").withValues("1 +")::run, "The value `1 +`", "SyntaxError");
        assertMisuse(js("a => a").withValues("1").withPrelude("nope()")::run, "The prelude", "ReferenceError");
        assertMisuse(tiny("half").withValues("1").withMembersOf(1, "1")::run, "no member of `1`");
        assertMisuse(tiny("half").withValues("1").skippingFunctions("halv")::run, "halv", "half");
        assertMisuse(() -> tiny("half").withValues(" "), "blank");
        assertMisuse(() -> tiny("half").withFunctions(-1, "half"), "-1");
        assertMisuse(() -> tiny("half").withBudget(0), "budget");
    }

    @Test
    void aSharedEngineIsRefused() {
        try (Engine engine = Engine.create()) {
            assertMisuse(
                    GuestVerifier.forLanguage("tiny", () -> Context.newBuilder().engine(engine))
                            .withFunctions(0, "half")::run,
                    "share an engine");
        }
    }
}
