// Gradescope exports folders called submission_N, and says whose they are in a file beside them.
import { parse } from "yaml";
import { decodeText } from "../../../formats/shared/decode.js";
import type { Student } from "../../../grade/report/marks.js";
import { MazeError } from "../../../maze/error.js";
import type { Folder } from "./tree.js";

export const METADATA = "submission_metadata.yml";

type Metadata = Record<string, { ":submitters"?: Record<string, unknown>[] } | null> | null;

/** The students of each submission, by the name of its folder. A group's has several. */
export function submittersIn({ items }: Folder): Map<string, Student[]> {
  const file = items.find(({ name }) => name === METADATA);
  if (file === undefined || file.kind === "folder") return new Map();
  const refusal = (why: string): MazeError =>
    new MazeError("bad-file", `${METADATA} ${why}, and it names the students. Export the submissions again.`);
  if (file.kind === "unusable") throw refusal(file.why);
  try {
    // Every value stays text, so that an id keeps its leading zeros.
    const metadata: Metadata = parse(decodeText(file.read()), {
      schema: "failsafe",
      logLevel: "error",
      maxAliasCount: -1,
    });
    const entries = Object.entries(metadata ?? {});
    return new Map(entries.map(([folder, about]) => [folder, studentsOf(about?.[":submitters"] ?? [])]));
  } catch {
    throw refusal("is damaged");
  }
}

function studentsOf(submitters: readonly Record<string, unknown>[]): Student[] {
  return submitters.flatMap((submitter): Student[] => {
    const [name, id, email] = [":name", ":sid", ":email"].map((key) => String(submitter[key] ?? "").trim());
    const student = name || email || id;
    return student ? [{ student, id, origin: { platform: "Gradescope", name: student, email } }] : [];
  });
}
