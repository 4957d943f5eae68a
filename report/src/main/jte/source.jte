@param Model model
@param JavaSource source
@template.layout(model = model, tab = "", title = source.name() + ".java", content = @`
<div><h1>${source.name()}.java</h1><p><span class="tag seen">ran</span> <span class="tag missed">never ran</span></p>
<p>Back to @for(var node : source.nodes())<a class="tag" href="${model.pages.of(node)}">${node.title()}</a> @endfor</p></div>
<section><div class="listing"><div class="lines" style="--before:0">
@for(int line = 1; line <= source.lines().size(); line++)
!{var start = source.startingAt(line); String style = source.style(line);}
<div id="${style.isEmpty() ? null : "L" + line}" class="line ${style}">@if(start != null)<a class="back" href="${model.pages.of(start.node())}#${start.specialization().anchor()}">${start.node().title()}</a>@endif${source.lines().get(line - 1)}</div>
@endfor
</div></div></section>
`)
