// Shows the view that the address names. A view is {element, update(project), isDirty?, close?}.

import { follow } from "./api.js";
import { fill, h } from "./dom.js";
import { editorView } from "./editor.js";
import { problemList } from "./findings.js";
import { galleryView } from "./gallery.js";
import { printView } from "./print.js";
import { loadWidgets } from "./widgets.js";

const main = document.getElementById("view");
const trouble = document.getElementById("trouble");
let project, view, shownHash;

function show() {
  const [page, kind, id] = location.hash.split("/").slice(1).map(decodeURIComponent);
  const isFirst = !view;
  view?.close?.();
  if (page === "print") view = printView(project, kind && `${kind}/${id}`);
  else if (Object.hasOwn(project.kinds, kind)) view = editorView(project, page, kind, id, rename);
  else view = galleryView(project);
  shownHash = location.hash;
  fill(main, view.element);
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = (link.hash === "#/print") === (page === "print") ? "page" : null;
  }
  if (!isFirst) main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function rename(hash) {
  history.replaceState(null, "", hash);
  shownHash = location.hash;
}

addEventListener("hashchange", () => {
  if (!project) return;
  if (view.isDirty?.() && !confirm("You have unsaved changes. Leave without saving them?")) {
    history.pushState(null, "", shownHash);
  } else show();
});

addEventListener("beforeunload", (event) => {
  if (view?.isDirty?.()) event.preventDefault();
});

follow(
  async (latest) => {
    await loadWidgets(latest);
    project = latest;
    document.getElementById("path").textContent = project.path;
    const inFiles = project.problems.filter((problem) => !problem.id && problem.severity === "error");
    fill(trouble, project.trouble && h("p", {}, project.trouble), inFiles.length && problemList(inFiles, true));
    if (view) view.update(project);
    else show();
  },
  () => fill(trouble, h("p", {}, "The studio has stopped. Start it again, and this page carries on.")),
);
