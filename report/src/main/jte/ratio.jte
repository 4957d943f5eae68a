@param dev.lagotto.report.internal.coverage.Ratio ratio
<td class="n" data-value="${Html.order(ratio)}">@if(ratio.total() > 0)${ratio.covered()} / ${ratio.total()}<span class="bar covered" style="--w:${Html.width(ratio.covered(), ratio.total())}%"></span>@endif</td>
