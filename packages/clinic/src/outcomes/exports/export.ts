import type { Learner } from "@playpath/db";
import { calendarDay, groupBy } from "@playpath/game-core";
import { OUTCOMES, outcomesOf } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../../auth/actor";
import { learnersOf, readRecord } from "../../auth/learner-scope";
import { notFound } from "../../base/refusal";
import { clinicOf } from "../../base/rows";
import { COUNTED } from "../../play/observations";
import type { ExportFormat, ExportInput, ExportScope } from "../inputs";
import { spanOf } from "../reports/periods";
import { fhirBundle } from "./fhir";
import { type ExportOptions, type FileFormat, pagesOf } from "./pages";
import { summariesCsv, trialsCsv } from "./tables";

/** The published lines have no key that could mark what does not count, so all of that is left out. */
const jsonLines: FileFormat = {
  extension: "jsonl",
  mediaType: "application/jsonl; charset=utf-8",
  holds: {
    ...COUNTED,
    activity: { in: [...OUTCOMES].flatMap(([key, outcomes]) => (outcomes.jsonLines ? key : [])) },
  },
  needsEvents: true,
  page: ({ play, eventsOf }) =>
    play
      .flatMap((one) => outcomesOf(one).jsonLines?.(eventsOf(one)) ?? [])
      .map((line) => `${line}\n`)
      .join(""),
};

const FORMATS: Record<ExportFormat, FileFormat> = {
  trials: trialsCsv,
  summaries: summariesCsv,
  jsonl: jsonLines,
  fhir: fhirBundle,
};

type Chosen = Pick<Learner, "id" | "firstName" | "lastName" | "timeZone">;

/** By id, since an order by name would itself hint at the names. */
async function chosenLearners(actor: StaffActor, { learnerIds }: ExportScope): Promise<Chosen[]> {
  const wanted = learnerIds && new Set(learnerIds.map((id) => id.toLowerCase()));
  const learners = await backendOf(actor).db.learner.findMany({
    where: { ...learnersOf(actor), ...(wanted && { id: { in: [...wanted] } }) },
    select: { id: true, firstName: true, lastName: true, timeZone: true },
    orderBy: { id: "asc" },
  });
  if (wanted && learners.length < wanted.size) throw notFound("Learner");
  return learners;
}

/** How much an export would hold, before it is asked for. */
export async function sizeExport(actor: StaffActor, input: ExportScope & { format: ExportFormat }) {
  const learners = await chosenLearners(actor, input);
  const zones = groupBy(learners, ({ timeZone }) => timeZone).map(({ key, items }) => ({
    learnerId: { in: items.map(({ id }) => id) },
    startedAt: spanOf(input, key),
  }));
  const where = { ...FORMATS[input.format].holds, OR: zones };
  return {
    learners: learners.length,
    playSessions: await backendOf(actor).db.playSession.count({ where }),
  };
}

async function* write(
  actor: StaffActor,
  learners: readonly Chosen[],
  input: ExportInput,
  options: ExportOptions,
) {
  const format = FORMATS[input.format];
  const action = `export.${input.format}${options.names ? "_named" : ""}` as const;
  yield format.opening?.(options) ?? "";
  for (const [index, { id: learnerId, timeZone }] of learners.entries()) {
    const startedAt = spanOf(input, timeZone);
    const [learner, about] = await readRecord(actor, { learnerId }, action, async (tx, learner) => {
      const turn = { learner, index, span: startedAt };
      return [learner, await format.learner?.(tx, turn, options)] as const;
    });
    yield about ?? "";
    const where = { ...format.holds, startedAt };
    for await (const page of pagesOf(actor, learner, where, format.needsEvents)) {
      yield format.page(page, learner, options);
    }
  }
  yield format.closing?.(learners.length) ?? "";
}

/** Nothing is read until a chunk is asked for. Each learner is audited as their turn comes. */
export async function openExport(actor: StaffActor, input: ExportInput) {
  const { db, now } = backendOf(actor);
  const learners = await chosenLearners(actor, input);
  const { simulated, timeZone } = await clinicOf(db, actor);
  const { extension, mediaType } = FORMATS[input.format];
  const names = input.names && input.format !== "jsonl";
  const [only] = learners.length === 1 ? learners : [];
  const nameParts = [
    "playpath",
    input.format === "jsonl" ? "events" : input.format,
    simulated && "simulated",
    only && (names ? `${only.firstName} ${only.lastName}` : only.id.slice(0, 8)),
    input.from && `from ${input.from}`,
    `to ${input.to ?? calendarDay(now(), timeZone)}`,
  ];
  const name = nameParts
    .filter(Boolean)
    .join(" ")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
  return {
    fileName: `${name}.${extension}`,
    mediaType,
    chunks: write(actor, learners, input, { ...input, names, simulated, now: now() }),
  };
}
