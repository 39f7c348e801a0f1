// The search. It takes the steps of docgen/article/search.cpp, which explains them, on an export of the same index. Each
// word comes with the scores that SQLite gave it, so nothing is stemmed or ranked here.
"use strict";

const LONGEST_QUERY = 300;
const MOST_OF_ONE_KIND = 8;
const WEIGHT_OF_HEAD = 3;
const SCORE_OF_ABBREVIATION = 50;
const SCORE_OF_LITERAL = 15;

const unqualified = (name) => name.replace(/^(ptx|cuda):/, "");
const loose = (name) => unqualified(name).replace(/^[.%-]+/, "").toLowerCase();

/** Counts the insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`. */
function editDistance(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
  }
  return rows[a.length][b.length];
}

function abbreviates(piece, word) {
  return piece === word || (piece.length > 2 && word.startsWith(piece))
    || (word.length > 4 && piece.length === word.length + 1 && piece.startsWith(word));
}

function nearest(typed, candidates) {
  const most = Math.min(Math.floor((typed.length + 1) / 4), 3);
  const measured = candidates.filter((one) => Math.abs(one.length - typed.length) <= most).map((one) => [one, editDistance(typed, one)]);
  const least = Math.min(most, ...measured.map(([, distance]) => distance));
  return measured.filter(([, distance]) => distance === least).map(([one]) => one);
}

function firstOfEachFamily(hits, shown = []) {
  const families = new Set(shown.map((entry) => entry.family));
  return hits.filter((entry) => !families.has(entry.family) && families.add(entry.family));
}

class SearchIndex {
  constructor({ entries, common, vocabulary, scores }) {
    this.entries = entries.map(([name, url, summary, category, family, aliases], index) => (
      { name, url, summary, category, family, aliases, index, key: loose(name) }));
    this.common = new Set(common);
    this.vocabulary = new Map(vocabulary);
    this.scores = scores;
  }

  wordsOf(text) {
    return (text.toLowerCase().replaceAll("iz", "is").match(/[a-z0-9]+/g) ?? []).filter((word) => !this.common.has(word));
  }

  named(name) {
    const key = loose(name);
    const rank = (entry) => 2 * (entry.name !== name) + (unqualified(entry.name) !== unqualified(name));
    const found = this.entries.filter((entry) => entry.key === key).sort((a, b) => rank(a) - rank(b));
    if (found.length > 0 || !key.includes(".")) return found;
    return this.named(name.slice(0, name.lastIndexOf("."))).filter((entry) => /^ptx:[^.]/.test(entry.name));
  }

  nearNames(name) {
    const near = nearest(loose(name).split(".")[0], this.entries.map((entry) => entry.key));
    return this.entries.filter((entry) => near.includes(entry.key)).slice(0, MOST_OF_ONE_KIND);
  }

  subject(text) {
    const tokens = text.split(/[\s,;(){}[\]=*&+!<>"@\\?]+/).filter(Boolean);
    const isCalled = (token) => text.includes(`${token}(`);
    const isName = (token) => this.named(token).length > 0;
    const signs = [
      () => tokens.length === 1,
      (token) => loose(token).includes(".") && /^\w.*[^.]$/.test(token) && isName(token),
      (token) => isCalled(token) && isName(token),
      isCalled,
      (token) => text.includes(";") && isName(token),
      (token) => /^[.%]/.test(token) && isName(token),
    ];
    return signs.reduce((found, sign) => found ?? tokens.find(sign), undefined) ?? "";
  }

  knownWord(word) {
    const known = [...this.vocabulary.keys()];
    return known.find((one) => one.startsWith(word)) ?? nearest(word, known)[0];
  }

  tally({ index, family, key }, words) {
    const pieces = key.split(/[_.:-]/).filter(Boolean);
    const sum = { words: 0, inHead: 0, score: 0 };
    for (const word of words) {
      const [heads, bodies] = this.scores[this.vocabulary.get(word)];
      const head = Math.max(heads[index] ?? 0, pieces.some((piece) => abbreviates(piece, word)) ? SCORE_OF_ABBREVIATION : 0)
        + (pieces.includes(word) ? SCORE_OF_LITERAL : 0);
      const body = bodies[family] ?? 0;
      sum.words += head + body > 0;
      sum.inHead += head > 0;
      sum.score += WEIGHT_OF_HEAD * head + body;
    }
    if (pieces.every((piece) => words.some((word) => abbreviates(piece, word)))) sum.score *= 2;
    return sum;
  }

  byWords(words) {
    const known = words.map((typed) => this.knownWord(typed)).filter(Boolean);
    const tallies = this.entries.map((entry) => this.tally(entry, known));
    const most = Math.max(...tallies.map((tally) => tally.words));
    if (2 * most <= words.length) return [];
    return this.entries
      .filter(({ index, family }) => tallies[index].words === most && (tallies[index].inHead > 0 || family === index))
      .sort(({ index: a }, { index: b }) => tallies[b].inHead - tallies[a].inHead || tallies[b].score - tallies[a].score);
  }

  search(query) {
    const text = query.slice(0, LONGEST_QUERY);
    const name = this.subject(text);
    const isAlone = text.trim() === name;
    const alsoNamed = (alias) => firstOfEachFamily(this.entries.filter((entry) => entry.aliases.includes(alias)));
    let found = [...this.named(name), ...alsoNamed(name.toLowerCase())];
    if (isAlone && loose(name)) found.push(...this.entries.filter((entry) => entry.key.startsWith(loose(name))).slice(0, MOST_OF_ONE_KIND));
    if (found.length === 0 && !this.wordsOf(name).every((word) => this.vocabulary.has(word))) found = this.nearNames(name);
    if (found.length === 0 || (isAlone && !name.includes("."))) {
      found.push(...alsoNamed(this.wordsOf(text).join(" ")));
      found.push(...firstOfEachFamily(this.byWords(this.wordsOf(text)), found));
    }
    const names = new Set();
    return found.filter((entry) => !names.has(entry.name) && names.add(entry.name));
  }
}

/* exported SearchIndex */
