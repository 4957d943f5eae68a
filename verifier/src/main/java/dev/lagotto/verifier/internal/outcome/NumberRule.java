package dev.lagotto.verifier.internal.outcome;

/** Says whether a guest can tell an integer from the float of the same value. */
public interface NumberRule {
    NumberRule NEVER = new Fixed(false);
    NumberRule ALWAYS = new Fixed(true);

    boolean showsAlike(Number whole, Number fraction);

    /** The same answer for all numbers. */
    record Fixed(boolean alike) implements NumberRule {
        @Override
        public boolean showsAlike(Number whole, Number fraction) {
            return alike;
        }
    }
}
