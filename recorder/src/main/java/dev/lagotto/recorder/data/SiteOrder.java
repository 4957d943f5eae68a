package dev.lagotto.recorder.data;

import java.util.Comparator;

/** Sorts sites by where they sit, so that a merge gives one result in any order. */
enum SiteOrder implements Comparator<SiteData> {
    INSTANCE;

    @Override
    public int compare(SiteData a, SiteData b) {
        GuestSource first = a.place().source();
        GuestSource second = b.place().source();
        int order = Location.ORDER.compare(a.place().location(), b.place().location());
        order = order != 0 ? order : first.fingerprint().compareTo(second.fingerprint());
        order = order != 0 ? order : first.path().compareTo(second.path());
        order = order != 0 ? order : a.place().text().compareTo(b.place().text());
        order = order != 0 ? order : a.place().builtin().compareTo(b.place().builtin());
        order = order != 0 ? order : a.owner().compareTo(b.owner());
        return order != 0 ? order : a.kind().compareTo(b.kind());
    }
}
