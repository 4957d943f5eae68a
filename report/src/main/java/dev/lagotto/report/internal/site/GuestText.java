package dev.lagotto.report.internal.site;

/** What a report can show of a guest source. */
public sealed interface GuestText {
    /** The very characters that ran. */
    record Whole(String characters) implements GuestText {}

    /** Only what the data file holds of each site. */
    record Excerpts(String reason) implements GuestText {}
}
