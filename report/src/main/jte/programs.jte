@import java.util.List
@import dev.lagotto.report.internal.site.*
@import static dev.lagotto.introspection.internal.text.Numbers.*
@param Model model
@param ProgramPages.Page programs
!{List<Program> all = model.analysis.sites().programs(); boolean hasList = programs.name().equals(ProgramPages.FIRST) && all.size() > 1;}
@template.layout(model = model, tab = "programs", title = "Programs", content = @`
<div class="heading"><h1>Programs</h1>
@if(!all.isEmpty())
<p class="legend aside"><span class="polymorphic marked"><span class="pin"></span><mark>polymorphic</mark></span><span class="megamorphic marked"><span class="pin"></span><mark>megamorphic</mark></span><span class="respecializing marked"><span class="pin"></span><mark>respecializing</mark></span><span class="respecialized marked"><span class="pin"></span><mark>respecialized, then settled</mark></span></p>
@endif
</div>
@if(all.isEmpty())
<section><p>No node of the reported classes went polymorphic or megamorphic, or kept respecializing.</p></section>
@endif
@if(hasList)
<section id="programs">
<header><h2>${count(all.size(), "source")} with sites</h2><div class="search" data-label="Search sources"></div></header>
@template.table(texts = List.of("Source"), figures = List.of("Megamorphic", "Respecializing", "Polymorphic", "Slow executions"), first = 4, style = "searched", rows = @`
@for(Program program : all)
<tr data-names="${program.name()}"><td><a href="${model.programs.link(program)}">${program.title()}</a></td><td class="n">${count(program.count(SiteState.MEGAMORPHIC))}</td><td class="n">${count(program.count(SiteState.RESPECIALIZING))}</td><td class="n">${count(program.count(SiteState.POLYMORPHIC))}</td><td class="n">${count(program.slowExecutions())}</td></tr>
@endfor
`)
</section>
@endif
@for(Program program : programs.programs())
@template.program(model, program)
@endfor
`)
