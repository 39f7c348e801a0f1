// Draws the fragments of a matrix instruction. Pointing at an element or a lane lights up the other.
"use strict";

/* global element -- from site.js */

const REGISTER_COLOURS = 8;

function coordinate(terms, lane, i) {
  return terms.reduce((sum, [ofLane, divisor, modulus, stride]) => {
    const quotient = Math.floor((ofLane ? lane : i) / divisor);
    return sum + stride * (modulus > 0 ? quotient % modulus : quotient);
  }, 0);
}

/** Gives a table, whose cells know their lanes, and adds each cell to `cellsOfLane`. */
function drawMatrix(picture, cellsOfLane) {
  const numbers = (count) => Array.from({ length: count }, (_, i) => i);
  const cells = numbers(picture.rows).map(() => numbers(picture.columns).map(() => element("td", { lanes: [] })));
  for (const lane of numbers(picture.lanes)) {
    for (const i of numbers(picture.registers * picture.perRegister)) {
      const [row, column] = [coordinate(picture.row, lane, i), coordinate(picture.column, lane, i)];
      const cell = cells[row][column];
      cellsOfLane[lane].push(cell);
      if (cell.lanes.push(lane) > 1) continue;
      const register = Math.floor(i / picture.perRegister);
      const low = (i % picture.perRegister) * picture.bits;
      const bits = picture.bits === 1 ? `bit ${low}` : `bits ${low} to ${low + picture.bits - 1}`;
      cell.textContent = lane;
      cell.style.setProperty("--hue", (register % REGISTER_COLOURS) * 135 + 200);
      cell.place = `${picture.title}[${row}][${column}]`;
      cell.account = `element ${i}, in register ${register}${picture.perRegister > 1 ? `, ${bits}` : ""}`;
    }
  }
  const heading = (number) => element("th", {}, `${number}`);
  const table = element("table", {},
    element("tr", {}, heading(""), ...numbers(picture.columns).map(heading)),
    ...cells.map((row, number) => element("tr", {}, heading(number), ...row)));
  return element("div", { className: "matrix" },
    element("p", {}, element("strong", {}, `${picture.title}: `), `${picture.summary}. ${picture.notes}`),
    element("p", { className: "formulas" }, picture.formulas),
    element("div", { className: "cells" }, table));
}

function drawForm(pictures) {
  const { lanes, laneName, evidence } = pictures[0];
  const cellsOfLane = Array.from({ length: lanes }, () => []);
  const matrices = element("div", { className: "matrices" }, ...pictures.map((one) => drawMatrix(one, cellsOfLane)));
  const buttons = cellsOfLane.map((_, lane) => element("button", { type: "button", lanes: [lane] }, `${lane}`));
  const status = element("p", { className: "status", role: "status" },
    `Point at a ${laneName} or an element. A cell shows its ${laneName}, and its colour tells the register.`);
  let lit = [];

  function light({ target }) {
    if (!target.lanes) return;
    for (const one of lit) one.classList.remove("lit");
    lit = target.lanes.flatMap((lane) => [buttons[lane], ...cellsOfLane[lane]]);
    for (const one of lit) one.classList.add("lit");
    const owners = `${laneName}${target.lanes.length > 1 ? "s" : ""} ${target.lanes.join(", ")}`;
    status.textContent = target.place ? `${target.place} is in ${owners}: ${target.account}.`
      : `The lit elements are in ${owners}.`;
  }

  const drawn = element("div", {},
    element("div", { className: "pointer" },
      element("div", { className: "lanes", role: "group", ariaLabel: `${laneName}s` }, ...buttons), status),
    matrices, element("p", { className: "evidence" }, evidence));
  for (const event of ["pointerover", "focusin"]) drawn.addEventListener(event, light);
  return drawn;
}

function setUpFragments(figure) {
  const { first, pictures, forms } = JSON.parse(figure.dataset.layouts);
  const options = (names) => names.map((name) => element("option", {}, name));
  const shapes = [...new Set(forms.map(([shape]) => shape))].sort(new Intl.Collator("en", { numeric: true }).compare);
  const shapeMenu = element("select", { name: "shape" }, ...options(shapes));
  const formMenu = element("select", { name: "form" });
  const stage = element("div", {});

  function draw() {
    const [, , used] = forms.find(([, mnemonic]) => mnemonic === formMenu.value);
    stage.replaceChildren(drawForm(used.map((index) => pictures[index])));
  }

  /** Shows the form of the chosen shape that shares the most modifiers with `like`. */
  function offerForms(like) {
    const names = forms.filter(([shape]) => shape === shapeMenu.value).map(([, mnemonic]) => mnemonic);
    const likeness = (name) => name.split(".").filter((word, i) => like.split(".")[i] === word).length;
    formMenu.replaceChildren(...options(names));
    formMenu.value = names.reduce((best, name) => (likeness(name) > likeness(best) ? name : best));
    draw();
  }

  shapeMenu.addEventListener("change", () => offerForms(formMenu.value));
  formMenu.addEventListener("change", draw);
  shapeMenu.value = shapes.find((shape) => first.split(".").includes(shape));
  offerForms(first);
  figure.append(element("p", { className: "menus" },
    element("label", {}, "Shape ", shapeMenu), element("label", {}, "Form ", formMenu)), stage);
}

document.querySelectorAll("figure.fragments").forEach(setUpFragments);
