@import dev.lagotto.report.internal.coverage.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
@param NodeCoverage node
@param SpecializationCoverage each
!{var reach = model.tests.reaching(each); JavaSource source = model.source(node, each); int line = each.declaration().line();}
<section id="${each.anchor()}">
<header><h3>${each.label()}</h3><span class="tag ${Html.style(each.ran())}">${each.ran() ? count(each.executions(), "execution") : "never ran"}</span>
@if(each.rewrites() > 0)<span class="tag">${count(each.rewrites(), "rewrite")}</span>@endif
</header>
<dl>
@if(!each.label().equals(each.name()))
<dt>full name</dt><dd><code>${each.name()}</code></dd>
@endif
@for(var fact : dev.lagotto.report.internal.format.Description.facts(node, each).entrySet())
<dt>${fact.getKey()}</dt><dd><code>${fact.getValue()}</code></dd>
@endfor
@for(Transition transition : node.transitionsFrom(each))
<dt>transition</dt><dd>${transition.description()} <span class="tag ${Html.style(transition.seen())}">${Html.style(transition.seen())}</span></dd>
@endfor
@if(each.ran() && !model.tests.all.isEmpty())
<dt>ran in</dt><dd><ul>
@for(var run : reach.busiest)
<li><a href="tests.html#tests" data-view="test" data-is="${run.test()}">${run.test()}</a> <span class="muted">${count(run.executions())}</span></li>
@endfor
@if(reach.otherTests > 0)<li><a href="tests.html#tests" data-view="ran" data-is="${node.title()}.${each.label()}">${count(reach.otherTests, "other test")}</a> <span class="muted">${count(reach.otherExecutions)}</span></li>@endif
@if(reach.outside() > 0)<li><a href="tests.html#tests" data-view="test" data-is="${Tests.OUTSIDE}">${Tests.OUTSIDE}</a> <span class="muted">${count(reach.outside())}</span></li>@endif
</ul></dd>
@endif
@if(source != null)
<dt>source</dt><dd><a href="${model.pages.of(source)}#L${source.firstLine(line)}">${source.name()}.java:${source.firstLine(line)}</a></dd>
@endif
</dl>
@if(source != null)
<pre tabindex="0">${source.method(line)}</pre>
@endif
</section>
