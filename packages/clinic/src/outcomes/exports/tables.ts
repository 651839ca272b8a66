import type { Learner, PlaySession } from "@playpath/db";
import { calendarDay, SUMMARY_COLUMNS, subjectOf, TRIAL_COLUMNS } from "@playpath/game-core";
import { OUTCOMES, outcomesOf, reportingOf } from "@playpath/game-core/schemas";
import { type Cell, CSV_TYPE, csvFields, csvHeader, csvRow, literal } from "../../files/csv";
import { describeLearner } from "../../learners/description";
import {
  asPlayed,
  isAssessment,
  isCounted,
  observationsOf,
  pointsOfPlay,
} from "../../play/observations";
import type { ExportOptions, FileFormat, Page, StoredEvent } from "./pages";

interface Row {
  readonly play: PlaySession;
  readonly learner: ReturnType<typeof describeLearner>;
  readonly options: ExportOptions;
}
type Columns = Record<string, (row: Row) => Cell>;

const IDENTIFYING: Columns = {
  first_name: ({ learner }) => learner.firstName,
  last_name: ({ learner }) => learner.lastName,
  reference: ({ learner }) => learner.reference,
  birth_date: ({ learner }) => literal(learner.birthDate),
  exclusion_reason: ({ play }) => play.exclusionReason,
};

const ABOUT_PLAY: Columns = {
  learner_id: ({ learner }) => learner.id,
  play_session_id: ({ play }) => play.id,
  assignment_id: ({ play }) => play.assignmentId,
  activity: ({ play }) => play.activity,
  game: ({ play }) => subjectOf(play.settings).template,
  day: ({ play, learner }) => literal(calendarDay(play.startedAt, learner.timeZone)),
  time_zone: ({ learner }) => learner.timeZone,
  started_at_utc: ({ play }) => play.startedAt,
  present: ({ play }) => play.company,
  ending: ({ play }) => play.stopReason,
  concern: ({ play }) => play.concern,
  missing_events: ({ play }) => play.missingEvents,
  assessment: ({ play }) => isAssessment(play),
  excluded: ({ play }) => play.excludedAt !== null,
  just_trying: ({ play }) => play.justTrying,
  pilot: ({ play }) => play.pilot,
  simulated: ({ options }) => options.simulated,
  date_uncertain: ({ play }) => play.dateUncertain,
};

const leadingColumns = ({ names }: ExportOptions) => ({ ...(names && IDENTIFYING), ...ABOUT_PLAY });

function aboutPlay(play: PlaySession, learner: Learner, options: ExportOptions): Cell[] {
  const row = { play, learner: describeLearner(learner), options };
  return Object.values(leadingColumns(options)).map((cellOf) => cellOf(row));
}

/** A CSV file in which every row begins with the facts of its play session. */
function playTable(table: {
  name: "trials" | "summaries";
  /** Those that activities share. Their own follow. */
  columns: readonly string[];
  needsEvents: boolean;
  rowsOf(play: PlaySession, page: Page): Record<string, Cell>[];
}): FileFormat {
  const own = [...OUTCOMES.values()].flatMap(({ columns }) => columns?.[table.name] ?? []);
  const columns = [...new Set([...table.columns, ...own])];
  const cellsOf = (row: Record<string, Cell>) => columns.map((name) => row[name]);
  return {
    extension: "csv",
    mediaType: CSV_TYPE,
    needsEvents: table.needsEvents,
    opening: (options) =>
      csvHeader([...Object.keys(leadingColumns(options)), ...columns], options.separator),
    page: (page, learner, options) =>
      page.play
        .flatMap((play) => {
          const { separator } = options;
          const lead = csvFields(aboutPlay(play, learner, options), separator) + separator;
          return table.rowsOf(play, page).map((row) => lead + csvRow(cellsOf(row), separator));
        })
        .join(""),
  };
}

/** Every response that was recorded. `counts` marks those that the figures are taken from. */
export const trialsCsv = playTable({
  name: "trials",
  columns: TRIAL_COLUMNS,
  needsEvents: true,
  rowsOf: (play, { eventsOf, firstShown }) =>
    outcomesOf(play)
      .trials(eventsOf(play), asPlayed(play), observationsOf(play, firstShown))
      .map(({ event, counts, cells }) => ({
        event: (event as StoredEvent).seq,
        device_time_utc: (event as StoredEvent).deviceTime,
        counts: counts && isCounted(play),
        ...cells,
      })),
});

/** A row for each point on the charts. A play session without one still gets a row. */
export const summariesCsv = playTable({
  name: "summaries",
  columns: SUMMARY_COLUMNS,
  needsEvents: false,
  rowsOf(play, { firstShown }) {
    const rows = pointsOfPlay(play, firstShown).map((point) => {
      const reporting = reportingOf(point);
      return { kind: reporting.kind, counts: isCounted(play), ...reporting.row(point) };
    });
    return rows.length > 0 ? rows : [{ kind: "no_figures", counts: false }];
  },
});
