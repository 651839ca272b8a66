import type { Learner, PlaySession } from "@playpath/db";
import { calendarDay } from "@playpath/game-core";
import type { ConceptSettings } from "@playpath/game-core/language";
import { fromJson } from "../../base/stored-json";
import { type Cell, CSV_TYPE, csvFields, csvHeader, csvRow, literal } from "../../files/csv";
import { describeLearner } from "../../learners/description";
import { isAssessed } from "../reports/play-figures";
import type { ExportOptions, FileFormat } from "./file-format";
import type { Page } from "./pages";

export type Row<Columns extends readonly string[]> = { [Name in Columns[number]]?: Cell };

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
  const row: Required<Row<typeof IDENTIFYING | typeof ABOUT_PLAY>> = {
    first_name: firstName,
    last_name: lastName,
    reference,
    birth_date: literal(birthDate),
    exclusion_reason: play.exclusionReason,
    learner_id: learner.id,
    play_session_id: play.id,
    assignment_id: play.assignmentId,
    activity: play.activity,
    game: fromJson<Partial<ConceptSettings>>(play.settings).template ?? null,
    day: literal(calendarDay(play.startedAt, learner.timeZone)),
    time_zone: learner.timeZone,
    started_at_utc: play.startedAt,
    present: play.company,
    ending: play.stopReason,
    concern: play.concern,
    missing_events: play.missingEvents,
    assessment: isAssessed(play),
    excluded: play.excludedAt !== null,
    just_trying: play.justTrying,
    pilot: play.pilot,
    simulated: options.simulated,
    date_uncertain: play.dateUncertain,
  };
  return leadingColumns(options).map((name) => row[name]);
}

/** A CSV file in which every row begins with the facts of its play session. */
export function playTable<const Columns extends readonly string[]>(table: {
  columns: Columns;
  needsEvents: boolean;
  rowsOf(play: PlaySession, page: Page): Row<Columns>[];
}): FileFormat {
  const cellsOf = (row: Row<Columns>) => table.columns.map((name: Columns[number]) => row[name]);
  return {
    extension: "csv",
    mediaType: CSV_TYPE,
    needsEvents: table.needsEvents,
    opening: (options) =>
      csvHeader([...leadingColumns(options), ...table.columns], options.separator),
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
