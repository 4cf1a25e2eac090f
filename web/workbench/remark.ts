import type { Example } from "../../src/grade/result.js";
import type { Status } from "../shared/status.js";

/** What the page says while no replay is on show. */
export interface Remark {
  status: Status;
  /** The line to blame. */
  line?: number;
  /** Shown under that line. The default is the status's detail. */
  note?: string;
  /** The failed call that it is about. The remark goes when that call's maze does. */
  example?: Example;
}
