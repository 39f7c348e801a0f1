// The form builder. form_builder.cpp writes a script for each opcode, with diagrams of what the matcher answers.
// An "axis" is one choice, such as the result's type, across all of an opcode's forms. A "selection" maps axes to
// words, where "" stands for none.
"use strict";

/* global element -- from site.js */

const OPTION = "option";
/** These come first, since what else is legal depends on them. The empty role is that of the name's own parts. */
const MAIN_ROLES = ["", "operation", "type"];
const ORDINALS = ["", "second ", "third ", "fourth ", "fifth "];

class Opcode {
  constructor(data) {
    Object.assign(this, data);
    this.axes = [];
    for (const form of this.forms) {
      let place = 0;
      for (const slot of form.slots) {
        slot.axes = slot.words.map((word) => {
          const id = slot.role === OPTION ? word : `${slot.role} ${slot.position}`;
          let axis = this.axes.find((one) => one.id === id);
          if (!axis) this.axes.splice(place, 0, (axis = { id, role: slot.role, position: slot.position, words: [] }));
          if (!axis.words.includes(word)) axis.words.push(word);
          place = Math.max(place, this.axes.indexOf(axis) + 1);
          return axis;
        });
      }
    }
    for (const { role, words } of this.axes) {
      if (role === "type" || role === "shape") words.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    }
    const rank = ({ role }) => (role === OPTION ? 9 : MAIN_ROLES.includes(role) ? MAIN_ROLES.indexOf(role) : 8);
    this.axes.sort((a, b) => rank(a) - rank(b));
  }

  /** For each slot, the branches of a diagram that agree with the selection: 0 for no word, and else 1 + its index. */
  branches(form, selection) {
    const placed = new Set();
    const all = form.slots.map((slot) => {
      const chosen = slot.words.flatMap((word, i) => (selection.get(slot.axes[i]) === word ? [i + 1] : []));
      if (chosen.length > 0) placed.add(slot.axes[chosen[0] - 1]);
      const free = slot.words.flatMap((_, i) => (selection.has(slot.axes[i]) ? [] : [i + 1]));
      return chosen.length > 0 ? chosen.slice(0, 1) : slot.optional ? [0, ...free] : free;
    });
    const fits = all.every((some) => some.length > 0) && [...selection].every(([axis, word]) => !word || placed.has(axis));
    return fits ? all : undefined;
  }

  /** `target` is an index among the targets, or negative for any. */
  isLegal(form, selection, target) {
    const branches = this.branches(form, selection);
    const seen = new Set();
    const reaches = (reference) => {
      if (reference < 0) return reference !== ~0 && this.needs[~reference].targets[target] !== "0";
      if (seen.has(reference)) return false;
      seen.add(reference);
      const [slot, next] = this.nodes[reference];
      return branches[slot].some((branch) => reaches(next[branch]));
    };
    return branches !== undefined && reaches(form.needs);
  }

  allows(selection, target) {
    return this.forms.some((form) => this.isLegal(form, selection, target));
  }

  /** The words, "" among them, that are legal on an axis beside the selection. */
  offers(axis, selection, target) {
    return ["", ...axis.words].filter((word) => this.allows(new Map([...selection, [axis, word]]), target));
  }

  /** A whole, legal selection that grants the wishes in their order, as far as it can. */
  complete(wishes, target) {
    const selection = new Map();
    for (const [axis, word] of wishes) {
      if (!selection.has(axis) && !this.allows(selection.set(axis, word), target)) selection.delete(axis);
    }
    for (const axis of this.axes) {
      if (!selection.has(axis)) selection.set(axis, this.offers(axis, selection, target)[0]);
    }
    return selection;
  }

  /** Puts a mnemonic's words on the axes of the form that suits them best. */
  wishesFor(mnemonic) {
    const typed = mnemonic.split(".").slice(1);
    const attempts = this.forms.map((form) => {
      const free = new Set(form.slots);
      const wishes = typed.flatMap((word) => {
        const slot = [...free].find((one) => one.words.includes(word));
        if (!slot) return [];
        // Slots of one role keep their order.
        for (const other of free) if (other.role === slot.role && other.position < slot.position) free.delete(other);
        free.delete(slot);
        return [[slot.axes[slot.words.indexOf(word)], word]];
      });
      const whole = new Map([...this.axes.map((axis) => [axis, ""]), ...wishes]);
      const bonus = this.isLegal(form, whole, -1) ? 2 : Number(this.isLegal(form, new Map(wishes), -1));
      return { wishes, score: 3 * wishes.length + bonus };
    });
    return attempts.reduce((best, one) => (one.score > best.score ? one : best)).wishes;
  }

  /** One for each form that has the whole selection. They differ in their operands. */
  readings(selection, target) {
    return this.forms.filter((form) => this.isLegal(form, selection, target)).map((form) => {
      const branches = this.branches(form, selection).map(([only]) => only);
      const answer = (reference) => {
        return reference < 0 ? ~reference : answer(this.nodes[reference][1][branches[this.nodes[reference][0]]]);
      };
      const words = form.slots.flatMap((slot, i) => (branches[i] > 0 ? [{ slot, text: `.${slot.words[branches[i] - 1]}` }] : []));
      return {
        words,
        mnemonic: this.opcode + words.map(({ text }) => text).join(""),
        needs: this.needs[answer(form.needs)].text,
        signature: this.signatures[answer(form.signature)],
        holds: (entry) => answer(form.selectors[entry.when]) === 1,
      };
    });
  }

  entryOn(subject, reading) {
    return this.glossary[subject].find(reading.holds);
  }

  /** What the type in that position is the type of. */
  typeRole(position, reading) {
    const count = reading.words.filter(({ slot }) => slot.role === "type").length;
    return this.roles.find((entry) => entry.names.length === count && reading.holds(entry))?.names[position];
  }
}

function describeForm(opcode, readings) {
  const [first] = readings;
  const html = (tag, innerHTML) => element(tag, { innerHTML });
  const remark = (text) => (text ? element("small", {}, ` ${text}`) : "");
  const labelled = (label, body) => element("p", {}, element("strong", {}, `${label}: `), body);
  const meanings = first.words.flatMap(({ slot, text }) => [
    element("dt", {}, html("span", opcode.links[text]), remark(slot.role === "type" && opcode.typeRole(slot.position, first))),
    html("dd", opcode.entryOn(text, first)?.html ?? ""),
  ]);
  const notes = opcode.notes.filter(first.holds).filter((note, i, all) => all.findIndex((one) => one.brief === note.brief) === i);
  const equivalents = opcode.equivalents[first.mnemonic] ?? [];
  return [
    element("h2", {}, "Meaning"),
    element("p", {}, html("span", opcode.link), `: ${opcode.summary}.`),
    element("dl", { className: "meanings" }, ...meanings),
    ...notes.map((note) => labelled(note.brief, html("span", note.html))),
    ...opcode.facts.filter(first.holds).map((fact) => html("p", fact.html)),
    ...equivalents.flatMap((names, i) => (names ? [labelled(["In OpenCL C", "In CUDA"][i], html("span", names))] : [])),
    equivalents.join("").includes("†") ? element("p", { className: "faint" }, "† Not quite the same. Its page says how it differs.") : "",
    ...readings.flatMap((reading) => [
      element("h2", {}, reading.signature.text ? "Operands and needs" : "Needs"),
      readings.length > 1 ? element("p", {}, element("code", {}, reading.signature.text)) : "",
      element("dl", { className: "operands" }, ...reading.signature.operands.flatMap(([name, spelling, type]) => [
        element("dt", {}, element("code", {}, spelling), remark(type)),
        html("dd", opcode.entryOn(name, reading)?.html ?? ""),
      ])),
      labelled("Needs", element("span", { className: "needs" }, reading.needs)),
    ]),
  ];
}

class FormBuilder {
  constructor(root) {
    this.part = (selector) => root.querySelector(selector);
    this.opcodeMenu = this.part("[name=opcode]");
    this.targetMenu = this.part("[name=target]");
    this.opcodeMenu.addEventListener("change", () => this.open(this.opcodeMenu.value));
    this.targetMenu.addEventListener("change", () => this.open(this.wanted));
    this.part(".built button").addEventListener("click", () => navigator.clipboard.writeText(this.part("output").textContent));
    const address = new URLSearchParams(location.search);
    this.targetMenu.value = address.get("target") ?? "";
    if (this.targetMenu.selectedIndex < 0) this.targetMenu.value = "";
    this.open(address.get("form") || "cvt");
  }

  get target() {
    return this.targetMenu.selectedIndex - 1;
  }

  /** A page that is opened as a file may fetch nothing, but it may load a script. */
  open(mnemonic) {
    const name = mnemonic.split(".")[0];
    this.wanted = mnemonic;
    this.opcodeMenu.value = name;
    if (this.opcodeMenu.selectedIndex < 0) this.showNothing(`No opcode is named ${name}.`);
    else if (this.opcode?.opcode === name) this.start();
    else document.head.append(element("script", { src: `ptx.${name}.forms.js` }));
  }

  receive(data) {
    if (data.opcode !== this.opcodeMenu.value) return;
    this.opcode = new Opcode(data);
    this.start();
  }

  start() {
    const { opcode, target } = this;
    const onTarget = target < 0 ? "" : ` on ${this.targetMenu.value}`;
    if (!opcode.allows(new Map(), target)) return this.showNothing(`No form of ${opcode.opcode} exists${onTarget}.`);
    const isBare = this.wanted === opcode.opcode;
    const typical = () => opcode.typical.find((one) => opcode.allows(new Map(opcode.wishesFor(one)), target));
    const wanted = isBare ? typical() ?? this.wanted : this.wanted;
    this.show(opcode.complete(opcode.wishesFor(wanted), target));
    const words = (mnemonic) => mnemonic.split(".").sort().join(".");
    if (!isBare && words(wanted) !== words(this.wanted))
      this.part(".notice").textContent = `${wanted} is not a whole, legal form${onTarget}. This is a near one.`;
  }

  showNothing(reason) {
    for (const selector of ["output", ".choices", ".account"]) this.part(selector).replaceChildren();
    this.part(".notice").textContent = reason;
    this.remember();
  }

  remember() {
    history.replaceState(null, "", `?form=${this.wanted}${this.target < 0 ? "" : `&target=${this.targetMenu.value}`}`);
  }

  show(selection) {
    const readings = this.opcode.readings(selection, this.target);
    const [{ mnemonic, signature }] = readings;
    this.wanted = mnemonic;
    this.part("output").replaceChildren(
      ...mnemonic.split(/(?=\.)/).flatMap((piece, i) => [element("span", { className: i === 0 ? "f" : "t" }, piece), element("wbr", {})]),
      signature.text ? ` ${signature.text};` : ";");
    this.part(".notice").textContent = "";
    this.part(".choices").replaceChildren(...this.choiceRows(selection, readings[0]));
    this.part(".account").replaceChildren(...describeForm(this.opcode, readings));
    this.remember();
  }

  /** An axis offers what is legal beside the choices above it. Those below it give way if they must. */
  choiceRows(selection, reading) {
    const rows = new Map();
    const above = new Map();
    for (const axis of this.opcode.axes) {
      const offers = this.opcode.offers(axis, above, this.target);
      const role = (axis.role === "type" && this.opcode.typeRole(axis.position, reading)) || ORDINALS[axis.position] + axis.role;
      const title = axis.role === OPTION ? "options" : axis.role === "" ? `${ORDINALS[axis.position]}variant` : role;
      const wishes = [...above];
      const buttons = offers.filter((word) => word || axis.role !== OPTION).map((word) => {
        const isChosen = selection.get(axis) === word;
        const entries = word ? this.opcode.glossary[`.${word}`] : [];
        const onclick = () => {
          this.show(this.opcode.complete([...wishes, [axis, isChosen && axis.role === OPTION ? "" : word], ...selection], this.target));
          this.part(`[name="${axis.id}"][value="${word}"]`)?.focus();
        };
        const properties = { type: "button", name: axis.id, value: word, disabled: offers.length === 1, onclick };
        const button = element("button", { ...properties, title: (entries.find(reading.holds) ?? entries[0])?.brief ?? "" }, word ? `.${word}` : "none");
        button.setAttribute("aria-pressed", isChosen);
        return button;
      });
      if (offers.some(Boolean)) rows.set(title, [...(rows.get(title) ?? []), ...buttons]);
      above.set(axis, selection.get(axis));
    }
    return [...rows].map(([title, buttons]) => element("fieldset", {}, element("legend", {}, title), element("div", {}, ...buttons)));
  }
}

const builder = new FormBuilder(document.querySelector(".builder"));
window.receiveForms = (data) => builder.receive(data);
