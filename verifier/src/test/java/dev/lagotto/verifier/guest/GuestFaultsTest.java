package dev.lagotto.verifier.guest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.GuestVerifier;
import dev.lagotto.verifier.Verification;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Each kind of planted fault is found, shrunk and traced to its node. */
class GuestFaultsTest {
    static GuestVerifier tiny(String... functions) {
        return GuestVerifier.forLanguage("tiny").withFunctions(1, functions).reportingTo(line -> {});
    }

    private static String[] ints(int first, int end) {
        return IntStream.range(first, end).mapToObj(String::valueOf).toArray(String[]::new);
    }

    private static Fault onlyFault(GuestVerifier verifier) {
        Verification result = verifier.run();
        assertThat(result.faults()).as("%s", result).hasSize(1);
        return result.faults().get(0);
    }

    @Test
    void aFaultExplainsItself() {
        Fault fault = onlyFault(tiny("half", "sound", "alsoHalf").withValues("1", "2.5", "'a'"));
        assertThat(fault.toString().replaceAll("java:\\d+", "java:N")).isEqualTo("""
                Order does not matter: half with (1) gives 0 (number) on fresh state, but gives 0.5 (number) after 1 other call

                  In a new engine:
                    half(2.5)
                    half(1)

                  The last call gives 0.5 (number)
                  On its own it gives 0 (number)

                  Node:        dev.lagotto.verifier.guest.Builtins$HalfNode
                  Answered by: doNumber (Builtins.java:N)
                  Instead of:  doInt (Builtins.java:N)

                  The same cause shows in:
                    alsoHalf

                  Its line in a file of known faults: order Builtins.HalfNode.doNumber""");
    }

    @Test
    void nodesThatInheritAFaultShareIt() {
        assertThat(onlyFault(tiny("half", "halfOrLength").withValues("1", "2.5"))
                        .details())
                .contains("The same cause shows in:\n  halfOrLength", "order Builtins.HalfNode.doNumber");
    }

    @Test
    void eachFunctionHasItsOwnResult() {
        Verification result =
                tiny("half", "sound", "alsoHalf").withValues("1", "2.5").run();
        assertThat(result.byFunction().keySet()).containsExactly("half", "sound", "alsoHalf");
        assertThat(result.byFunction().values())
                .extracting(own -> own.faults().size())
                .containsExactly(1, 0, 1);
    }

    @Test
    void verifyFailsInTheUsersTest() {
        Throwable failure =
                catchThrowable(() -> tiny("half").withValues("1", "2.5").verify());
        assertThat(failure)
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("Found 1 fault in 1 tiny function.");
        assertThat(failure.getStackTrace()[0].getClassName()).isEqualTo(GuestFaultsTest.class.getName());
    }

    @Test
    void aCachedValueThatFitsOneOtherInput() {
        assertThat(onlyFault(tiny("stale").withValues(ints(-40, 40))).details())
                .contains("stale(-37)\n  stale(37)\n", "Answered by: doCached", "without what it kept");
    }

    @Test
    void aCacheThatOverflows() {
        Fault fault = onlyFault(tiny("pastTheLimit").withValues(ints(-1, 12)));
        assertThat(fault.check()).isEqualTo(Check.PAST_THE_LIMIT);
        assertThat(fault.summary()).contains("after 8 other calls");
        assertThat(fault.details()).contains("Answered by: doGeneric", "Instead of:  doCached");
    }

    @Test
    void aRewriteThatTurnsAnIntegerIntoAFloat() {
        assertThat(onlyFault(tiny("rewritten").withValues("1", "2147483647")).details())
                .contains("gives 2.0", "Answered by: doWide", "Instead of:  doExact");
    }

    @Test
    void anInlinedNodeIsNamedAndNotItsHost() {
        assertThat(onlyFault(tiny("inlined").withValues("1", "'a'")).details())
                .contains("Builtins$KindNode", "Answered by: doThing");
    }

    @Test
    void aChangedArgument() {
        assertThat(onlyFault(tiny("fill").withValues("1", "box")).details())
                .contains("fill(1)\n  fill(box())\n", "argument 1");
    }

    @Test
    void printedOutput() {
        assertThat(onlyFault(tiny("say").withValues("1", "'a'")).summary()).contains("prints \"a\"", "prints \"\"");
    }

    @Test
    void aHandWrittenFlag() {
        assertThat(onlyFault(tiny("flagged").withValues("1", "'a'")).details())
                .contains("gives 1 (string)", "Builtins$FlaggedNode");
    }

    @Test
    void stateInAnObjectThatTheNodeHolds() {
        assertThat(onlyFault(tiny("memo").withValues("1", "'1'", "2")).toString())
                .contains("after 1 other call", "Builtins$MemoNode");
        assertThat(onlyFault(tiny("assuming").withValues("1", "'a'")).details())
                .contains("assuming('a')\n  assuming(1)\n", "Builtins$AssumingNode");
    }

    @Test
    void aWrongAnswerBesideAnAddress() {
        assertThat(onlyFault(tiny("stamped").withValues("1", "2.5")).details())
                .contains("stamped(2.5)\n  stamped(1)\n", "Answered by: doNumber");
    }

    @Test
    void aFaultOfTheNodesThatMakeAValueIsNotTakenForChance() {
        Verification result = tiny("flagged").withValues("tired").run();
        assertThat(result.faults()).singleElement().asString().contains("Builtins$TiredNode");
        assertThat(result.toString()).doesNotContain("fresh runs differ");
    }

    @Test
    void aThresholdOfCalls() {
        Fault fault = onlyFault(tiny("tired").withValues("1", "2"));
        assertThat(fault.summary()).contains("after 100 other calls");
        assertThat(fault.details()).contains("(101 times)");
    }

    @Test
    void internalErrorsAreOneFaultForEachPlace() {
        GuestVerifier verifier = tiny("partial").withValues("0", "1", "'a'", "'b'", "2.5");
        assertThat(verifier.run().faults())
                .allMatch(fault -> fault.check() == Check.TOTAL)
                .extracting(fault -> fault.details().replaceFirst("(?s).*known faults: ", ""))
                .containsExactlyInAnyOrder(
                        "crash ArithmeticException in Builtins.PartialNode.doInt",
                        "crash UnsupportedSpecializationException in Builtins.PartialNode");
        assertThat(verifier.skipping(Check.TOTAL).run().faults()).isEmpty();
    }

    @Test
    void faultsAreToldAsTheyAreFound() {
        List<String> lines = new ArrayList<>();
        tiny("half", "alsoHalf").withValues("1", "2.5").reportingTo(lines::add).run();
        assertThat(lines)
                .filteredOn(line -> line.startsWith("fault 1: "))
                .singleElement()
                .asString()
                .contains("gives 0.5");
    }

    @Test
    void theResultDoesNotDependOnTheNumberOfThreads() {
        GuestVerifier verifier = tiny("half", "sound", "stale", "flagged", "inlined")
                .withValues("1", "37", "-37", "2.5", "'a'")
                .withSeed(7);
        assertThat(verifier.withParallelism(4).run())
                .hasToString(verifier.withParallelism(1).run().toString());
    }

    @Property(tries = 10, seed = "1")
    void theFaultIsFoundAndTheSoundFunctionPassesInAnyOrderOfValues(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> values = new ArrayList<>(List.of("1", "5L", "'a'"));
        random.ints(random.nextInt(20)).forEach(value -> values.add(String.valueOf(value)));
        Collections.shuffle(values, random);
        Fault fault = onlyFault(tiny("sound", "half")
                .withValues(values.toArray(String[]::new))
                .withSeed(seed)
                .withBudget(5_000));
        assertThat(fault.summary()).startsWith("half with").endsWith("after 1 other call");
    }
}
