"use strict";
// Adds the theme switch, sorting and search. What a page shows follows from its URL alone, so Back and links restore it.

const root = document.documentElement;
const collator = new Intl.Collator("en", { numeric: true });
// Laying out thousands of rows is what makes a page slow, so a long table grows in steps.
const MORE_ROWS = 5000;

/** By the id of a table's section: a function that makes its entries, for a table whose rows are not in the page. */
const entrySources = new Map();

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

const count = (number) => number.toLocaleString("en");
const view = (key) => new URLSearchParams(location.search).get(key) ?? "";

function changeView(key, value) {
  const url = new URL(location);
  if (value) url.searchParams.set(key, value);
  else url.searchParams.delete(key);
  history.replaceState(null, "", url);
  dispatchEvent(new Event("popstate"));
}

/** A row has names, and may have members, which are found as Name.member and have their own place behind its link. */
function entryOf(row) {
  const names = (row.dataset.names ?? "").split("|").filter(Boolean);
  const members = new Map();
  for (const member of (row.dataset.members ?? "").split("|").filter(Boolean)) {
    const [anchor, label] = member.split("=");
    for (const name of names) members.set(`${name}.${label}`, anchor);
  }
  const cells = Array.from(row.cells, (cell) => cell.textContent);
  return {
    names: [...names, ...members.keys()],
    members,
    text: [...cells, ...names, ...members.keys(), row.dataset.also ?? ""].join(" ").toLowerCase(),
    key(column, numeric) {
      const text = row.cells[column].dataset.value ?? cells[column].trim();
      return numeric ? parseFloat(text.replaceAll(",", "")) : text;
    },
    row: () => row,
  };
}

/** The name that a query means: its very letters, else in another case, else with the parameters of an overload. */
function nameMeant(names, query) {
  const lower = query.toLowerCase();
  const tests = [(name) => name === query, (name) => name.toLowerCase() === lower, (name) => name.toLowerCase().startsWith(`${lower}(`)];
  for (const [rank, test] of tests.entries()) {
    const name = names.find(test);
    if (name) return { rank, name };
  }
  return { rank: tests.length };
}

function search(entries, query, keepOrder) {
  const lower = query.toLowerCase();
  const words = lower.split(/\s+/);
  const rank = ({ names }) => {
    const meant = nameMeant(names, query);
    return meant.name || keepOrder || names[0]?.toLowerCase().startsWith(lower) ? meant.rank : meant.rank + 1;
  };
  return entries
    .filter(({ text }) => words.every((word) => text.includes(word)))
    .map((entry) => ({ entry, rank: rank(entry) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}

/** A row without a figure comes last in both directions. */
function sorted(entries, column, numeric, ascending) {
  const compare = numeric ? (a, b) => a - b : collator.compare;
  return entries
    .map((entry) => ({ entry, key: entry.key(column, numeric) }))
    .sort((a, b) => Number.isNaN(a.key) - Number.isNaN(b.key) || (ascending ? 1 : -1) * compare(a.key, b.key) || 0)
    .map(({ entry }) => entry);
}

/** Returns a function that shows the rows for a query, and returns their entries. */
function setUpTable(table) {
  const section = table.closest("section");
  const entries = entrySources.get(section.id)?.() ?? Array.from(table.tBodies[0].rows, entryOf);
  const [sortKey, rowsKey] = [`${section.id}.sort`, `${section.id}.rows`];
  const limit = () => Number(view(rowsKey)) || Number(table.dataset.first);
  const headings = Array.from(table.tHead.rows[0].cells, (cell) => ({ cell, label: cell.textContent, numeric: cell.classList.contains("n") }));
  for (const { cell, label, numeric } of headings) {
    cell.replaceChildren();
    element(cell, "button", { type: "button", textContent: label }).addEventListener("click", () => {
      const ascending = cell.ariaSort ? cell.ariaSort === "descending" : !numeric;
      changeView(sortKey, ascending ? label : `-${label}`);
    });
  }
  const more = Object.assign(document.createElement("button"), { className: "more", type: "button" });
  table.after(more);
  more.addEventListener("click", () => {
    const before = limit();
    changeView(rowsKey, before + MORE_ROWS);
    table.tBodies[0].rows[before].querySelector("a")?.focus();
  });

  function show(query) {
    const ascending = !view(sortKey).startsWith("-");
    const column = headings.findIndex(({ label }) => label === view(sortKey).replace(/^-/, ""));
    headings.forEach(({ cell }, at) => (cell.ariaSort = at !== column ? null : ascending ? "ascending" : "descending"));
    const ordered = column < 0 ? entries : sorted(entries, column, headings[column].numeric, ascending);
    const found = query ? search(ordered, query, column >= 0) : ordered;
    const rows = document.createDocumentFragment();
    found.slice(0, limit()).forEach((entry) => rows.append(entry.row()));
    table.tBodies[0].replaceChildren(rows);
    more.hidden = found.length <= limit();
    more.textContent = found.length <= limit() + MORE_ROWS ? `Show all ${found.length}` : `Show ${MORE_ROWS} more of ${found.length}`;
    return found;
  }
  return { section, total: entries.length, searched: table.classList.contains("searched"), show };
}

/** One box searches all the tables of a page that are marked for it. */
function setUpSearch(box, tables) {
  const status = element(box, "span", { className: "muted", role: "status" });
  const input = element(box, "input", { type: "search", placeholder: `${box.dataset.label} ( / )`, ariaLabel: box.dataset.label, autocomplete: "off" });
  const query = () => view("q").trim().replace(/(?<=\w)(#|::)(?=\w)/, ".");
  let found = [];
  input.addEventListener("input", () => changeView("q", input.value));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !query()) return;
    const entry = found.find(({ names }) => nameMeant(names, query()).name) ?? found[0];
    const link = entry?.row().querySelector("a");
    const anchor = entry?.members?.get(nameMeant(entry.names, query()).name);
    if (link) location.assign(anchor ? `${link.href}#${anchor}` : link.href);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== input && box.checkVisibility()) {
      event.preventDefault();
      input.focus({ preventScroll: true });
      input.select();
      box.scrollIntoView();
    }
  });
  return () => {
    if (input.value !== view("q")) input.value = view("q");
    found = tables.flatMap(({ section, show }) => {
      const here = show(query());
      section.classList.toggle("no-match", here.length === 0 && !section.contains(box));
      return here;
    });
    root.classList.toggle("searching", query() !== "");
    status.textContent = query() ? `${count(found.length)} of ${count(tables.reduce((sum, { total }) => sum + total, 0))}` : "";
  };
}

root.classList.add("loading");
document.addEventListener("DOMContentLoaded", () => {
  setUpTheme(document.getElementById("theme"));
  // Without this script, such a link leads to the whole table.
  for (const link of document.querySelectorAll("a[data-view]")) {
    link.search = new URLSearchParams([[link.dataset.view, link.dataset.is]]);
  }
  const tables = Array.from(document.querySelectorAll("table.data"), setUpTable);
  const box = document.querySelector(".search");
  const showSearched = box && setUpSearch(box, tables.filter(({ searched }) => searched));
  function show() {
    tables.filter(({ searched }) => !searched).forEach((table) => table.show(""));
    showSearched?.();
  }
  addEventListener("popstate", show);
  show();
  root.classList.remove("loading");
});
