@import dev.lagotto.report.internal.coverage.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param String label
@param String style
@param dev.lagotto.recorder.data.Stats stats
@param long whole
<tr class="${style}"><td><code>${label}</code></td><td class="n">${count(stats.executions())}<span class="bar" style="--w:${Html.width(stats.executions(), whole)}%"></span></td>
@if(stats.executions() == 0)
<td colspan="5"></td>
@else
<td class="n">${count(stats.instances())}</td><td class="n">${count(stats.min())}</td><td class="n">${tenths(stats.average())}</td><td class="n">${count(stats.max())}</td><td class="muted">${stats.maxNode().source().isEmpty() ? "" : stats.maxNode().toString()}</td>
@endif
</tr>
