@param Model model
@param JavaSource source
@template.layout(model = model, tab = "", title = source.name() + ".java", content = @`
<div><h1>${source.name()}.java</h1><p><span class="tag seen">ran</span> <span class="tag missed">never ran</span></p></div>
<section><pre class="listing" tabindex="0">@for(int line = 1; line <= source.lines().size(); line++)<span id="${source.style(line).isEmpty() ? null : "L" + line}" class="${source.style(line)}">${source.lines().get(line - 1)}</span>@endfor</pre></section>
`)
