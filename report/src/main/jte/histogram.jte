@import dev.lagotto.report.internal.coverage.*
@param NodeCoverage node
<section id="histogram">
<header><h2>Histogram</h2><span class="muted">Min, Avg and Max are executions per node.</span></header>
<table style="${Html.labels(1, java.util.List.of("Executions", "Nodes", "Min", "Avg", "Max"))}">
<thead><tr><th>Specialization and argument types</th><th class="n">Executions</th><th class="n">Nodes</th><th class="n">Min</th><th class="n">Avg</th><th class="n">Max</th><th>Busiest node</th></tr></thead>
<tbody>
@for(var method : node.data().specializations())
@template.stats(node.label(method.name()), "", method.stats(), node.executions())
@for(var row : Model.hottestFirst(method.byArguments(), stats -> stats.executions()))
@template.stats(row.getKey().toString(), row.getKey().uncached() ? "part uncached" : "part", row.getValue(), node.executions())
@endfor
@endfor
</tbody>
<tbody>
<tr><th colspan="7" class="muted">Combinations that nodes ran</th></tr>
@for(var row : Model.hottestFirst(node.data().combinations(), usage -> usage.total().executions()))
@template.stats((row.getKey().uncached() ? "UNCACHED " : "") + row.getKey().specializations().stream().map(node::label).toList(), row.getKey().uncached() ? "uncached" : "", row.getValue().total(), node.executions())
@endfor
</tbody>
</table>
</section>
