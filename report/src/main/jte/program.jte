@import dev.lagotto.report.internal.site.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
@param Program program
<section id="${ProgramPages.id(program)}">
<header><h2>${program.title()}</h2><span class="muted">${count(program.sites().size(), "site")}@if(program.text() instanceof GuestText.Excerpts excerpts)@if(!program.name().isEmpty()), as excerpts@endif. ${excerpts.reason()}@endif</span></header>
<div class="program">
<div class="listing ${program.isWhole() ? "" : "excerpts"}">
@for(var block : Listing.of(program))
@if(block.hasNoSite())
<div class="lines plain" style="--count:${block.lines().size()}" data-numbers="${block.numbers()}">${block.text()}</div>
@else
<div class="lines ${block.before() < 0 ? "unnumbered" : ""}" style="--before:${block.before()};--count:${block.lines().size()}">
@for(var line : block.lines())
<div class="line">@for(var part : line.parts())@for(GuestSite site : part.starting())<a class="pin ${site.state().word()}" href="#${ProgramPages.id(site)}" aria-label="${site.state().word()}: ${site.excerpt()}"></a>@endfor@if(part.inside() == null)${part.text()}@else<a class="marked ${part.inside().state().word()}" href="#${ProgramPages.id(part.inside())}" tabindex="-1"><mark>${part.text()}</mark></a>@endif@endfor</div>
@for(GuestSite site : line.sites())
@template.story(model, site)
@endfor
@endfor
</div>
@endif
@endfor
</div>
<ol aria-label="The slowest sites">
@for(GuestSite site : Html.first(12, program.sites()))
<li><a class="${site.state().word()}" href="#${ProgramPages.id(site)}"><span class="pin" role="img" aria-label="${site.state().word()}"></span> <code class="guest">${site.excerpt()}</code></a>
@if(!site.own().calls().isEmpty())<p>${site.gist()}</p>@endif
<p class="muted">@if(site.line() > 0)Line ${site.line()}, @endif${count(site.slowExecutions(), "slow execution")}</p></li>
@endfor
</ol>
</div>
</section>
