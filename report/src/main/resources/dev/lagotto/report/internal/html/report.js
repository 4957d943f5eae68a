"use strict";
// Every page reads well without this script. It adds the theme switch, sorting and search.

const root = document.documentElement;

try {
  const saved = localStorage.getItem("lagotto-theme");
  if (saved) root.dataset.theme = saved;
} catch {
  // Some CI servers show reports in a sandbox that has no storage.
}

function setUpTheme(button) {
  button.hidden = false;
  button.addEventListener("click", () => {
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
    localStorage.setItem("lagotto-theme", root.dataset.theme);
  });
}

function element(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function setUpTable(table) {
  const section = table.closest("section");
  const rows = Array.from(table.tBodies[0].rows, (row) => ({
    row,
    text: `${Array.from(row.cells, (cell) => cell.textContent).join(" ")} ${row.dataset.also ?? ""}`.toLowerCase(),
  }));
  const more = element(section, "button", { className: "more", type: "button" });
  let words = [];
  // Laying out thousands of rows is what makes a page slow, so a long table starts with a few.
  const first = Number(table.dataset.first ?? 150);
  let limit = first;

  function show() {
    const found = rows.filter(({ text }) => words.every((word) => text.includes(word)));
    const shown = document.createDocumentFragment();
    found.slice(0, limit).forEach(({ row }) => shown.append(row));
    table.tBodies[0].replaceChildren(shown);
    more.hidden = found.length <= limit;
    more.textContent = `Show all ${found.length}`;
    return found.length;
  }

  more.addEventListener("click", () => {
    limit = Infinity;
    show();
    table.tBodies[0].rows[first].querySelector("a")?.focus();
  });

  if (table.dataset.search) {
    const header = section.querySelector("header");
    const status = element(header, "span", { className: "muted", role: "status" });
    const input = element(header, "input", { type: "search", placeholder: table.dataset.search, ariaLabel: table.dataset.search });
    input.addEventListener("input", () => {
      words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
      const count = show();
      status.textContent = words.length ? `${count} of ${rows.length}` : "";
    });
    for (const link of document.querySelectorAll(`a[data-group][href="#${section.id}"]`)) {
      link.addEventListener("click", () => {
        input.value = `in:${link.dataset.group};`;
        input.dispatchEvent(new Event("input"));
      });
    }
    input.addEventListener("keydown", (event) => {
      if (event.key === "Enter") table.querySelector("tbody a")?.click();
    });
  }

  const headings = Array.from(table.tHead.rows[0].cells);
  headings.forEach((heading, column) => {
    const numeric = heading.classList.contains("n");
    const label = heading.textContent;
    heading.replaceChildren();
    element(heading, "button", { type: "button", textContent: label }).addEventListener("click", () => {
      const ascending = heading.ariaSort ? heading.ariaSort === "descending" : !numeric;
      headings.forEach((other) => other.removeAttribute("aria-sort"));
      heading.ariaSort = ascending ? "ascending" : "descending";
      const collator = new Intl.Collator("en", { numeric: true });
      for (const entry of rows) {
        const cell = entry.row.cells[column];
        entry.key = numeric ? Number(cell.dataset.value ?? cell.textContent.replaceAll(",", "")) || 0 : cell.textContent.trim();
      }
      rows.sort((a, b) => (ascending ? 1 : -1) * (numeric ? a.key - b.key : collator.compare(a.key, b.key)));
      show();
    });
  });
  show();
}

root.classList.add("loading");
document.addEventListener("DOMContentLoaded", () => {
  setUpTheme(document.getElementById("theme"));
  // Last table first: its links in the tables above must be found before those drop their surplus rows.
  Array.from(document.querySelectorAll("table.data")).reverse().forEach(setUpTable);
  root.classList.remove("loading");
});

document.addEventListener("keydown", (event) => {
  const search = document.querySelector("input[type=search]");
  if (event.key === "/" && search && !event.target.matches("input")) {
    event.preventDefault();
    search.focus();
  }
});
