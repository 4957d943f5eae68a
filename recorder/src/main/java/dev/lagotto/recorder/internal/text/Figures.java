package dev.lagotto.recorder.internal.text;

import java.util.Locale;

/** Cells of a histogram, the same in every locale. */
public final class Figures {
    private Figures() {}

    /** A whole percentage. Only nothing is 0%, and only everything is 100%. */
    public static String share(long part, long whole) {
        long percent = whole == 0 ? 0 : Math.round(100.0 * part / whole);
        if (percent == 0 && part > 0) {
            return "<1%";
        }
        return percent == 100 && part < whole ? ">99%" : percent + "%";
    }

    /** With two decimals. */
    public static String average(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }

    /** A name that a guest program chose, with no character that a terminal would act on. */
    public static String printable(String name) {
        StringBuilder text = new StringBuilder(name);
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i))) {
                text.setCharAt(i, ' ');
            }
        }
        return text.toString();
    }
}
