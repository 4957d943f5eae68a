package dev.lagotto.report.internal.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.recorder.data.GuestSource;
import dev.lagotto.recorder.data.SiteData;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.data.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Keys, on made-up scripts in which each {@code o.x} and {@code o.y} is megamorphic. */
class MegamorphicSitesTest {
    private static final List<String> NAMES = List.of("Unnamed", "<eval>", "test.js", "");
    private static final List<String> LINES = List.of("f(o.x)", "g(o.x, o.x)", "return o.y", "o.x + o.y");

    private record Script(String name, List<String> lines) {}

    @Property(seed = "1", tries = 300)
    void movedLinesChangeNoKeyAndOneMoreSiteIsOneNewEntry(@ForAll Random random) {
        List<Script> scripts = new ArrayList<>();
        List<Script> moved = new ArrayList<>();
        for (int i = random.nextInt(5); i >= 0; i--) {
            List<String> lines = new ArrayList<>(List.of("// script " + i));
            List<String> edited = new ArrayList<>(lines);
            for (int j = random.nextInt(4); j >= 0; j--) {
                lines.add(LINES.get(random.nextInt(LINES.size())));
                edited.add(random.nextInt(edited.size() + 1), "\t" + lines.get(lines.size() - 1) + "\r");
                edited.add(random.nextInt(edited.size() + 1), random.nextBoolean() ? "" : "// a remark");
            }
            String name = NAMES.get(random.nextInt(NAMES.size()));
            scripts.add(new Script(name, lines));
            moved.add(0, new Script(name, edited));
        }
        Baseline baseline = match(Baseline.empty(), places(scripts)).updated();
        assertThat(baseline.entries()).hasSameSizeAs(places(scripts));
        assertThat(match(baseline, places(moved)).updated()).isEqualTo(baseline);

        moved.add(new Script(scripts.get(0).name(), List.of("// a new script", "f(o.x)")));
        assertThat(match(baseline, places(moved)).added()).hasSize(1);
    }

    @Example
    void anotherUnnamedScriptInPlaceOfTheKnownOneIsNew() {
        Baseline baseline = match(Baseline.empty(), places("Unnamed", "f(o.x)")).updated();

        assertThat(match(baseline, places("Unnamed", "g(o.x)")).added()).hasSize(1);
    }

    @Example
    void dataOfFormat1MeetsNewBaselinesAndNewData() {
        List<GuestPlace> exact = places("Unnamed", "f(o.x)");
        List<GuestPlace> old = List.of(GuestPlace.ofLine("Unnamed", "main", 1, "o.x"));
        Baseline fromExact = match(Baseline.empty(), exact).updated();

        assertThat(match(fromExact, old).added()).isEmpty();
        assertThat(match(fromExact, old).solved()).isEmpty();
        assertThat(match(match(Baseline.empty(), old).updated(), exact).added()).isEmpty();
        assertThat(match(fromExact, List.of(old.get(0), exact.get(0))).updated())
                .isEqualTo(fromExact);
    }

    @Property(seed = "2", tries = 300)
    void anIdentityHashIsNoPartOfARootsKey(@ForAll @IntRange(min = 1 << 24) int hash) {
        List<IntFunction<String>> names = List.of(
                each -> "Closure@" + Integer.toHexString(each),
                each -> "lambda_" + Integer.toHexString(each) + " in f",
                each -> "fn#" + each,
                each -> "<function f at 0x%016x>".formatted(each),
                each -> "Main$$Lambda$" + each % 100 + "/0x%016x@%x".formatted(each, each));
        for (IntFunction<String> name : names) {
            assertThat(StableNames.ofRoot(name.apply(hash))).isEqualTo(StableNames.ofRoot(name.apply(0x1b6d3586)));
        }
    }

    @Example
    void ordinaryNamesStay() {
        for (String root : List.of(":program", "decade", "sha256", "utf8Decode", "Array#[]=", "facade", "test12")) {
            assertThat(StableNames.ofRoot(root)).isEqualTo(root);
        }
        for (String source : List.of("tests/regress-1234567.js", "15.4.4.14-9-b-i-1.js", "lib/pkg@1.2/a.js")) {
            assertThat(StableNames.ofSource(source)).isEqualTo(source);
        }
        assertThat(StableNames.ofSource("script8374650123456789012.js")).isEqualTo("script*.js");
        assertThat(StableNames.ofRoot("block at main.rb:12")).isEqualTo("block at main.rb:*");
    }

    private static BaselineMatch match(Baseline known, List<GuestPlace> places) {
        Usage usage = new Usage(Stats.NONE, Map.of());
        List<SiteData> sites = places.stream()
                .map(at -> new SiteData(at, "", SiteData.Kind.MEGAMORPHIC, usage, Map.of(), 0, 0, Set.of(), List.of()))
                .toList();
        return new BaselineMatch(known, MegamorphicSites.of("a.ReadNode", sites));
    }

    private static List<GuestPlace> places(String name, String line) {
        return places(List.of(new Script(name, List.of(line))));
    }

    private static List<GuestPlace> places(List<Script> scripts) {
        List<GuestPlace> places = new ArrayList<>();
        for (Script script : scripts) {
            GuestSource source = GuestSource.of(script.name(), "", "x", String.join("\n", script.lines()));
            for (int number = 1; number <= script.lines().size(); number++) {
                String line = script.lines().get(number - 1);
                for (int at = line.indexOf("o."); at >= 0; at = line.indexOf("o.", at + 1)) {
                    String text = line.substring(at, at + 3);
                    String digest = GuestSource.looseFingerprintOf(line);
                    places.add(new GuestPlace(source, "main", "", number, at + 1, number, 0, 3, text, digest));
                }
            }
        }
        return places;
    }
}
