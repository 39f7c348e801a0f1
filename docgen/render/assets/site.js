// The theme switch, the search box, and the fitting of tables to narrow screens.
"use strict";

/* global SearchIndex -- from search.js */

const MOST_RESULTS = 40;
const root = document.documentElement;

function toggleTheme() {
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  localStorage.setItem("clptx-theme", root.dataset.theme);
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A pasted instruction leads to its opcode's page, and then to that very form. */
function resultsFor(index, query) {
  const found = index.search(query);
  const form = index.subject(query).replace(/^ptx:/, "");
  const [opcode, modifier] = form.split(".");
  if (modifier && window.clptxIndex.opcodes.includes(opcode)) {
    const url = `ptx.builder.html?form=${encodeURIComponent(form)}`;
    found.splice(1, 0, { name: form, url, summary: "Open this form in the builder", category: "PTX form builder" });
  }
  return found;
}

/** A table that is too wide is set tighter. Failing that, it becomes a list of rows, each cell after its title. */
function fitTables() {
  const frames = [...document.querySelectorAll(".table")];
  const tooWide = () => frames.filter((frame) => frame.scrollWidth > frame.clientWidth + 1);
  for (const frame of frames) frame.classList.remove("tight", "as-list");
  for (const frame of tooWide()) frame.classList.add("tight");
  for (const frame of tooWide()) {
    const titles = [...frame.querySelectorAll("tr:first-child th")].map((cell) => cell.textContent);
    for (const cell of frame.querySelectorAll("td")) cell.dataset.title = titles[cell.cellIndex] ?? "";
    frame.classList.add("as-list");
  }
}

function setUpSearch(input, list) {
  let index;
  let options = [];
  let selected = 0;

  function select(place) {
    options[selected]?.setAttribute("aria-selected", "false");
    selected = (place + options.length) % options.length;
    options[selected].setAttribute("aria-selected", "true");
    options[selected].scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", options[selected].id);
  }

  function reveal(isShown) {
    list.hidden = !isShown;
    input.setAttribute("aria-expanded", isShown);
  }

  function update() {
    const isEmpty = input.value.trim() === "";
    const shown = isEmpty ? [] : resultsFor((index ??= new SearchIndex(window.clptxIndex)), input.value);
    options = shown.slice(0, MOST_RESULTS).map((entry, i) =>
      element("li", { id: `result:${i}`, role: "option" },
        element("a", { href: entry.url, tabIndex: -1 },
          element("small", {}, entry.category), element("code", {}, entry.name), element("span", {}, entry.summary))));
    const note = (text) => element("li", { className: "note" }, text);
    list.replaceChildren(...options);
    if (shown.length === 0) list.append(note("No match."));
    if (shown.length > MOST_RESULTS) list.append(note(`${shown.length - MOST_RESULTS} more. Keep typing.`));
    reveal(!isEmpty);
    if (options.length > 0) select(0);
  }

  input.addEventListener("input", update);
  input.addEventListener("focus", update);
  input.addEventListener("blur", () => reveal(false));
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", () => input.blur());
  input.addEventListener("keydown", (event) => {
    if (event.key === "Escape") input.blur();
    if (options.length === 0) return;
    if (event.key === "Enter") options[selected].firstChild.click();
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      select(selected + (event.key === "ArrowDown" ? 1 : -1));
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === input) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
  const query = new URLSearchParams(location.search).get("q");
  input.value ||= query ?? "";
  if (query !== null) input.focus();
  if (document.activeElement === input) update();
}

document.addEventListener("DOMContentLoaded", () => {
  document.querySelector(".theme").addEventListener("click", toggleTheme);
  setUpSearch(document.querySelector(".search input"), document.querySelector(".results"));
  const outline = document.querySelector(".outline");
  outline?.addEventListener("click", (event) => event.target.matches("a") && (outline.open = false));
  let width;
  new ResizeObserver(([{ contentRect }]) => {
    if (width !== contentRect.width) requestAnimationFrame(fitTables);
    width = contentRect.width;
  }).observe(document.querySelector("main"));
  fitTables();
  const current = document.querySelector(".siblings [aria-current]");
  if (current) current.parentElement.scrollTop = current.offsetTop - innerHeight / 2;
});

// This runs before the page is drawn, so that it never flashes in the other theme.
root.dataset.theme = localStorage.getItem("clptx-theme") ?? "";
