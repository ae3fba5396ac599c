// The real card, and what the solvers say of it. A broken draft keeps its last good picture.

import { fill, h } from "./dom.js";
import { block, gauge, problemList } from "./findings.js";

export function previewPane() {
  const picture = h("img", { class: "face", alt: "The piece as it will print" });
  const scenery = h("img", { class: "scenery", alt: "", hidden: true });
  const stand = h("div", { class: "stand", hidden: true }, scenery, picture);
  const blank = h("span", { class: "blank" }, "Your card appears here");
  const [verdict, findings] = [h("div", { role: "status", class: "verdict" }), h("div", { class: "findings" })];
  const forget = () => URL.revokeObjectURL(picture.src);

  return {
    element: h("aside", { class: "preview", "aria-label": "Preview" }, stand, blank, h("div", {}, verdict, findings)),
    forget,
    /** Before the first edit of a new item, what it still lacks is no fault. */
    show(answer, isUntouched) {
      if (answer.picture) {
        forget();
        picture.src = URL.createObjectURL(new Blob([answer.picture], { type: "image/svg+xml" }));
        if (answer.scenery && scenery.getAttribute("src") !== answer.scenery) scenery.src = answer.scenery;
        [stand.hidden, blank.hidden, scenery.hidden] = [false, true, !answer.scenery];
      }
      stand.classList.toggle("stale", !answer.picture);
      const problems = isUntouched && !answer.picture ? null : answer.problems;
      fill(verdict,
        answer.gauge && gauge(answer.gauge),
        problems && (problems.length ? problemList(problems) : h("p", { class: "fine" }, "No problems.")),
        answer.notices.length && problemList(answer.notices));
      fill(findings, answer.findings.map(block));
    },
  };
}
