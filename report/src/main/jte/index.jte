@import dev.lagotto.report.internal.coverage.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
!{Coverage coverage = model.coverage; String pages = ReportFolder.PAGES + "/";}
@template.layout(model = model, tab = "index", title = "Specialization coverage", isIndex = true, content = @`
<div><h1>${model.title}</h1><p class="muted">Specialization coverage</p></div>
@if(!coverage.warnings().isEmpty())
<section class="warning"><details open="${coverage.warnings().size() <= 5}"><summary>${count(coverage.warnings().size(), "warning")}</summary>
<ul>@for(String warning : coverage.warnings())<li>${warning}</li>@endfor</ul>
</details></section>
@endif
<div class="tiles">
@template.tile("Specializations that ran", coverage.specializationRatio())
@template.tile("Transitions seen", coverage.transitionRatio())
@template.tile("Node classes that ran", coverage.nodeRatio())
<div class="tile"><a href="${pages}findings.html#MEGAMORPHIC">Megamorphic sites</a><b>${count(model.findings.get(FindingKind.MEGAMORPHIC).size())}</b>
<span class="muted">${count(model.findings.values().stream().mapToInt(java.util.List::size).sum(), "finding")} in all</span></div>
</div>
<section id="packages">
<header><h2>Packages</h2></header>
<table class="data" data-first="10">
<thead><tr><th>Package</th><th class="n">Node classes</th><th class="n">Specializations</th><th class="n">Missed</th><th class="n">Transitions</th><th class="n">Executions</th></tr></thead>
<tbody>
@for(PackageCoverage each : coverage.packages())
<tr><td><a href="#nodes" data-group="${each.title()}">${each.title()}</a></td><td class="n">${each.nodes().size()}</td>
@template.ratio(each.specializationRatio())
<td class="n">${each.specializationRatio().missed()}</td>
@template.ratio(each.transitionRatio())
<td class="n">${count(each.executions())}</td></tr>
@endfor
</tbody>
</table>
</section>
<section id="nodes">
<header><h2>Node classes</h2></header>
<table class="data" data-search="Search nodes and specializations ( / )">
<thead><tr><th>Node class</th><th>Package</th><th class="n">Specializations</th><th class="n">Missed</th><th class="n">Transitions</th><th class="n">Executions</th></tr></thead>
<tbody>
@for(NodeCoverage node : model.busiestFirst())
<tr data-also="in:${node.packageTitle()}; ${node.id()}@for(var each : node.specializations()) ${each.name()}@endfor"><td><a href="${pages}${model.pages.of(node)}">${node.title()}</a>@if(!node.megamorphicSites().isEmpty()) <span class="tag warn">megamorphic</span>@endif</td><td class="muted">${node.packageTitle()}</td>
@template.ratio(node.specializationRatio())
<td class="n">${node.specializationRatio().missed()}</td>
@template.ratio(node.transitionRatio())
<td class="n">${count(node.executions())}</td></tr>
@endfor
</tbody>
</table>
</section>
`)
