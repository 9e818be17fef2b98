"use strict";
const PAGE = 20;
const data = JSON.parse(document.getElementById("episode-data").textContent);
const filters = document.getElementById("filters");
const body = document.querySelector("#episode-table tbody");
const cases = data.cases.map(([id, family, stratum, variant, reference]) => ({
  id, family, variant, reference,
  stratum: stratum.replaceAll("_", " "),
  words: [id, family, variant].join(" ").toLowerCase(),
}));
const episodes = data.rows.map(([id, about, arm, repeat, initial, agent, verdict, kind, tokens]) => (
  { id, about: cases[about], arm: data.arms[arm], repeat, initial, agent, verdict, kind, tokens }
));
let matching = episodes;
let first = 0;

function offer(name, values) {
  const select = filters.elements[name];
  select.append(new Option("All", ""), ...[...new Set(values)].filter(Boolean).map((value) => new Option(value, value)));
  select.parentElement.hidden = select.length < 2;
}

// Fragments were escaped when the report was written; all other text enters through textContent.
function fill(element, number) {
  element.append(document.getElementById(`fragment-${number}`).content.cloneNode(true));
  for (const slot of element.querySelectorAll("[data-fragment]")) fill(slot, slot.dataset.fragment);
}

function toggle(row, button, episode) {
  const open = button.ariaExpanded !== "true";
  button.ariaExpanded = open;
  if (!open) return row.nextElementSibling.remove();
  const cell = body.insertRow(row.sectionRowIndex + 1).insertCell();
  cell.colSpan = row.cells.length;
  const panel = cell.appendChild(Object.assign(document.createElement("div"), { className: "episode" }));
  fill(panel, data.details[episode.id]);
  const place = `Episode ${episode.id}, case ${episode.about.id}, repeat ${episode.repeat + 1}`;
  panel.prepend(Object.assign(document.createElement("p"), { className: "muted", textContent: place }));
}

function addRow(episode) {
  const row = body.insertRow();
  const cell = (textContent, className = "") => Object.assign(row.insertCell(), { textContent, className });
  const detailed = episode.id in data.details;
  const name = cell("").appendChild(document.createElement(detailed ? "button" : "code"));
  name.textContent = episode.id.slice(0, 8);
  if (detailed) {
    name.ariaExpanded = false;
    row.className = "opens";
    row.addEventListener("click", () => toggle(row, name, episode));
  }
  const { family, variant, stratum, reference } = episode.about;
  for (const words of [[family, variant.replaceAll("_", " ")].filter(Boolean).join(" · "), stratum, episode.arm]) cell(words);
  for (const verdict of [episode.initial, episode.agent, episode.verdict, reference]) cell(verdict || "–", verdict);
  cell(episode.kind, `kind ${episode.kind.replace(" ", "-")}`);
  cell(episode.tokens.toLocaleString("en"), "number");
}

function show(start) {
  first = start;
  const last = Math.min(first + PAGE, matching.length);
  body.replaceChildren();
  matching.slice(first, last).forEach(addRow);
  document.getElementById("shown").textContent = matching.length
    ? `${first + 1}–${last} of ${matching.length.toLocaleString("en")}`
    : "No episode matches.";
  document.getElementById("previous").disabled = first === 0;
  document.getElementById("next").disabled = last === matching.length;
}

function filter() {
  const { arm, kind, stratum, text, detailed } = Object.fromEntries(new FormData(filters));
  const words = text.trim().toLowerCase();
  matching = episodes.filter((episode) =>
    (!arm || episode.arm === arm)
    && (!kind || episode.kind === kind)
    && (!stratum || episode.about.stratum === stratum)
    && (!detailed || episode.id in data.details)
    && (episode.about.words.includes(words) || episode.id.startsWith(words)));
  show(0);
}

const kinds = new Set(episodes.map((episode) => episode.kind));
offer("arm", data.arms);
offer("kind", data.kinds.filter((kind) => kinds.has(kind)));
offer("stratum", cases.map((about) => about.stratum));
filters.addEventListener("input", filter);
filters.addEventListener("submit", (event) => event.preventDefault());
document.getElementById("previous").addEventListener("click", () => show(first - PAGE));
document.getElementById("next").addEventListener("click", () => show(first + PAGE));
show(0);
