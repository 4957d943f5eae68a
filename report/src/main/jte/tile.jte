@import static dev.lagotto.introspection.internal.text.Numbers.*
@param String label
@param dev.lagotto.report.internal.coverage.Ratio ratio
<div class="tile">${label}<b>${ratio.percent()}</b><span class="muted">${count(ratio.covered())} of ${count(ratio.total())}</span>
@if(ratio.total() > 0)<span class="bar covered" style="--w:${Html.width(ratio.covered(), ratio.total())}%"></span>@endif
</div>
