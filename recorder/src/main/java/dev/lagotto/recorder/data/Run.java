package dev.lagotto.recorder.data;

import java.util.concurrent.ThreadLocalRandom;

/**
 * How some data was made. Merged data has one of these for each of its parts, so that none is counted twice.
 *
 * @param id the same for all data that one recording gives between its start or reset and its end
 * @param maker what recorded it
 * @param whole whether the recording had ended when its data was taken
 */
public record Run(String id, Maker maker, boolean whole) {
    /** What can make data. */
    public enum Maker {
        /** The agent, which sees all that its JVM runs. */
        AGENT,
        /** A recording that code started, which sees a part. */
        CODE,
        /** Format 1 does not tell. The id is then a digest of the file. */
        UNKNOWN
    }

    /** Process ids repeat, in containers above all, so an id is made of the time and of chance. */
    public static String newId() {
        return Long.toString(System.currentTimeMillis(), 36) + "-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong());
    }
}
