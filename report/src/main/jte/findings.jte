@import dev.lagotto.report.internal.coverage.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
@template.layout(model = model, tab = "findings", title = "Findings", content = @`
<div><h1>Findings</h1><p class="muted">Each kind is ranked by executions.</p></div>
@for(var kind : model.findings.entrySet())
<section id="${kind.getKey().name()}">
<header><h2>${kind.getKey().title}</h2><span class="tag ${kind.getValue().isEmpty() ? "seen" : "warn"}">${kind.getValue().isEmpty() ? "none" : count(kind.getValue().size())}</span></header>
@if(!kind.getValue().isEmpty())
<p class="muted">${kind.getKey().advice}</p>
<table class="data findings" data-first="15" data-search="Search">
<thead><tr><th>Node class</th><th>What</th><th class="n">Executions</th></tr></thead>
<tbody>
@for(Finding finding : kind.getValue())
<tr><td><a href="${model.pages.of(finding.node())}">${finding.node().title()}</a></td>
<td>${finding.detail()}@if(!finding.guestText().isEmpty())<br><code class="guest">${finding.guestText()}</code>@endif</td>
<td class="n">${count(finding.executions())}<span class="bar" style="--w:${Html.width(finding.executions(), kind.getValue().get(0).executions())}%"></span></td></tr>
@endfor
</tbody>
</table>
@endif
</section>
@endfor
`)
