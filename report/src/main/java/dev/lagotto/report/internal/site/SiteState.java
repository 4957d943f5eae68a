package dev.lagotto.report.internal.site;

import java.util.Locale;

/** The worst that a node did at a site, from best to worst. */
public enum SiteState {
    /** Such a node is listed only because one of its helpers is worse. */
    MONOMORPHIC,
    /** It moved on to another specialization a few times, as any node may while it warms up. */
    RESPECIALIZED,
    POLYMORPHIC,
    /** It never settled. */
    RESPECIALIZING,
    MEGAMORPHIC;

    /** The word for it, which is also its CSS class. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
