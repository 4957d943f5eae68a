package dev.lagotto.compilation;

/** What happens in a round: a call, or an event. Its text names it in a failure. */
interface Step {
    void take(Subject subject, int round, int rounds);
}
