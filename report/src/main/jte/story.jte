<%-- What happened at a site. It shows under its line while it is the target of the URL. --%>
@import dev.lagotto.introspection.internal.text.Names
@import dev.lagotto.report.internal.site.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
@param GuestSite site
<aside class="story ${site.state().word()}" id="${ProgramPages.id(site)}" tabindex="-1" aria-label="${site.title()}">
<div class="heading"><span class="tag ${site.state().word()}">${site.state().word()}</span><h3>${site.excerpt()}</h3>@if(!site.place().text().isBlank())<span class="muted">${site.title()}</span>@endif</div>
@if(!model.programs.isToldInFull(site))
<p>${String.join(" ", site.summary())}</p>
@else
@for(SiteNode each : site.nodes())
!{String page = model.pages.of(each.node());}
<details class="node" style="--depth:${each.depth()}" open="${each.equals(site.own()) || each.equals(site.worst())}">
<summary><h4>${each.node().title()}</h4>@if(site.nodes().size() > 1) <span class="tag ${each.state().word()}">${each.state().word()}</span>@endif <span class="muted">@if(!each.data().owner().isEmpty())helper of ${Names.simple(each.data().owner())}, @endif${count(each.executions(), "execution")}@if(each.slowExecutions() > 0), ${count(each.slowExecutions())} slow@endif</span></summary>
<p><a href="${page}">${each.node().title()}</a> ${each.reason()}</p>
@if(!each.calls().isEmpty())
<table style="--c3:'Executions'">
<thead><tr><th>Specialization</th><th>Argument types</th><th class="n">Executions</th></tr></thead>
<tbody>
@for(var call : each.calls())
!{JavaSource source = model.source(each.node(), call.specialization()); int line = call.specialization().declaration().line();}
<tr><td><a href="${page}#${call.specialization().anchor()}"><code>${call.specialization().label()}</code></a>@if(source != null) <a class="tag" href="${model.pages.of(source)}#L${source.firstLine(line)}">Java source</a>@endif</td>
<td>@if(!call.types().isEmpty())<code>${call.types()}</code>@endif</td><td class="n">${count(call.executions())}<span class="bar" style="--w:${Html.width(call.executions(), each.executions())}%"></span></td></tr>
@endfor
</tbody>
</table>
@endif
@if(!each.data().history().isEmpty())
<details><summary>History of its busiest node</summary><ol>@for(String step : each.steps())<li><code>${step}</code></li>@endfor</ol></details>
@endif
</details>
@endfor
@endif
</aside>
