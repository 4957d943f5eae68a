@import java.util.List
@import dev.lagotto.report.internal.finding.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
@template.layout(model = model, tab = "findings", title = "Findings", content = @`
<div class="heading"><h1>Findings</h1><div class="search" data-label="Search all findings"></div></div>
@for(FindingKind kind : FindingKind.values())
!{List<Finding> findings = model.analysis.findings().of(kind);}
<section id="${kind.name()}" class="${findings.isEmpty() ? "overview" : null}">
<header><h2>${kind.title}</h2><span class="tag ${findings.isEmpty() ? "seen" : ""}">${findings.isEmpty() ? "none" : kind.amount(findings)}</span></header>
@if(!findings.isEmpty())
<p class="muted">${kind.advice}@if(kind == FindingKind.NEVER_RAN) <a href="next.html">What to test next</a> says how to reach them.@endif</p>
@template.table(texts = kind.isAboutSites() ? List.of("Site", "Why") : List.of("Node class", "What"), figures = List.of(kind.figure), first = 10, style = "findings searched", rows = @`
@for(Finding finding : findings)
@if(finding.site() != null)
@template.siteRow(model = model, site = finding.site(), largest = findings.get(0).figure(), withState = false)
@else
<tr data-names="${finding.node().title()}"><td><a href="${model.pages.of(finding.node())}${kind == FindingKind.UNCACHED ? "#uncached" : ""}">${finding.node().title()}</a></td>
<td>@for(String detail : finding.details())<p>${detail}</p>@endfor</td>
<td class="n">${count(finding.figure())}<span class="bar" style="--w:${Html.width(finding.figure(), findings.get(0).figure())}%"></span></td></tr>
@endif
@endfor
`)
@endif
</section>
@endfor
`)
