// What the checks and the solvers say.

import { h, title, withCode } from "./dom.js";

export const editLink = (kind, id, page = "edit") => `#/${page}/${kind}/${encodeURIComponent(id)}`;

export function problemList(problems, withPlaces = false) {
  return h("ul", { class: "problems" }, problems.map((problem) =>
    h("li", { class: `is-${problem.severity}` },
      h("b", {}, `${title(problem.severity)}: `),
      withPlaces && problem.id && [h("a", { href: editLink(problem.kind, problem.id) }, problem.id), ": "],
      withCode(`${problem.message}.`),
      h("small", {}, withCode(problem.hint), withPlaces && h("span", { class: "place" }, problem.place)))));
}

export function gauge({ label, value, hard_from: hardFrom, grade }) {
  const share = (number) => `${Math.min(100, (number / (1.7 * hardFrom)) * 100)}%`;
  return h("div", { class: "gauge" },
    h("p", {}, h("span", { class: `badge ${grade}` }, grade), h("b", {}, ` ${label} ${value.toFixed(1)}`),
      `; hard from ${hardFrom}`),
    h("div", { class: "track", "aria-hidden": "true" },
      h("span", { class: grade, style: `width: ${share(value)}` }),
      h("i", { style: `left: ${share(hardFrom)}` })));
}

export function block({ type, text, header, rows }) {
  if (type === "diagram") return h("pre", { tabindex: 0, "aria-label": "Diagram" }, text);
  if (type !== "table") return h(type === "heading" ? "h3" : "p", { class: "note" }, text);
  return h("table", {},
    h("thead", {}, h("tr", {}, header.map((name) => h("th", { scope: "col" }, name)))),
    h("tbody", {}, rows.map(([name, ...figures]) =>
      h("tr", {}, h("th", { scope: "row" }, name), figures.map((figure) => h("td", {}, figure))))));
}
