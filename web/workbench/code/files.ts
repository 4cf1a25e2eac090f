// Opens, saves and keeps the code. Whenever code is replaced, the old code goes under Earlier work.
import { readSourceFile, type SourceFile } from "../../../src/grade/source-file.js";
import { button, create, element, input, onChange, onClick, saveFile, setText } from "../../shared/dom.js";
import { dateOf, earlierButtons } from "../../shared/earlier.js";
import { Drafts, type Extras } from "../drafts.js";
import { assignment, languageNameOf, ofExercise, original, starters } from "../handout.js";
import type { CodeEditor } from "./editor.js";
import { clearNotice, showNotice } from "./notice.js";

/** Chrome and Edge can write a file again in its place. Other browsers can only download a new copy. */
declare const showSaveFilePicker:
  | ((options: { suggestedName: string }) => Promise<FileSystemFileHandle>)
  | undefined;

const isSame = (a: SourceFile, b: SourceFile): boolean => a.name === b.name && a.code === b.code;

export class Files {
  readonly #editor: CodeEditor;
  readonly #onExtras: (extras: Extras) => void;
  readonly #drafts = new Drafts(original, () => localStorage, {
    assignment,
    isStarter: isSame(original, ofExercise[0]),
  });
  #handle: FileSystemFileHandle | undefined;
  /** The last version that is safe, in the browser's storage or in a file. */
  #safe = original;
  #hasWarned = false;

  /** `onExtras` gets what is kept beside the code: as the page opens, and when another tab changes it. */
  constructor(editor: CodeEditor, onExtras: (extras: Extras) => void) {
    this.#onExtras = onExtras;
    this.#editor = editor;
    onClick("open", () => input("file").click());
    onChange("file", async () => {
      await this.#open(input("file").files?.[0]);
      input("file").value = "";
    });
    onClick("save", () => this.save());
    element("more").addEventListener("beforetoggle", () => this.#fillMenu());
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    // Before the editor hears of it, which would paste the file's text into the code.
    addEventListener("drop", (event) => this.#drop(event), true);
    addEventListener("beforeunload", (event) => isSame(this.#safe, editor.file) || event.preventDefault());
    // Two tabs with one draft show the same code and drawing, so that neither can write over the other's work.
    addEventListener("storage", ({ key }) => {
      const draft = key === this.#drafts.key && this.#drafts.current();
      if (!draft) return;
      this.#show(draft);
      onExtras(draft);
    });
  }

  /** Shows the learner's draft if there is one, and otherwise the page's own file. */
  restore(): void {
    const [draft, earlier] =
      this.#stored(() => [this.#drafts.current(), this.#drafts.earlier()] as const) ?? [];
    this.#show(draft ?? original);
    this.#onExtras(draft ?? {});
    const what = starters.some((starter) => isSame(starter, original))
      ? "the starter"
      : `the ${original.name} that came with this page`;
    const namesake = earlier?.find(({ name, code }) => name === original.name && code !== original.code);
    if (draft && !isSame(draft, original)) {
      const offer = { label: `Go back to ${what}`, action: () => this.#replace(original) };
      showNotice(`This is your code as you left it on ${dateOf(draft.savedAt)}.`, offer);
    } else if (namesake && !draft) {
      const offer = { label: "Open that instead", action: () => this.#replace(namesake) };
      showNotice(
        `This is ${what}. This browser also has one that you edited on ${dateOf(namesake.savedAt)}.`,
        offer,
      );
    }
  }

  keep(): void {
    const { file } = this.#editor;
    this.#stored(() => {
      this.#drafts.keep(file);
      this.#safe = file;
    });
  }

  keepExtras(extras: Extras): void {
    this.#stored(() => this.#drafts.keep(this.#editor.file, extras));
  }

  async save(): Promise<void> {
    const { file } = this.#editor;
    try {
      if (typeof showSaveFilePicker === "undefined") {
        saveFile(new Blob([file.code]), file.name);
        showNotice(`${file.name} is in your downloads.`);
      } else {
        const handle = this.#handle ?? (await showSaveFilePicker({ suggestedName: file.name }));
        // Another tab may have replaced the code while the dialog was open.
        if (isSame(file, this.#editor.file)) this.#handle = handle;
        const stream = await handle.createWritable();
        await stream.write(file.code);
        await stream.close();
        showNotice(`Saved ${handle.name}.`);
      }
      this.#safe = file;
    } catch (error) {
      this.#handle = undefined;
      if ((error as Error).name === "AbortError") return;
      const offer = {
        label: "Download it instead",
        action: () => saveFile(new Blob([file.code]), file.name),
      };
      showNotice(`The browser could not save ${file.name}.`, offer, true);
    }
  }

  #drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    this.#open(file);
  }

  async #open(file: File | undefined): Promise<void> {
    try {
      if (file) this.#replace(readSourceFile(file.name, new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      showNotice((error as Error).message, undefined, true);
    }
  }

  #replace({ name, code, drawn, earlierDrawings = [] }: SourceFile & Extras): void {
    const old = this.#editor.file;
    const isWork = ![original, { name, code }, ...starters].some((each) => isSame(each, old));
    const isKept =
      isWork &&
      this.#stored(() => {
        this.#drafts.setAside(old);
        return true;
      });
    this.#show({ name, code });
    this.keep();
    if (drawn) this.#stored(() => this.#adopt([drawn, ...earlierDrawings]));
    element("more").hidePopover();
    const words = isKept
      ? "Your last code is kept under More."
      : "The browser could not keep your last code.";
    if (isWork) showNotice(words, { label: "Bring it back", action: () => this.#replace(old) }, !isKept);
    else clearNotice();
  }

  /** Another page's draft brings its drawings with it. */
  #adopt(drawings: string[]): void {
    const own = this.#drafts.current();
    const [drawn, ...earlierDrawings] = new Set(
      [own?.drawn ?? [], drawings, own?.earlierDrawings ?? []].flat(),
    );
    this.keepExtras({ drawn, earlierDrawings });
    this.#onExtras({ ...own, drawn, earlierDrawings });
  }

  #show({ name, code }: SourceFile): void {
    // Code that was not typed here must not be saved over this tab's file without a dialog.
    if (!isSame({ name, code }, this.#editor.file)) this.#handle = undefined;
    this.#safe = { name, code };
    setText("file-name", name);
    document.title = `${name} - wayout workbench`;
    this.#editor.open({ name, code });
  }

  #fillMenu(): void {
    const buttons = starters.map((file) => button(() => this.#replace(file), languageNameOf(file)));
    element("starters").replaceChildren(...buttons);
    const earlier = (this.#stored(() => this.#drafts.earlier()) ?? []).map((draft) => ({
      ...draft,
      bringBack: () => this.#replace(draft),
    }));
    const forget = (): void => {
      this.#drafts.forgetEarlier();
      this.#fillMenu();
    };
    const none = create(
      "p.quiet",
      "When you open another file or start again, the code that you had is kept here.",
    );
    element("earlier").replaceChildren(...(earlier.length > 0 ? earlierButtons(earlier, forget) : [none]));
  }

  #stored<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch {
      const warning = "This browser is not keeping your code, so a reload would lose it.";
      if (!this.#hasWarned) showNotice(warning, { label: "Save it", action: () => this.save() }, true);
      this.#hasWarned = true;
      return undefined;
    }
  }
}
