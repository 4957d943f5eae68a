@import dev.lagotto.report.internal.coverage.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@import dev.lagotto.recorder.data.TestUse
@param Model model
@template.layout(model = model, tab = "tests", title = "Tests", content = @`
<h1>Tests</h1>
<section>
@if(model.tests.all.isEmpty())
<p>This run has no results by test. Lagotto's JUnit extension records them.</p>
@else
<header><h2>Specializations by test</h2></header>
<table class="data" data-search="Search tests ( / )">
<thead><tr><th>Test</th><th class="n">Ran</th><th class="n">Activated</th><th class="n">Replaced</th></tr></thead>
<tbody>
@for(var test : model.tests.all)
<tr><td><a href="${model.pages.ofTest(test.name())}">${test.name()}</a>@if(test.failed()) <span class="tag missed">failed</span>@endif</td>
<td class="n">${test.count(TestUse::executions)}</td><td class="n">${test.count(TestUse::activations)}</td><td class="n">${test.count(TestUse::replacements)}</td></tr>
@endfor
</tbody>
</table>
@endif
</section>
`)
