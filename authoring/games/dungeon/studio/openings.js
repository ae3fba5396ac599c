// A tile whose edges open and close at a click.

import { button, h } from "./dom.js";

const SIDES = { N: "North", E: "East", S: "South", W: "West" };

export function widget(project, onChange) {
  const edges = Object.entries(SIDES).map(([side, label]) =>
    button(label, (event) => {
      event.target.ariaPressed = event.target.ariaPressed !== "true";
      onChange(edges.filter((edge) => edge.ariaPressed === "true").map((edge) => edge.value).join(""));
    }, { value: side, class: `edge ${side}` }));
  return {
    element: h("fieldset", { class: "wide" },
      h("legend", {}, "Openings"),
      h("div", { class: "tile" }, edges),
      h("small", {}, "Click an edge to open or close it.")),
    set(value = "") {
      for (const edge of edges) edge.ariaPressed = String(value).toUpperCase().includes(edge.value);
    },
  };
}
