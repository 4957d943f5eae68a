@import dev.lagotto.report.internal.coverage.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
@template.layout(model = model, tab = "counters", title = "Counters", content = @`
<h1>Counters and instructions</h1>
@for(Tally tally : model.tallies)
<section>
<header><h2>${tally.title()}</h2><span class="muted">${count(tally.total())} in all</span></header>
<table class="data" data-first="25" data-search="Search">
<thead><tr><th>${tally.noun()}</th>@if(tally.seconds() > 0)<th class="n">Per second</th>@endif<th class="n">Count</th><th class="n">Share</th></tr></thead>
<tbody>
@for(var row : tally.rows())
<tr><td>${row.getKey()}</td>@if(tally.seconds() > 0)<td class="n">${tenths(row.getValue() / tally.seconds())}</td>@endif<td class="n">${count(row.getValue())}</td>
<td class="n" data-value="${row.getValue()}">${tally.share(row.getValue())}<span class="bar wide" style="--w:${Html.width(row.getValue(), tally.total())}%"></span></td></tr>
@endfor
</tbody>
</table>
</section>
@else
<section><p>This run recorded no named counters and no Bytecode DSL instructions.</p></section>
@endfor
`)
