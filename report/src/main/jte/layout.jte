@param Model model
@param String tab
@param String title
@param gg.jte.Content content
@param boolean isIndex = false
!{String pages = isIndex ? ReportFolder.PAGES + "/" : "";}
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} - ${model.title} - Lagotto</title>
<link rel="stylesheet" href="${pages}report.css">
<script src="${pages}report.js"></script>
</head>
<body>
<a class="skip" href="#main">Skip to the content</a>
<header>
<nav aria-label="Report">
<b>Lagotto</b>
<a href="${isIndex ? "index.html" : "../index.html"}" aria-current="${tab.equals("index") ? "page" : null}">Coverage</a>
<a href="${pages}programs.html" aria-current="${tab.equals("programs") ? "page" : null}">Programs</a>
<a href="${pages}findings.html" aria-current="${tab.equals("findings") ? "page" : null}">Findings</a>
<a href="${pages}next.html" aria-current="${tab.equals("next") ? "page" : null}">What to test next</a>
<a href="${pages}tests.html" aria-current="${tab.equals("tests") ? "page" : null}">Tests</a>
<a href="${pages}counters.html" aria-current="${tab.equals("counters") ? "page" : null}">Counters</a>
<button id="theme" type="button" hidden>Light / dark</button>
</nav>
</header>
<main id="main" tabindex="-1">
@if(!model.gaps.isEmpty())
<section class="warning" id="not-whole"><h2>This run is not whole</h2><ul>@for(String gap : model.gaps)<li>${gap}</li>@endfor</ul></section>
@endif
${content}
</main>
</body>
</html>
