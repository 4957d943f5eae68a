@import java.util.List
@import dev.lagotto.report.internal.coverage.*
@import dev.lagotto.report.internal.finding.UncachedCalls
@import dev.lagotto.report.internal.site.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
@param NodeCoverage node
!{List<GuestSite> sites = model.sites(node);}
@template.layout(model = model, tab = "", title = node.title(), content = @`
<div><h1>${node.title()}</h1><p class="muted">${node.id()}</p></div>
@if(model.coverage.stale().contains(node.id()))
<section class="warning">Data that was recorded against another version of this class is left out.</section>
@endif
<div class="columns">
<section id="diagram">
<header><h2>Specializations and transitions</h2></header>
@template.diagram(new Diagram(node))
<p class="muted">Solid: seen. Dashed: missed. An arrow leads to a replacer.@if(node.specializationRatio().missed() + node.transitionRatio().missed() > 0) <a href="next.html" data-view="q" data-is="${node.title()}">What to test next</a>@endif</p>
@if(!node.type().dropped().isEmpty())<p>Dropped by GenerateSlowPathOnly, and in no total: <code>${String.join(", ", node.type().dropped())}</code></p>@endif
</section>
<div class="tiles">
@template.tile("Specializations", node.specializationRatio())
@template.tile("Transitions seen", node.transitionRatio())
<div class="tile">Executions<b>${count(node.executions())}</b><span class="muted">on ${count(node.data().total().instances(), "node")}</span></div>
<div class="tile">Megamorphic sites<b>${count(sites.stream().filter(site -> site.state() == SiteState.MEGAMORPHIC).count())}</b><span class="muted">${node.type().reportsPolymorphism() ? "reports" : "does not report"} polymorphism</span></div>
</div>
</div>
@if(node.executions() > 0)
@template.histogram(node)
@endif
@if(!sites.isEmpty())
<section id="sites">
<header><h2>Sites</h2>@if(sites.size() > 100)<span class="muted">The slowest 100 of ${count(sites.size())}. <a href="programs.html">Programs</a> has all.</span>@endif</header>
@template.table(texts = List.of("Site", "Why"), figures = List.of("Slow executions"), first = 10, style = "findings", rows = @`
@for(GuestSite site : Html.first(100, sites))
@template.siteRow(model = model, site = site, largest = sites.get(0).slowExecutions())
@endfor
`)
</section>
@endif
@if(node.type().hasUncachedVersion() || node.uncachedExecutions() > 0)
<section id="uncached">
<header><h2>The uncached version</h2><span class="tag ${Html.style(node.uncachedExecutions() > 0)}">${node.uncachedExecutions() > 0 ? count(node.uncachedExecutions(), "execution") : "never ran"}</span></header>
@if(!node.data().uncachedCallers().isEmpty())
@template.table(texts = List.of("Caller"), figures = List.of("Sampled calls"), first = 10, rows = @`
@for(var caller : UncachedCalls.callers(node))
<tr><td>${caller.name()}</td><td class="n">${count(caller.samples())}</td></tr>
@endfor
`)
@endif
</section>
@endif
@for(var each : node.specializations())
@template.specialization(model, node, each)
@endfor
`)
