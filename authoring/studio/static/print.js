// Chooses what to print and how, and shows the sheets.

import { ask, latestOnly } from "./api.js";
import { counted, fill, h, labelled, select, title, withCode } from "./dom.js";

const PAPERS = ["a4", "letter", "a3", "a5", "legal", "tabloid"];
const LABELS = {
  duplex: "Two-sided", separate: "Feed by hand", fold: "Fold over", none: "No backs",
  long: "Long edge", short: "Short edge", en: "English", de: "Deutsch",
};
const choices = {};

/** `only` names one card to start with. */
export function printView(project, only) {
  const chosen = new Set(only ? [only] : []);
  let isEverything = !only;
  const [picker, sheets] = [h("div", { class: "picker" }), h("div", { class: "sheets" })];
  const summary = h("div", { class: "summary", role: "status" });

  const layOut = latestOnly(async () => {
    if (!isEverything && !chosen.size) return show(h("p", {}, "Tick something to print."));
    try {
      const proof = await ask("print", { only: isEverything ? [] : [...chosen], choices });
      show([
        h("p", {}, h("b", {}, `${counted(proof.sheets, "sheet")}. `), proof.how),
        proof.documents.map(({ name, url }, index) => h("a", { class: "button primary", href: url, download: name },
          proof.documents.length > 1 ? `Download ${index ? "backs" : "fronts"}` : "Download PDF")),
      ], proof.documents.map(pages));
    } catch (error) {
      show(h("p", { class: "notice" }, withCode(error.message)));
    }
  });

  function show(words, pictures) {
    fill(summary, words);
    fill(sheets, pictures);
  }

  function setting(name, values) {
    const current = String(choices[name] ?? project.print.values[name]);
    const choose = (value) => {
      choices[name] = value;
      layOut();
    };
    if (!values) return labelled(`${title(name)} (mm)`, h("input", { value: current, onchange: (event) => choose(event.target.value) }));
    const listed = [...new Set([...values, current])].map((value) => [value, LABELS[value] ?? title(value)]);
    return labelled(title(name), select(listed, current, choose));
  }

  function tick(label, name) {
    const onchange = (event) => {
      chosen[event.target.checked ? "add" : "delete"](name);
      layOut();
    };
    return h("label", { class: "tick" }, h("input", { type: "checkbox", checked: chosen.has(name), onchange }), label);
  }

  function drawPicker() {
    const decks = Map.groupBy(project.pieces.filter((piece) => piece.picture), (piece) => `${piece.game}/${piece.kind}`);
    fill(picker, !isEverything && Object.entries(project.games).map(([game, name]) => {
      const own = [...decks].filter(([, [first]]) => first.game === game);
      return own.length && h("fieldset", {}, h("legend", {}, name),
        own.map(([deck, pieces]) => {
          const cards = pieces.filter((piece) => piece.isItem);
          const names = cards.map((piece) => `${piece.kind}/${piece.id}`);
          return [
            tick(title(pieces[0].kind), deck),
            cards.length && h("details", { open: names.some((each) => chosen.has(each)) },
              h("summary", {}, `Single ${title(pieces[0].kind).toLowerCase()}`),
              h("div", { class: "singles" }, cards.map((piece, index) => tick(piece.name, names[index])))),
          ];
        }),
        tick("Rulebook", `${game}/rulebook`), tick("Tuck box", `${game}/box`));
    }));
  }

  const listed = (name) => setting(name, project.print.schema.properties[name].enum);
  const element = h("div", { class: "printing" },
    h("div", { class: "controls" },
      h("h1", {}, "Print"),
      h("div", { class: "form" },
        setting("paper", PAPERS), listed("backs"), listed("flip"), listed("ink"), setting("bleed"), setting("offset"),
        setting("theme", project.print.themes), setting("language", project.print.languages)),
      labelled("Pieces", select([["all", "Everything"], ["some", "Only what I choose"]], only ? "some" : "all", (value) => {
        isEverything = value === "all";
        drawPicker();
        layOut();
      })),
      picker),
    h("div", {}, summary, sheets));

  drawPicker();
  layOut();
  return {
    element,
    update(latest) {
      project = latest;
      if (!picker.contains(document.activeElement)) drawPicker();
      layOut();
    },
  };
}

function pages({ pages: shown, pageCount }) {
  return [
    shown.map(({ url, size: [width, height] }, index) =>
      h("img", { loading: "lazy", src: url, alt: `Page ${index + 1}`, width: Math.round(width), height: Math.round(height) })),
    pageCount > shown.length && h("p", {}, `and ${counted(pageCount - shown.length, "more page")}`),
  ];
}
