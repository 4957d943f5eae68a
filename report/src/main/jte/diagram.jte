@param Diagram diagram
<div class="diagram" style="--rows:${diagram.boxes.size()}">
<ol>
@for(var box : diagram.boxes)
<li><a class="${Html.style(box.seen())}" href="#${box.anchor()}"><code>${box.label()}</code>@for(var exit : box.exits()) <span class="tag ${Html.style(exit.seen())}">${Diagram.label(exit)}</span>@endfor <span class="n">${box.count()}</span></a></li>
@endfor
</ol>
@if(!diagram.arrows.isEmpty())
<svg width="${diagram.width()}" viewBox="0 0 ${diagram.width()} ${diagram.height()}" preserveAspectRatio="none" role="group" aria-label="Replacements">
@for(var arrow : diagram.arrows)
<g class="${Html.style(arrow.transition().seen())}"><title>${arrow.transition().description()}: ${Html.style(arrow.transition().seen())}</title>
<path d="${arrow.path()}"></path><polygon points="0,0 8,-4 8,4" transform="translate(0 ${arrow.headY()})"></polygon></g>
@endfor
</svg>
@endif
</div>
