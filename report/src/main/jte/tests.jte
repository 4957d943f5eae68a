@import java.util.List
@import dev.lagotto.report.internal.coverage.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
!{Tests tests = model.tests;}
@template.layout(model = model, tab = "tests", title = "Tests", content = @`
@if(tests.all.isEmpty())
<h1>Tests</h1>
<section id="tests"><p>This run has no results by test. Lagotto's JUnit extension records them.</p></section>
@else
<div class="heading"><h1>Tests</h1><div class="search" data-label="Search"></div></div>
<section id="tests">
<header><h2>Executions, and specializations by test</h2></header>
@template.table(texts = List.of("Test"), figures = List.of("Executions", "Ran", "Activated", "Replaced"), style = "searched", rows = @`
@for(var test : tests.all.subList(0, Math.min(tests.all.size(), Tests.WITHOUT_SCRIPT)))
<tr><td>${test.name()}@if(test.failed()) <span class="tag missed">failed</span>@endif</td>@for(long figure : test.uses().figures())<td class="n">${count(figure)}</td>@endfor</tr>
@endfor
`)
<noscript><p class="muted">It takes JavaScript to open a test, and to list more than ${Tests.WITHOUT_SCRIPT}.</p></noscript>
</section>
<section id="uses" hidden>
<header><h2>What it ran, activated and replaced</h2></header>
@template.table(texts = List.of("Node class", "Specialization"), figures = List.of("Executions", "Times activated", "Times replaced"), style = "searched", rows = @``)
</section>
<template id="specialization-lines">${tests.specializationLines(model.pages)}</template>
<template id="use-lines">${tests.useLines()}</template>
<template id="test-lines">${tests.testLines()}</template>
<script src="tests.js"></script>
@endif
`)
