// Decides which maze the page opens on, and keeps the user's work across a reload, a link and the Back button.
// It prefers, in order: what was on show before, the link in the address, the page's own maze, and a sample.

import { element, input, onClick, setText } from "../../shared/dom.js";
import type { App, ModeName } from "../app.js";
import { ask } from "../ask.js";
import type { Edit } from "../modes/edit.js";
import type { Play } from "../modes/play/play.js";
import type { Reading } from "../modes/reading/reading.js";
import type { Tracing } from "../modes/trace/trace.js";
import { addNote, attempt, clearNotice, showError, showNotes } from "../notice.js";
import { spell } from "../worker/link.js";
import { OWN_MAZE, type Work } from "../worker/snapshot.js";
import { addressFor, addressWriter, linkInAddress, visitId, wasReloaded } from "./address.js";
import { Drawings } from "./drawings.js";
import { fillFields, readFields } from "./fields.js";
import { fileOf } from "./files.js";
import { OWN, PAGE_FINGERPRINT } from "./own.js";
import { detailsOf, latestVisitId, loadVisit, saveVisit, type Visit } from "./visit.js";

interface Modes {
  play: Play;
  edit: Edit;
  reading: Reading;
  tracing: Tracing;
}

/** Browsers give a tab about five million characters, and a character holds two cells. */
const MAX_KEPT_CELLS = 3000 * 3000;

const TOO_LARGE = "It was too large for the browser to keep. Open or generate it again.";

const isOwn = ({ id, edited }: Work): boolean => id === OWN_MAZE && !edited;

export class Session {
  readonly #app: App;
  readonly #modes: Modes;
  readonly #drawings: Drawings;
  #id = "";
  /** While this is above 0, the maze on show does not belong to the address. */
  #openings = 0;

  readonly #writeAddress = addressWriter(() => (this.#isSettled ? addressFor(this.#link) : undefined));

  constructor(app: App, modes: Modes) {
    this.#app = app;
    this.#modes = modes;
    this.#drawings = new Drawings(app);
    setText("own-name", OWN?.source.name ?? "");
    onClick("own-maze", () => {
      this.#openOwn();
      element("canvas").focus();
    });
    for (const type of ["maze", "tab"]) app.addEventListener(type, () => this.#writeAddress());
    app.addEventListener("render", () => {
      element("own-maze").hidden = !OWN || this.#showsOwn;
    });
    // A link to another maze, or Back from one, changes the address without loading the page again.
    addEventListener("popstate", () => {
      this.#save();
      this.open();
    });
    addEventListener("pagehide", () => this.#save());
    // A phone may drop a hidden tab without warning.
    document.addEventListener("visibilitychange", () => document.hidden && this.#save());
    // Closing the tab ends its own storage, and then only the shelf is left.
    addEventListener("beforeunload", (event) => {
      if (!this.#isSettled) return;
      const isSafe = this.#drawings.update(modes.edit.latest) && this.#drawings.unshelved.length === 0;
      if (!isSafe) event.preventDefault();
    });
  }

  async open(): Promise<void> {
    this.#openings++;
    // If the address changes while a reload is under way, Chromium forgets the id of the history's entry.
    this.#id = visitId(!this.#id && wasReloaded() ? latestVisitId() : undefined);
    const visit = loadVisit(this.#id);
    for (const drawing of visit?.drawings ?? []) this.#drawings.add(drawing);
    const link = linkInAddress();
    clearNotice();
    if (visit && OWN && visit.page !== PAGE_FINGERPRINT) await this.#openRewritten(visit);
    else if (visit) await this.#restore(visit);
    else if (link) await this.#openLink(link);
    else await this.#openOwn();
    if (!this.#app.mode) await this.#openOwn();
    if (!this.#app.mode) await this.#openSample();
    this.#openings--;
    this.#writeAddress();
  }

  get #isSettled(): boolean {
    return this.#openings === 0 && this.#app.mode !== undefined;
  }

  get #link(): string | null {
    const { maze, standIn } = this.#app;
    // The page's own maze has none, or a bookmark would still show it after the page is written again.
    return isOwn(maze) || (standIn && !maze.edited) ? null : maze.link;
  }

  get #showsOwn(): boolean {
    const { maze, standIn } = this.#app;
    if (standIn) return standIn.source.file === OWN?.source.file;
    return OWN?.json ? isOwn(maze) : maze.source?.file === OWN?.source.file && !maze.edited;
  }

  #save(): void {
    if (!this.#isSettled) return;
    const { play, edit, reading, tracing } = this.#modes;
    const work = edit.latest;
    this.#drawings.update(work);
    saveVisit(this.#id, {
      version: 1,
      page: PAGE_FINGERPRINT,
      maze: isOwn(work) ? "own" : work.board.cells.length > MAX_KEPT_CELLS ? null : spell(work.board),
      ...detailsOf(work),
      tab: this.#app.modeName,
      subject: this.#app.subject,
      walk: play.letters,
      fields: readFields(),
      drawings: this.#drawings.unshelved,
      unread: reading.unread,
      picture: tracing.kept,
    });
  }

  #restore(visit: Visit): Promise<unknown> {
    const app = this.#app;
    const { maze, name, walk, fields } = visit;
    return attempt(`Cannot bring back ${name}`, async () => {
      fillFields(fields);
      if (maze === null) throw new Error(TOO_LARGE);
      if (maze === "own") await this.#openOwn();
      else app.setMaze(await ask("restore", maze, detailsOf(visit)));
      if (!app.mode) return;
      this.#modes.play.letters = walk;
      await this.#restoreTab(visit);
    });
  }

  async #restoreTab({ tab, subject = tab, unread, picture }: Visit): Promise<void> {
    const { reading, tracing } = this.#modes;
    if (picture && fileOf(picture.source.file)) await tracing.load(picture);
    if (unread && fileOf(unread.file)) reading.unread = unread;
    const lost = subject === "trace" ? picture?.source : subject === "reading" ? unread : undefined;
    if (lost && !fileOf(lost.file)) showError(`Cannot bring back ${lost.name}`, new Error(TOO_LARGE));
    else if (subject !== "trace" || picture) {
      const names = [...new Set([subject, tab] as ModeName[])];
      for (const name of names.filter((each) => this.#app.modes.has(each))) this.#app.setMode(name);
    }
    // An older wayout kept no picture, but the page may have one of its own.
    else if (!OWN?.json) await this.#openOwn();
  }

  async #openRewritten(visit: Visit): Promise<void> {
    const { maze, edited } = visit;
    if (maze && edited) this.#drawings.add({ ...detailsOf(visit), maze });
    await this.#openOwn();
    if (maze === "own" || maze === null) return;
    const run = (): void => {
      clearNotice();
      this.#restore(visit);
    };
    addNote("This page has a new maze", {
      text: "The page was written again since you last loaded it.",
      actions: [{ label: `Go back to ${visit.name}`, run }],
    });
  }

  #openLink(link: string): Promise<unknown> {
    return attempt("Cannot open this link", async () => this.#app.setMaze(await ask("openLink", link)));
  }

  async #openOwn(): Promise<unknown> {
    if (!OWN) return;
    const app = this.#app;
    const { json, source, notes } = OWN;
    if (json === undefined) {
      // The other tabs need a maze to show.
      if (!app.mode) await this.#openSample();
      return this.#modes.reading.open(source);
    }
    return attempt("Cannot open this page's maze", async () => {
      const snapshot = await ask("openOwn", json, source);
      // As a fallback, it leaves the error that led to it on show.
      if (app.mode || element("notice").hidden) showNotes(`Notes on ${source.name}`, notes);
      if (app.modeName === "reading") app.setMode("play");
      app.setMaze(snapshot);
    });
  }

  #openSample(): Promise<unknown> {
    const [rows, cols] = ["rows", "cols"].map((id) => Number(input(id).defaultValue));
    return attempt("Cannot start", async () =>
      this.#app.setMaze(
        await ask("generate", { rows, cols, seed: 319, loops: 0.05, texture: "backtracker" }),
      ),
    );
  }
}
