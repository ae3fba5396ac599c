// Edits one item: a new one, a copy, or one that is in a file.

import { ask, latestOnly } from "./api.js";
import { button, fill, h, labelled, select, toast, withCode } from "./dom.js";
import { Draft } from "./draft.js";
import { editLink } from "./findings.js";
import { form } from "./form.js";
import { previewPane } from "./preview.js";
import { widgetsFor } from "./widgets.js";

export function editorView(project, page, kind, id, rename) {
  const { noun, schema, canGenerate } = project.kinds[kind];
  let stored = null; // The item on disk that the draft began from.
  let draft = new Draft({});
  let [grade, suggestedName, isBusy, isClosed] = ["easy", null, false, false];

  const preview = previewPane();
  const [heading, home, notice, fields] = [h("h1"), h("small"), h("div", { role: "alert" }), h("div")];
  const widgets = widgetsFor(project, schema, change);
  const [undo, redo] = ["undo", "redo"].map((step) => button(step === "undo" ? "Undo" : "Redo", () => travel(step)));
  const [save, remove] = [button("Save", () => store(), { class: "primary" }), button("Delete", erase)];
  const [copy, print] = [button("Duplicate", () => leaveFor("copy")), button("Print", () => leaveFor("print"))];
  const controls = h("fieldset", { class: "controls", "aria-label": "Fields" },
    [...widgets.values()].map((widget) => widget.leads && widget.element),
    canGenerate && h("div", { class: "generate" },
      labelled("Start from", select([["easy", `an easy ${noun}`], ["hard", `a hard ${noun}`]], grade, (value) => (grade = value))),
      button("Generate", generate)),
    fields,
    [...widgets.values()].map((widget) => widget.footer));

  const check = latestOnly(async () => {
    const { values } = draft;
    const answer = await ask("preview", { kind, id: stored?.id, values }).catch(complain);
    if (!answer || isClosed) return;
    preview.show(answer, !stored && !draft.canUndo);
    if (values === draft.values) for (const [name, widget] of widgets) widget.show?.(answer, values[name]);
  });

  function refresh() {
    heading.textContent = draft.values.name || draft.values.id || `New ${noun}`;
    home.textContent = [stored?.file, (draft.isDirty || !stored) && "not saved"].filter(Boolean).join(" · ");
    [undo.ariaDisabled, redo.ariaDisabled] = [!draft.canUndo, !draft.canRedo];
    controls.disabled = save.disabled = Boolean(stored?.readOnly) && !draft.isDirty;
    remove.disabled = !stored || Boolean(stored.readOnly);
    copy.disabled = !stored;
    check();
  }

  function redraw() {
    fill(fields, form(schema, draft.values, widgets, (name, value) => change({ [name]: value })));
    for (const [name, widget] of widgets) widget.set(draft.values[name]);
    refresh();
  }

  function change(changes, carriesOn) {
    if (controls.disabled) return redraw();
    draft.set(changes, carriesOn);
    refresh();
  }

  function travel(step) {
    draft[step]();
    redraw();
  }

  function begin(item, values = item.values) {
    [stored, draft] = [item, new Draft(values)];
    tell(item?.readOnly && `Read-only. ${item.readOnly}`);
    redraw();
  }

  function tell(message, ...buttons) {
    fill(notice, message && h("div", { class: "notice" }, h("p", {}, withCode(message)), buttons));
  }

  function complain(error) {
    if (error.isConflict) return compare();
    tell(error.message);
  }

  function freeName(wanted) {
    const plain = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    const taken = new Set(project.pieces.filter((piece) => piece.kind === kind).flatMap((piece) => [piece.id, piece.name].map(plain)));
    let [name, number] = [wanted, 1];
    while (taken.has(plain(name))) name = `${wanted} ${++number}`;
    return name;
  }

  const asCopy = (values) => ({ ...values, id: "", back: "", name: freeName(values.name || values.id) });

  async function generate() {
    const card = await ask("generate", { kind, grade, seed: Math.floor(Math.random() * 2 ** 31) }).catch(complain);
    if (!card) return;
    const name = [suggestedName, "", undefined].includes(draft.values.name) ? (suggestedName = card.name) : draft.values.name;
    draft.set({ ...card, name }, false);
    redraw();
  }

  /** Says whether the draft is now on disk. */
  async function store(over = stored, values = draft.values) {
    if (isBusy) return false;
    isBusy = true;
    try {
      const sent = draft.values;
      const { item, merged } = await ask("save", { ...over, kind, values });
      if (values === sent) [stored, draft.saved] = [item, sent];
      else begin(item);
      if (!isClosed) rename(editLink(kind, item.id));
      tell();
      refresh();
      toast(`Saved to ${item.file}.${merged ? " The file had changed on disk meanwhile, and those changes are kept too." : ""}`);
      return true;
    } catch (error) {
      isBusy = false;
      await complain(error);
      return false;
    } finally {
      isBusy = false;
    }
  }

  async function erase() {
    if (!confirm(`Delete “${heading.textContent}” from ${stored.file}?`)) return;
    if (!(await ask("delete", { ...stored, kind }).catch(complain))) return;
    draft.saved = draft.values;
    toast(`Deleted from ${stored.file}.`);
    location.hash = "#/";
  }

  async function leaveFor(otherPage) {
    if ((stored && !draft.isDirty) || (await store())) location.hash = editLink(kind, stored.id, otherPage);
  }

  /** Follows the file while nothing would be lost by that, and otherwise asks. */
  async function compare() {
    const mine = stored;
    const { item } = mine ? await ask("item", { kind, id: mine.id }).catch(() => ({})) : {};
    if (isBusy || isClosed || stored !== mine || item === undefined) return check();
    if (item?.revision === mine.revision) {
      if (item.readOnly !== mine.readOnly) tell(item.readOnly && `Read-only. ${item.readOnly}`);
      stored = draft.isDirty ? { ...item, fileRevision: mine.fileRevision } : item;
      refresh();
    } else if (!item) {
      tell(`This ${noun} is no longer in ${mine.file}. Your version is still here.`, button("Save it again", () => store(null)));
    } else if (!draft.isDirty) {
      begin(item);
    } else {
      tell(`This ${noun} has changed on disk since you opened it. Neither version has been overwritten.`,
        button("Keep both", () => store(null, asCopy(draft.values)), { class: "primary" }),
        button("Discard mine", () => begin(item)),
        button("Replace theirs", () => store(item)));
    }
  }

  function shortcut(event) {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (key === "s") store();
    else if (["z", "y"].includes(key) && !event.target.matches("input, textarea")) travel(key === "y" || event.shiftKey ? "redo" : "undo");
    else return;
    event.preventDefault();
  }

  async function open() {
    if (page === "new") {
      const examples = (schema.required ?? []).filter((name) => !widgets.get(name)?.leads).map((name) => [name, String(schema.properties[name].examples[0])]);
      return begin(null, { name: (suggestedName = freeName(`My ${noun}`)), ...Object.fromEntries(examples) });
    }
    const { item } = await ask("item", { kind, id });
    if (!item) location.replace("#/");
    else if (page === "copy") begin(null, asCopy(item.values));
    else begin(item);
  }

  open().catch(complain);
  addEventListener("keydown", shortcut);
  return {
    element: h("div", { class: "editor" },
      h("div", { class: "toolbar" }, h("div", { class: "title" }, heading, home), undo, redo, copy, remove, print, save),
      notice,
      h("div", { class: "panes" }, controls, preview.element)),
    isDirty: () => draft.isDirty,
    update(latest) {
      project = latest;
      compare();
    },
    close() {
      isClosed = true;
      preview.forget();
      removeEventListener("keydown", shortcut);
    },
  };
}
