import type { Learner, Prisma, Transaction } from "@playpath/db";
import type { Span } from "../reports/days";
import type { ExportInput } from "./inputs";
import type { Page } from "./pages";

export interface ExportOptions extends Pick<ExportInput, "names" | "separator"> {
  readonly simulated: boolean;
  readonly now: Date;
}

export interface Turn {
  readonly learner: Learner;
  /** Among the learners in the file, from 0. */
  readonly index: number;
  readonly span: Span;
}

/** One kind of export. Its text is the opening, each learner and their pages, then the closing. */
export interface FileFormat {
  readonly extension: string;
  readonly mediaType: string;
  /** The play that it holds, if not all. */
  readonly holds?: Prisma.PlaySessionWhereInput;
  readonly needsEvents: boolean;
  opening?(options: ExportOptions): string;
  learner?(tx: Transaction, turn: Turn, options: ExportOptions): Promise<string>;
  page(page: Page, learner: Learner, options: ExportOptions): string;
  closing?(learners: number): string;
}
