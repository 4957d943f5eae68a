<%-- A table that can be sorted. Its section needs an id, under which the URL keeps its order and length. --%>
@import java.util.List
@param List<String> texts
@param List<String> figures
@param gg.jte.Content rows
@param int first = 150
@param String style = ""
<table class="data ${style}" data-first="${first}" style="${Html.labels(texts.size(), figures)}">
<thead><tr>@for(String label : texts)<th>${label}</th>@endfor@for(String label : figures)<th class="n">${label}</th>@endfor</tr></thead>
<tbody>
${rows}
</tbody>
</table>
