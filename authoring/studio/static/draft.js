// The values being edited, with undo and redo.

export class Draft {
  #past = [];
  #future = [];
  #lastField = null;

  constructor(values) {
    this.values = this.saved = values;
  }

  get isDirty() { return this.values !== this.saved; }
  get canUndo() { return this.#past.length > 0; }
  get canRedo() { return this.#future.length > 0; }

  /** Typing on in one field is one step to undo. So is a stroke that `carriesOn`. */
  set(changes, carriesOn = String(Object.keys(changes)) === this.#lastField) {
    if (!carriesOn || !this.isDirty) this.#past.push(this.values);
    this.#future = [];
    this.#lastField = String(Object.keys(changes));
    this.values = { ...this.values, ...changes };
  }

  undo() { this.#step(this.#past, this.#future); }
  redo() { this.#step(this.#future, this.#past); }

  #step(from, to) {
    if (!from.length) return;
    to.push(this.values);
    this.values = from.pop();
    this.#lastField = null;
  }
}
