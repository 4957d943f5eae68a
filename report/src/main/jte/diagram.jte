@param Diagram diagram
<svg class="diagram" width="${diagram.width()}" height="${diagram.height()}" role="group" aria-label="Specializations and transitions">
@for(var arrow : diagram.arrows)
<g class="${Html.style(arrow.transition().seen())}"><title>${arrow.transition().description()}: ${Html.style(arrow.transition().seen())}</title>
<path d="${arrow.path()}"></path><polygon points="0,0 8,-4 8,4" transform="translate(${arrow.headX()} ${arrow.headY()})"></polygon>
@if(!arrow.label().isEmpty())<text class="end" x="${arrow.headX() - 6}" y="${arrow.headY()}">${arrow.label()}</text>@endif
</g>
@endfor
@for(var box : diagram.boxes)
<a class="${Html.style(box.seen())}" href="#${box.anchor()}"><rect x="${diagram.left}" y="${box.y()}" width="${diagram.right - diagram.left}" height="${Diagram.BOX_HEIGHT}" rx="6"></rect>
<text x="${diagram.left + 12}" y="${box.y() + Diagram.BOX_HEIGHT / 2}">${box.label()}</text>
<text class="end" x="${diagram.right - 12}" y="${box.y() + Diagram.BOX_HEIGHT / 2}">${box.count()}</text></a>
@endfor
</svg>
