// The students that an earlier run left in the marks sheet and the feedback, so that a regrade finds them again.
import { basename, dirname, normalize, resolve, sep } from "node:path";
import { groupBy, mapBy } from "../../../grade/lists.js";
import type { Student } from "../../../grade/report/marks.js";
import { MazeError } from "../../../maze/error.js";
import { withoutEnding } from "../../solution/code.js";
import { classroomPrefix, exportNameOf } from "../find/export-names.js";
import type { Submission } from "../find/exported.js";
import { distinctNames, foldName } from "../safe-names.js";
import { nameKey } from "./sheet.js";

export interface Known {
  student: string;
  id: string;
  /** The file that was graded. */
  file?: string;
}

/** It is empty if a spreadsheet has rounded it, as in 1.23E+11. */
const idKey = (id = ""): string => (/^[\d.,]+E\+\d+$/i.test(id) ? "" : nameKey(id));

export class Roster {
  readonly #byName = new Map<string, Known>();
  readonly #byId: Map<string, Known[]>;
  readonly #byPath: Map<string, Known>;

  constructor(known: readonly Known[]) {
    // The sheet comes first, and knows more than the feedback does.
    for (const each of known.toReversed()) this.#byName.set(nameKey(each.student), each);
    const all = [...this.#byName.values()];
    this.#byId = mapBy(all, ({ id }) => idKey(id));
    this.#byPath = new Map(all.map((each) => [resolve(each.student), each]));
  }

  get isEmpty(): boolean {
    return this.#byName.size === 0;
  }

  /**
   * Gives each student a name of their own, in alphabetical order. One who is known keeps the name that they had.
   * Namesakes are told apart by their ids, or else by the whole names of their files.
   */
  named(submissions: readonly Submission[], section: string): Submission[] {
    const { compare } = new Intl.Collator("en", { numeric: true });
    const named = groupBy(submissions, ({ student }) => foldName(student))
      .flatMap((namesakes) =>
        namesakes.map((each) => {
          const detail = each.id || each.files.name;
          const longer = detail === each.student ? each.student : `${each.student} (${detail})`;
          const student = namesakes.length > 1 ? longer : each.student;
          const known = this.find({ ...each, student }, section);
          const name = known?.student ?? (this.#byName.has(nameKey(student)) ? longer : student);
          // macOS stores an accent apart from its letter, which a spreadsheet's look-up would not match.
          return { ...each, student: name.normalize() };
        }),
      )
      .sort((a, b) => compare(a.student, b.student));
    const names = distinctNames(
      named.map(({ student }) => student),
      (name) => foldName(nameKey(name)),
    );
    return named.map((each, at) => ({ ...each, student: names[at] }));
  }

  /** `section` is the name of the folder that is being graded, which may be a part of the class. */
  find({ student, id, origin }: Student, section = ""): Known | undefined {
    // Two platforms, or a group and a student, can share a number, so the name has to agree too.
    const name = nameKey(origin?.name ?? student);
    const withId = (id ? (this.#byId.get(idKey(id)) ?? []) : []).filter((known) =>
      `/${nameKey(known.student.replace(` (${id})`, ""))}`.endsWith(`/${name}`),
    );
    if (withId.length === 1) return withId[0];
    return [`${section}/${student}`, student]
      .flatMap((each) => this.#byName.get(nameKey(each)) ?? [])
      .find((known) => !id || !idKey(known.id) || idKey(known.id) === idKey(id));
  }

  /** The student whom this folder or file is itself named after. */
  ownerOf(path: string): Known | undefined {
    const parts = resolve(path).split(sep);
    return (
      this.#byPath.get(resolve(path)) ?? this.#endingIn(parts) ?? this.#endingIn(withoutExtension(parts))
    );
  }

  /** The student whom this file, or a folder around it, is named after. */
  ownerOfFile(path: string): Known | undefined {
    const parts = resolve(path).split(sep);
    const exact = this.#byPath.get(resolve(path));
    if (exact) return exact;
    // Any folder on the way may happen to have a student's name, so the sheet has to name the file too.
    const confirmed = parts.flatMap((_, at) => {
      const known = this.#endingIn(parts.slice(0, at));
      const file = `/${known?.file?.replaceAll("\\", "/")}`;
      return known && file.endsWith(`/${parts.slice(at).join("/")}`) ? known : [];
    });
    if (confirmed.length > 0) return confirmed.at(-1);
    const byFile = this.#endingIn(withoutExtension(parts));
    const byFolder =
      basename(dirname(normalize(path))) === parts.at(-2) && this.#endingIn(parts.slice(0, -1));
    if (!byFile || !byFolder || byFile === byFolder || byFile.file?.endsWith(basename(path)))
      return byFile ?? (byFolder || undefined);
    throw new MazeError(
      "ambiguous",
      `Is ${path} ${byFile.student}'s or ${byFolder.student}'s? Name that student's folder, or rename the file.`,
    );
  }

  /** The student whose name the path ends in. With sections, that takes more than one part. */
  #endingIn(parts: readonly string[]): Known | undefined {
    const [outer = "", last = ""] = [parts.at(-2), parts.at(-1)];
    const exported = exportNameOf({ kind: "folder", name: last });
    const prefix = classroomPrefix(outer);
    const own = last.startsWith(prefix) ? last.slice(prefix.length) : last;
    const names = parts.map((_, at) => [...parts.slice(at, -1), own].join("/"));
    return (
      names.map((name) => this.#byName.get(nameKey(name))).find(Boolean) ?? (exported && this.find(exported))
    );
  }
}

const withoutExtension = (parts: readonly string[]): string[] =>
  parts.with(-1, withoutEnding(parts.at(-1) ?? ""));
