@import java.util.List
@import dev.lagotto.report.internal.next.NextTest
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
@template.layout(model = model, tab = "next", title = "What to test next", content = @`
<div class="heading"><h1>What to test next</h1><div class="search" data-label="Search nodes and specializations"></div></div>
<p class="muted overview">Paste a call into a test in the package of its node class, and import <code>dev.lagotto.verifier.*</code>. A comment marks the values that only your language can make.</p>
@for(NextTest.Kind kind : NextTest.Kind.values())
!{List<NextTest> tests = model.analysis.nextTests().stream().filter(test -> test.kind() == kind).toList();}
<section id="${kind.name()}" class="${tests.isEmpty() ? "overview" : null}">
<header><h2>${kind.title}</h2><span class="tag ${tests.isEmpty() ? "seen" : ""}">${tests.isEmpty() ? "none" : count(tests.size(), "test") + " to write"}</span></header>
@if(!tests.isEmpty())
<p class="muted">${kind.advice}</p>
@template.table(texts = List.of("Gap", "What would reach it"), figures = List.of("Executions of the class"), first = 10, style = "findings next searched", rows = @`
@for(NextTest test : tests)
!{String[] words = test.input().split("\u0060");}
<tr data-names="${test.node().title()}|${test.node().title()}.${test.missing().label()}"><td><a href="${model.pages.of(test.node())}#${test.missing().anchor()}">${test.node().title()}</a><p>${test.gap()}</p></td>
<td><p>@for(int at = 0; at < words.length; at++)@if(at % 2 == 0)${words[at]}@else<code>${words[at]}</code>@endif@endfor</p><pre class="call">${test.verifierCall()}</pre></td>
<td class="n">${count(test.node().executions())}</td></tr>
@endfor
`)
@endif
</section>
@endfor
`)
