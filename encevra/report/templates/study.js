"use strict";
// The address's fragment is the whole state, so a copied link, a reload, Back and Forward all work.
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("episode-data").textContent);
const filters = byId("filters");
const FILTERS = ["arm", "kind", "stratum", "text"];
const cases = data.cases.map(([question, name, stratum, reference, words]) => ({ question, name, stratum, reference, words }));
const episodes = data.rows.map(([id, about, arm, repeat, agent, verdict, result, tokens]) => (
  { id, about: cases[about], arm: data.arms[arm], repeat, agent, verdict, result: data.results[result], tokens }
));

// Fragments were escaped when the report was written; all other text enters through textContent.
function fill(element, number) {
  element.replaceChildren(byId(`fragment-${number}`).content.cloneNode(true));
  for (const slot of element.querySelectorAll("[data-fragment]")) fill(slot, slot.dataset.fragment);
}

function rowOf({ id, about, arm, repeat, agent, verdict, result: [kinds, judged], tokens }) {
  const row = byId("row").content.firstElementChild.cloneNode(true);
  const [link, note] = row.cells[0].children;
  link.textContent = about.question || about.name;
  if (id in data.details) link.href = `#episode=${id}`;
  note.textContent = [about.name, about.stratum, repeat && `repeat ${repeat + 1}`].filter(Boolean).join(", ");
  const cells = [[arm], [agent, agent], [verdict, verdict], [about.reference, about.reference], [judged, ...kinds], [tokens.toLocaleString("en")]];
  cells.forEach(([text, ...classes], index) => {
    row.cells[index + 1].textContent = text || "–";
    row.cells[index + 1].classList.add(...classes.filter(Boolean));
  });
  return row;
}

function list(state) {
  const [arm, kind, stratum, text] = FILTERS.map((name) => (state.get(name) ?? "").trim());
  const words = text.toLowerCase().split(/\s+/);
  const matching = episodes.filter(({ id, about, ...episode }) =>
    (!arm || episode.arm === arm)
    && (!kind || episode.result[0].includes(kind))
    && (!stratum || about.stratum === stratum)
    && (words.every((word) => about.words.includes(word)) || id.startsWith(text)));
  const pages = Math.max(1, Math.ceil(matching.length / data.page));
  const page = Math.min(Math.max(1, parseInt(state.get("page")) || 1), pages);
  const first = (page - 1) * data.page;
  const rows = matching.slice(first, first + data.page);
  byId("episode-table").tBodies[0].replaceChildren(...rows.map(rowOf));
  const [from, to, total] = [first + 1, first + rows.length, matching.length].map((count) => count.toLocaleString("en"));
  byId("shown").textContent = rows.length ? `${from}–${to} of ${total}` : "Nothing matches.";
  for (const [id, other] of [["previous", page - 1], ["next", page + 1]]) {
    state.set("page", other);
    if (other >= 1 && other <= pages) byId(id).href = `#${state}`;
    else byId(id).removeAttribute("href");
  }
}

function show() {
  const state = new URLSearchParams(location.hash.slice(1));
  const episode = state.get("episode");
  const screen = episode ? (Object.hasOwn(data.details, episode) ? "episode" : "absent") : state.has("view") ? "episodes" : "summary";
  for (const id of ["summary", "episodes", "episode", "absent"]) byId(id).hidden = id !== screen;
  if (screen === "episode") fill(byId("episode"), data.details[episode]);
  if (screen !== "episodes") return;
  for (const name of FILTERS) if (filters.elements[name]) filters.elements[name].value = state.get(name) ?? "";
  list(state);
}

filters.addEventListener("input", (event) => {
  const state = new URLSearchParams([...new FormData(filters)].filter(([, value]) => value));
  // A choice is a step that Back undoes; a keystroke is not.
  history[event.target.tagName === "SELECT" ? "pushState" : "replaceState"](null, "", `#${state}`);
  list(state);
});
filters.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("click", (event) => event.target.closest("a[href*='=']") && setTimeout(() => scrollTo(0, 0)));
addEventListener("hashchange", show);
show();
