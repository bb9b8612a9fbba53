// The script of the page that --html writes: reasons, filters and keys.
// The user's text only ever becomes text nodes.
"use strict";

const tip = document.getElementById("tip");
const chips = [...document.querySelectorAll("main .chip")];
const chipsByRemark = Map.groupBy(chips, (chip) => chip.dataset.remark);
const explained = "main .chip, main b";
let pointed = [];

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** Sets what is between backquotes as code. */
function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));
}

function lineOf(node) {
  return node.closest(".line").firstChild.textContent;
}

/** `from` is what is pointed at, whose own line goes without saying. */
function describe(chip, from) {
  const [, family, status] = chip.classList;
  const { reason, because, remark } = chip.dataset;
  const kind = chip.firstChild.data;
  const name = element("strong", "", status === "removed" ? `removed ${kind}: ` : `${kind}: `);
  const entry = element("div", family, element("p", "", name, ...prose(reason)));
  const addAside = (text) => entry.append(element("p", "aside", ...prose(text)));
  if (because) addAside(`because ${because}`);
  if (status === "implied") addAside("An owning type does this, so the output has no call for it.");
  const lines = [...new Set(chipsByRemark.get(remark).map(lineOf))];
  if (lines.some((line) => line !== lineOf(from)))
    addAside(`On line${lines.length > 1 ? "s" : ""} ${lines.join(", ")}.`);
  return entry;
}

/** The place in a line's code that is so many bytes from its start. */
function placeAt(code, bytes) {
  const walker = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const encoded = new TextEncoder().encode(walker.currentNode.data);
    if (bytes <= encoded.length)
      return [walker.currentNode, new TextDecoder().decode(encoded.subarray(0, bytes)).length];
    bytes -= encoded.length;
  }
  return [code, code.childNodes.length];
}

function subjectOf(chip) {
  const [line, begin, end] = chip.dataset.subject.split(" ");
  const code = document.querySelector(`#${chip.closest("section").id}-${line} .source`);
  const range = new Range();
  range.setStart(...placeAt(code, Number(begin)));
  range.setEnd(...placeAt(code, Number(end)));
  return range;
}

function hide() {
  tip.hidden = true;
  CSS.highlights.clear();
  for (const each of pointed) {
    each.classList.remove("pointed");
    each.removeAttribute("aria-describedby");
  }
  pointed = [];
}

function placeTip(target) {
  const margin = 8;
  const box = target.getBoundingClientRect();
  const below = box.bottom + margin;
  const fitsBelow = below + tip.offsetHeight < innerHeight;
  const rightmost = document.documentElement.clientWidth - tip.offsetWidth - margin;
  tip.style.top = `${fitsBelow ? below : box.top - margin - tip.offsetHeight}px`;
  tip.style.left = `${Math.max(margin, Math.min(box.left, rightmost))}px`;
}

function show(target) {
  hide();
  if (!target) return;
  const { remark, remarks, meaning } = target.dataset;
  const numbers = (remark ?? remarks).split(" ").filter(Boolean);
  const described = remark ? [target] : numbers.map((number) => chipsByRemark.get(number)[0]);
  tip.replaceChildren(...described.map((chip) => describe(chip, target)));
  if (meaning)
    tip.append(element("div", "aside", element("code", "", target.textContent), " ", meaning));
  const callsOf = (number) => document.querySelectorAll(`b[data-remarks~="${number}"]`);
  pointed = [target, ...numbers.flatMap((number) => [...chipsByRemark.get(number), ...callsOf(number)])];
  for (const each of pointed) each.classList.add("pointed");
  target.setAttribute("aria-describedby", tip.id);
  CSS.highlights.set("subject", new Highlight(...described.map(subjectOf)));
  tip.hidden = false;
  placeTip(target);
}

/** Moves the focus to the next operation that no filter hides, or the one before. */
function step(direction) {
  const focused = chips.indexOf(document.activeElement);
  const start = focused < 0 ? 0 : focused + direction;
  for (let index = start; chips[index]; index += direction)
    if (getComputedStyle(chips[index]).display !== "none") return chips[index].focus();
}

const keys = { j: () => step(1), k: () => step(-1), Escape: hide };

addEventListener("pointerover", (event) => show(event.target.closest(explained)));
addEventListener("focusin", (event) => show(event.target.closest(explained)));
addEventListener("focusout", hide);
addEventListener("scroll", () => tip.hidden || placeTip(pointed[0]));
addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || keys[event.key]?.());

document.querySelector("header").addEventListener("change", ({ target }) => {
  if (target.id === "fold") document.body.classList.toggle("folded", target.checked);
  else document.body.classList.toggle(`without-${target.value}`, !target.checked);
});

document.getElementById("theme").addEventListener("click", () => {
  const root = document.documentElement.dataset;
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.theme = (root.theme ?? preferred) === "dark" ? "light" : "dark";
});
