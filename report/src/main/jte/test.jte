@import dev.lagotto.report.internal.coverage.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
@param Tests.Test test
@template.layout(model = model, tab = "tests", title = test.name(), content = @`
<h1>${test.name()}@if(test.failed()) <span class="tag missed">failed</span>@endif</h1>
<section>
@if(test.uses().isEmpty())
<p>This test ran no specialization of the reported classes.</p>
@else
<header><h2>What it ran, activated and replaced</h2></header>
<table class="data" data-search="Search ( / )">
<thead><tr><th>Node class</th><th>Specialization</th><th class="n">Executions</th><th class="n">Times activated</th><th class="n">Times replaced</th></tr></thead>
<tbody>
@for(var use : test.uses())
<tr><td>${use.node().title()}</td><td><a href="${model.pages.of(use.node())}#${use.specialization().anchor()}">${use.specialization().name()}</a></td>
<td class="n">${count(use.counts().executions())}</td><td class="n">${count(use.counts().activations())}</td><td class="n">${count(use.counts().replacements())}</td></tr>
@endfor
</tbody>
</table>
@endif
</section>
`)
