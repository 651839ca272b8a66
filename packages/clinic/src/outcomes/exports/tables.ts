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

const IDENTIFYING = [
  "first_name",
  "last_name",
  "reference",
  "birth_date",
  "exclusion_reason",
] as const;

const ABOUT_PLAY = [
  "learner_id",
  "play_session_id",
  "assignment_id",
  "activity",
  "game",
  "day",
  "time_zone",
  "started_at_utc",
  "present",
  "ending",
  "concern",
  "missing_events",
  "assessment",
  "excluded",
  "just_trying",
  "pilot",
  "simulated",
  "date_uncertain",
] as const;

const leadingColumns = ({ names }: ExportOptions) => [...(names ? IDENTIFYING : []), ...ABOUT_PLAY];

function aboutPlay(play: PlaySession, learner: Learner, options: ExportOptions): Cell[] {
  const { firstName, lastName, reference, birthDate } = describeLearner(learner);
  const row: Record<ReturnType<typeof leadingColumns>[number], Cell> = {
    first_name: firstName,
    last_name: lastName,
    reference,
    birth_date: literal(birthDate),
    exclusion_reason: play.exclusionReason,
    learner_id: learner.id,
    play_session_id: play.id,
    assignment_id: play.assignmentId,
    activity: play.activity,
    game: subjectOf(play.settings).template ?? null,
    day: literal(calendarDay(play.startedAt, learner.timeZone)),
    time_zone: learner.timeZone,
    started_at_utc: play.startedAt,
    present: play.company,
    ending: play.stopReason,
    concern: play.concern,
    missing_events: play.missingEvents,
    assessment: isAssessment(play),
    excluded: play.excludedAt !== null,
    just_trying: play.justTrying,
    pilot: play.pilot,
    simulated: options.simulated,
    date_uncertain: play.dateUncertain,
  };
  return leadingColumns(options).map((name) => row[name]);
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
    opening: (options) => csvHeader([...leadingColumns(options), ...columns], options.separator),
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
