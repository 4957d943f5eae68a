@import static dev.lagotto.introspection.internal.text.Numbers.count
@param dev.lagotto.report.internal.coverage.Ratio ratio
@if(ratio.total() == 0)
<td class="n"></td>
@else
<td class="n" data-value="${(double) ratio.covered() / ratio.total()}">${count(ratio.covered())} / ${count(ratio.total())}<span class="bar covered" style="--w:${Html.width(ratio.covered(), ratio.total())}%"></span></td>
@endif
