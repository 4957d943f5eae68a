@import java.util.List
@import dev.lagotto.report.internal.coverage.*
@import dev.lagotto.report.internal.finding.FindingKind
@import dev.lagotto.report.internal.site.GuestSite
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
!{Coverage coverage = model.coverage; String pages = ReportFolder.PAGES + "/"; List<GuestSite> sites = model.firstSites(5); int siteCount = model.analysis.sites().slowestFirst().size();}
@template.layout(model = model, tab = "index", title = "Specialization coverage", isIndex = true, content = @`
<div><h1>${model.title}</h1><p class="muted">Specialization coverage${coverage.note().map(note -> ". " + note).orElse("")}</p></div>
@if(!coverage.warnings().isEmpty())
<section class="warning"><details open="${coverage.warnings().size() <= 5}"><summary>${count(coverage.warnings().size(), "warning")}</summary>
<ul>@for(String warning : coverage.warnings())<li>${warning}</li>@endfor</ul>
</details></section>
@endif
<div class="tiles">
@template.tile("Specializations that ran", coverage.specializationRatio())
@template.tile("Transitions seen", coverage.transitionRatio())
@template.tile("Node classes that ran", coverage.nodeRatio())
<div class="tile"><a href="${pages}findings.html#MEGAMORPHIC">Megamorphic sites</a><b>${count(model.analysis.findings().of(FindingKind.MEGAMORPHIC).size())}</b>
<span class="muted">of ${count(siteCount, "marked site")}</span></div>
</div>
@if(!sites.isEmpty())
<section id="sites">
<header><h2>Slowest sites</h2><a class="aside" href="${pages}programs.html">See them in their programs</a></header>
@template.table(texts = List.of("Site", "Why"), figures = List.of("Slow executions"), style = "findings", rows = @`
@for(GuestSite site : sites)
@template.siteRow(model = model, site = site, largest = sites.get(0).slowExecutions(), folder = pages)
@endfor
`)
</section>
@endif
<section id="packages">
<header><h2>Packages</h2></header>
@template.table(texts = List.of("Package"), figures = List.of("Node classes", "Specializations", "Missed", "Transitions", "Executions"), first = 10, rows = @`
@for(PackageCoverage each : coverage.packages())
<tr><td><a href="#nodes" data-view="q" data-is="in:${each.title()};">${each.title()}</a></td><td class="n">${count(each.nodes().size())}</td>
@template.ratio(each.specializationRatio())
<td class="n">${count(each.specializationRatio().missed())}</td>
@template.ratio(each.transitionRatio())
<td class="n">${count(each.executions())}</td></tr>
@endfor
`)
</section>
<section id="nodes">
<header><h2>Node classes</h2><div class="search" data-label="Search nodes and specializations"></div></header>
@template.table(texts = List.of("Node class", "Package"), figures = List.of("Specializations", "Missed", "Transitions", "Executions"), style = "searched", rows = @`
@for(NodeCoverage node : model.busiestFirst())
<tr data-names="${Html.names(node)}" data-members="@for(var each : node.specializations())${each.anchor()}=${each.label()}|@endfor" data-also="in:${node.packageTitle()}; ${node.type().id().library()}"><td><a href="${pages}${model.pages.of(node)}">${node.title()}</a>@if(!node.megamorphicSites().isEmpty()) <span class="tag megamorphic">megamorphic</span>@endif</td><td class="muted">${node.packageTitle()}</td>
@template.ratio(node.specializationRatio())
<td class="n">${node.specializationRatio().missed()}</td>
@template.ratio(node.transitionRatio())
<td class="n">${count(node.executions())}</td></tr>
@endfor
`)
</section>
`)
