"use strict";
// Makes the rows of the Tests page from the lines that Tests.java writes. A page for each test would not scale.

const lines = (id) => document.getElementById(id).content.textContent.split("\n").slice(0, -1);

function lazily(make) {
  let made;
  return () => (made ??= make());
}

/** A table entry: a row is made only when it is shown. */
function entry(texts, figures, fill) {
  return {
    names: [texts.join(".")],
    text: `${texts.join(".")} ${texts.join(" ")}`.toLowerCase(),
    key: (column) => [...texts, ...figures][column],
    row: lazily(() => {
      const row = document.createElement("tr");
      fill(...texts.map(() => element(row, "td")));
      figures.forEach((figure) => element(row, "td", { className: "n", textContent: count(figure) }));
      return row;
    }),
  };
}

const specializations = lazily(() => lines("specialization-lines").map((line) => line.split("\t")));

/** Each is a list of [specialization, executions, activations, replacements], which several tests may share. */
const useLists = lazily(() =>
  lines("use-lines").map((line) =>
    lazily(() => line.split(" ").filter(Boolean).map((use) => [...use.split(":").map((number) => parseInt(number, 36)), 0, 0]))));

const tests = lazily(() =>
  lines("test-lines").map((line) => {
    const [name, failed, uses, ...figures] = line.split("\t");
    return { name, failed, uses: useLists()[uses], figures: figures.map(Number) };
  }));

function markFailed(parent, test) {
  if (test.failed) parent.append(" ", element(parent, "span", { className: "tag missed", textContent: "failed" }));
}

entrySources.set("tests", () => {
  const ran = specializations().findIndex(([node, label]) => `${node}.${label}` === view("ran"));
  const runs = (test) => test.uses().find(([specialization]) => specialization === ran)?.[1] ?? 0;
  if (ran >= 0) document.querySelector("#tests h2").textContent = `Tests that ran ${view("ran")}, those that ran it most first`;
  const listed = ran < 0 ? tests() : tests().map((test) => [test, runs(test)]).filter(([, n]) => n).sort((a, b) => b[1] - a[1]).map(([test]) => test);
  return listed.map((test) =>
    entry([test.name], test.figures, (cell) => {
      element(cell, "a", { href: `?${new URLSearchParams({ test: test.name })}`, textContent: test.name });
      markFailed(cell, test);
    }));
});

entrySources.set("uses", () => {
  const test = view("test") && tests().find(({ name }) => name === view("test"));
  if (!test) return [];
  document.getElementById("uses").hidden = false;
  document.getElementById("tests").hidden = true;
  document.title = `${test.name} - ${document.title}`;
  const heading = document.querySelector("h1");
  heading.textContent = test.name;
  markFailed(heading, test);
  return test.uses().sort((a, b) => b[1] - a[1]).map(([specialization, ...figures]) => {
    const [node, label, href] = specializations()[specialization];
    return entry([node, label], figures.slice(0, 3), (nodeCell, labelCell) => {
      nodeCell.textContent = node;
      element(labelCell, "a", { href, textContent: label });
    });
  });
});
