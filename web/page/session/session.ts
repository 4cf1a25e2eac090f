// Decides which maze the page opens on, and keeps the user's work across a reload, a link and the Back button.
// It prefers, in order: what was on show before, the link in the address, the page's own maze, and a sample.

import { element, input, onClick, setText } from "../../shared/dom.js";
import type { App, ModeName } from "../app.js";
import { ask } from "../ask.js";
import type { Edit } from "../modes/edit.js";
import type { Play } from "../modes/play.js";
import type { Tracing } from "../modes/trace.js";
import { attempt, clearNotice, showNotes } from "../notice.js";
import { OWN_MAZE, type Work } from "../worker/snapshot.js";
import { addressFor, addressWriter, linkInAddress, visitId, wasReloaded } from "./address.js";
import { Drawings } from "./drawings.js";
import { fillFields, readFields } from "./fields.js";
import { fingerprint, keptMazeOf, latestVisitId, loadVisit, saveVisit, type Visit } from "./visit.js";

/** What `wayout play` writes into the page: a maze, or else a picture that has no cells. */
interface OwnMaze {
  name: string;
  /** For a picture, the reason why it cannot be read as cells. */
  notes: string[];
  json?: string;
  /** The picture's file, in base 64. */
  picture?: string;
}

/** Browsers give a tab about five million characters, and a character holds two cells. */
const MAX_KEPT_CELLS = 3000 * 3000;

const isOwn = ({ id, edited }: Work): boolean => id === OWN_MAZE && !edited;

export class Session {
  readonly #app: App;
  readonly #play: Play;
  readonly #edit: Edit;
  readonly #tracing: Tracing;
  readonly #drawings: Drawings;
  readonly #own: OwnMaze | null = JSON.parse(element("embedded-maze").textContent);
  readonly #page = fingerprint(this.#own?.json ?? this.#own?.picture ?? "");
  #id = "";
  /** The page's own picture, once it has been opened. */
  #picture: Blob | undefined;
  /** While this is above 0, the maze on show does not belong to the address. */
  #openings = 0;

  readonly #writeAddress = addressWriter(() => (this.#isSettled ? addressFor(this.#link) : undefined));

  constructor(app: App, play: Play, edit: Edit, tracing: Tracing) {
    this.#drawings = new Drawings(app);
    this.#edit = edit;
    this.#tracing = tracing;
    this.#app = app;
    this.#play = play;
    setText("own-name", this.#own?.name ?? "");
    onClick("own-maze", () => {
      this.#openOwn();
      element("canvas").focus();
    });
    for (const type of ["maze", "tab"]) app.addEventListener(type, () => this.#writeAddress());
    app.addEventListener("render", () => {
      element("own-maze").hidden = !this.#own || isOwn(app.maze) || this.#showsOwnPicture;
    });
    // A link to another maze, or Back from one, changes the address without loading the page again.
    addEventListener("popstate", () => {
      this.#save();
      this.open();
    });
    addEventListener("pagehide", () => this.#save());
    // A phone may drop a hidden tab without warning.
    document.addEventListener("visibilitychange", () => document.hidden && this.#save());
    // Closing the tab ends its storage, and then only the address is left.
    addEventListener("beforeunload", (event) => {
      if (!this.#isSettled) return;
      const isOnlyHere = app.maze.edited && !app.maze.link;
      if (isOnlyHere || (this.#drawings.kept.length > 0 && !this.#save())) event.preventDefault();
    });
  }

  async open(): Promise<void> {
    this.#openings++;
    // If the address changes while a reload is under way, Chromium forgets the id of the history's entry.
    this.#id = visitId(!this.#id && wasReloaded() ? latestVisitId() : undefined);
    const visit = loadVisit(this.#id);
    this.#drawings.restart(visit?.drawings ?? []);
    const link = linkInAddress();
    clearNotice();
    if (visit && this.#own && visit.page !== this.#page) await this.#openRewritten(visit);
    else if (visit) await this.#restore(visit);
    else if (link) await this.#openLink(link);
    else await this.#openOwn();
    if (!this.#app.mode) await this.#openOwn();
    if (!this.#app.mode) await this.#openSample();
    if (this.#app.mode && !this.#app.maze.edited) this.#drawings.remind();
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

  get #showsOwnPicture(): boolean {
    return this.#app.subject === "trace" && this.#tracing.file === this.#picture;
  }

  /** Returns whether all of it was stored. */
  #save(): boolean {
    if (!this.#isSettled) return false;
    const work = this.#edit.latest;
    const isSpelt = !isOwn(work) && work.board.cells.length <= MAX_KEPT_CELLS;
    return saveVisit(this.#id, {
      version: 1,
      page: this.#page,
      ...(isSpelt ? keptMazeOf(work) : { ...keptMazeOf(work, ""), maze: isOwn(work) ? "own" : null }),
      tab: this.#app.modeName,
      walk: this.#play.letters,
      fields: readFields(),
      drawings: this.#drawings.kept,
    });
  }

  #restore({ maze, name, edited, recipe, covered, tab, walk, fields }: Visit): Promise<unknown> {
    const app = this.#app;
    return attempt(`Cannot bring back ${name}`, async () => {
      fillFields(fields);
      if (maze === null)
        throw new Error("It was too large for the browser to keep. Open or generate it again.");
      if (maze === "own") await this.#openOwn();
      else app.setMaze(await ask("restore", maze, { name, edited, recipe, covered }));
      if (!app.mode) return;
      this.#play.letters = walk;
      // A picture is not kept, so its tab would be empty unless the page has one of its own.
      if (tab === "trace" && this.#own?.picture) return this.#openOwn();
      app.setMode(tab !== "trace" && app.modes.has(tab as ModeName) ? (tab as ModeName) : "play");
    });
  }

  async #openRewritten(visit: Visit): Promise<void> {
    await this.#openOwn();
    if (visit.maze === "own" || visit.maze === null) return;
    const run = (): void => {
      clearNotice();
      this.#restore(visit);
    };
    showNotes("This page has a new maze", [
      ...(this.#own?.notes ?? []),
      {
        text: "The page was written again since you last loaded it.",
        actions: [{ label: `Go back to ${visit.name}`, run }],
      },
    ]);
  }

  #openLink(link: string): Promise<unknown> {
    return attempt("Cannot open this link", async () => this.#app.setMaze(await ask("openLink", link)));
  }

  async #openOwn(): Promise<void> {
    if (!this.#own) return;
    const { json = "", picture, name, notes } = this.#own;
    if (picture) return this.#openOwnPicture(picture, name, notes.join(" "));
    await attempt("Cannot open this page's maze", async () => {
      const isFirst = !this.#app.mode;
      this.#app.setMaze(await ask("openOwn", json, name));
      // As a fallback, it leaves the error that led to it on show.
      if (!isFirst || element("notice").hidden) showNotes(`Notes on ${name}`, notes);
    });
  }

  async #openOwnPicture(base64: string, name: string, whyNoCells: string): Promise<void> {
    // The other tabs need a maze to show.
    if (!this.#app.mode) await this.#openSample();
    // Opening it again would forget the ends that the user has clicked.
    if (this.#picture && this.#tracing.file === this.#picture) return this.#app.setMode("trace");
    const picture = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
    this.#picture = picture;
    await attempt(`Cannot open ${name}`, () => this.#tracing.open(picture, name, whyNoCells));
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
