<%-- A site as a row: the guest line, why it is slow, and how often. --%>
@import dev.lagotto.report.internal.site.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
@param GuestSite site
@param long largest
@param String folder = ""
@param boolean withState = true
<tr data-names="${Places.name(site.place())}" data-also="@for(SiteNode each : site.nodes())${each.node().title()} @endfor"><td><a href="${folder}${model.programs.link(site)}">${site.title()}</a>@if(!site.place().text().isBlank())<br><code class="guest">${site.expression()}</code>@endif</td>
<td>@for(String sentence : site.summary())<p>${sentence}</p>@endfor@if(withState)<span class="tag ${site.state().word()}">${site.state().word()}</span>@endif</td>
<td class="n">${count(site.slowExecutions())}<span class="bar" style="--w:${Html.width(site.slowExecutions(), largest)}%"></span></td></tr>
