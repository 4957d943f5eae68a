@import java.util.List
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
@template.layout(model = model, tab = "counters", title = "Counters", content = @`
<div class="heading"><h1>Counters and instructions</h1>@if(!model.tallies.isEmpty())<div class="search" data-label="Search counters and instructions"></div>@endif</div>
@for(int at = 0; at < model.tallies.size(); at++)
!{Tally tally = model.tallies.get(at);}
<section id="group${at}">
<header><h2>${tally.title()}</h2><span class="muted">${count(tally.total())} in all</span></header>
@template.table(texts = List.of(tally.noun()), figures = tally.seconds() > 0 ? List.of("Per second", "Count", "Share") : List.of("Count", "Share"), first = 25, style = "searched", rows = @`
@for(var row : tally.rows())
<tr data-names="${row.getKey()}"><td>${row.getKey()}</td>@if(tally.seconds() > 0)<td class="n">${tenths(row.getValue() / tally.seconds())}</td>@endif<td class="n">${count(row.getValue())}</td>
<td class="n" data-value="${row.getValue()}">${tally.share(row.getValue())}<span class="bar" style="--w:${Html.width(row.getValue(), tally.total())}%"></span></td></tr>
@endfor
`)
</section>
@else
<section><p>This run recorded no named counters and no Bytecode DSL instructions.</p></section>
@endfor
`)
