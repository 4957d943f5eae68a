@import dev.lagotto.report.internal.coverage.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
@param NodeCoverage node
@template.layout(model = model, tab = "", title = node.title(), content = @`
<div><h1>${node.title()}</h1><p class="muted">${node.id()}</p></div>
@if(model.coverage.stale().contains(node.id()))
<section class="warning">Data that was recorded against another version of this class is left out.</section>
@endif
<div class="columns">
<section id="diagram">
<header><h2>Specializations and transitions</h2></header>
@template.diagram(new Diagram(node))
<p class="muted">Solid: seen. Dashed: missed. An arrow on the right leads to a replacer.</p>
</section>
<div class="tiles">
@template.tile("Specializations", node.specializationRatio())
@template.tile("Transitions seen", node.transitionRatio())
<div class="tile">Executions<b>${count(node.executions())}</b><span class="muted">on ${count(node.data().total().instances(), "node")}</span></div>
<div class="tile">Megamorphic sites<b>${count(node.megamorphicSites().size())}</b><span class="muted">${node.type().declaration().reportsPolymorphism() ? "reports" : "does not report"} polymorphism</span></div>
</div>
</div>
@if(node.executions() > 0)
@template.histogram(node)
@endif
@if(!node.data().sites().isEmpty())
<section id="sites">
<header><h2>Polymorphic and megamorphic sites</h2></header>
<table class="data" data-first="10">
<thead><tr><th>Site</th><th>State</th><th>Specializations</th><th class="n">Executions</th></tr></thead>
<tbody>
@for(var site : Model.hottestFirst(node.data().sites(), usage -> usage.total().executions()))
<tr><td>${Names.of(site.getKey())}@if(!site.getKey().text().isEmpty())<br><code class="guest">${site.getKey().text()}</code>@endif</td>
<td>@if(site.getKey().megamorphic())<span class="tag warn">megamorphic</span>@else<span class="tag">polymorphic</span>@endif</td>
<td>${String.join(", ", new java.util.TreeSet<>(site.getValue().bySpecialization().keySet()))}</td><td class="n">${count(site.getValue().total().executions())}</td></tr>
@endfor
</tbody>
</table>
</section>
@endif
@for(var each : node.specializations())
@template.specialization(model, node, each)
@endfor
`)
