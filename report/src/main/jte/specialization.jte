@import dev.lagotto.report.internal.coverage.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
@param NodeCoverage node
@param SpecializationCoverage each
!{var tests = model.tests.reaching(each); JavaSource source = model.source(node, each); int line = each.declaration().line(); int listed = Math.min(tests.size(), 100);}
<section id="${each.anchor()}">
<header><h3>${each.name()}</h3><span class="tag ${Html.style(each.ran())}">${each.ran() ? count(each.executions(), "execution") : "never ran"}</span>
@if(each.rewrites() > 0)<span class="tag">${count(each.rewrites(), "rewrite")}</span>@endif
</header>
<dl>
@for(var fact : dev.lagotto.report.internal.format.Description.facts(node, each).entrySet())
<dt>${fact.getKey()}</dt><dd><code>${fact.getValue()}</code></dd>
@endfor
@for(Transition transition : node.transitionsFrom(each))
<dt>transition</dt><dd>${transition.description()} <span class="tag ${Html.style(transition.seen())}">${Html.style(transition.seen())}</span></dd>
@endfor
@if(!tests.isEmpty())
<dt>tests</dt><dd><details open="${tests.size() <= 5}"><summary>${count(tests.size(), "test")}</summary><ul>
@for(var use : tests.subList(0, listed))
<li><a href="${model.pages.ofTest(use.test())}">${use.test()}</a> <span class="muted">${count(use.counts().executions())}</span></li>
@endfor
@if(tests.size() > listed)<li class="muted">and ${count(tests.size() - listed)} more that ran it no more often</li>@endif
</ul></details></dd>
@endif
@if(source != null)
<dt>source</dt><dd><a href="${model.pages.of(source)}#L${source.firstLine(line)}">${source.name()}.java:${source.firstLine(line)}</a></dd>
@endif
</dl>
@if(source != null)
<pre>${source.method(line)}</pre>
@endif
</section>
