import { isolate } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { levelRange } from "@/shared/charts/whole-play";
import { timeZoneLabel } from "@/shared/forms/time-zone-field";
import {
  type Attendance,
  isByKeys,
  isErrorless,
  isMatching,
  type Report,
  type Reported,
  usesCamera,
  wholePlayIn,
} from "./figures";
import { useNames } from "./use-names";

const those = (...sentences: (string | false | null)[]) =>
  sentences.filter((sentence) => typeof sentence === "string");

/** The sentences that the clinical report and the visit note share. None interprets a figure. */
export function useStatements(report: Report) {
  const t = useTranslations("reports");
  const all = useTranslations();
  const names = useNames(report);
  const accuracy = report.activities.flatMap((one) => one.accuracy);
  const { pilot, playSessions } = report.attendance;

  function attendance({ present, ...counts }: Attendance): string[] {
    if (counts.playSessions === 0) return [t("attendance.none")];
    const list = present.map((one) => t("attendance.company", one)).join(", ");
    return those(
      t("attendance.played", counts),
      t("attendance.present", { list }),
      counts.incomplete > 0 && t("attendance.incomplete", { count: counts.incomplete }),
    );
  }

  function dose({ doses, removed }: Reported): string[] {
    const inForce = doses.map(({ since, paused, timesPerDay: times, daysPerWeek: days }) =>
      t(since ? "attendance.doseFrom" : "attendance.dose", {
        dose: all("programs.dose", { times, days }).toLowerCase(),
        paused: `${paused}`,
        day: since ? names.day(since) : "",
      }),
    );
    return those(...inForce, removed && t("attendance.removed"));
  }

  /** Where the conditions moved within the latest play session, no one row gives all of it. */
  function latestWhole(of: Reported): string[] {
    const latest = wholePlayIn(of).at(-1);
    const parts = of.accuracy.filter(
      ({ points }) => points.at(-1)?.playSessionId === latest?.playSessionId,
    );
    if (!latest || parts.length < 2) return [];
    return [
      t("accuracy.whole", {
        day: names.day(latest.startedAt),
        independent: names.outOf(latest.independent, latest.firstAttempts),
        share: names.percent(latest.independent / latest.firstAttempts),
        chance: names.percent(latest.chance),
        activity: of.activity,
        ...levelRange(latest),
      }),
    ];
  }

  function communication(series: Reported["use"][number]): string[] {
    const { byModeAndPrompt, assessment, taughtBefore: _, from, to, ...counts } = series;
    const [first, last] = [names.day(from), names.day(to)];
    const days = first === last ? first : t("period.between", { from: first, to: last });
    const ways = byModeAndPrompt.map(({ mode, promptLevel, aids, acts }) =>
      t("use.way", {
        mode: [all(`results.mode.${mode}`), ...names.conceptAids(aids)].join(" · "),
        prompt: all(`results.promptLevel.${promptLevel}`).toLowerCase(),
        acts,
      }),
    );
    return those(
      t("use.acts", { ...counts, days, assessment: `${assessment}` }),
      ways.length > 0 && t("use.ways", { list: ways.join("; ") }),
    );
  }

  function probes({ probes }: Reported): string[] {
    if (!probes) return [];
    const firsts = probes.firstExposures.map(({ condition, independent, shown, chance }) =>
      t("probes.first", {
        condition: names.conceptCondition(condition),
        independent: names.outOf(independent, shown),
        chance: names.percent(chance),
      }),
    );
    return those(...firsts, probes.leftOut > 0 && t("probes.leftOut", { count: probes.leftOut }));
  }

  const groups = ({ groups }: Reported) =>
    groups.map(({ condition: { cooperative, boardSize, smallDeck, learners }, ...counts }) => {
      const mode = all("groups.mode", { cooperative: `${cooperative}` });
      const facts = { mode, cards: boardSize, small: `${smallDeck}`, learners };
      return t("group", { ...counts, condition: t("groupCondition", facts) });
    });

  const { excluded, justTrying } = report.leftOut;
  return {
    attendance,
    dose,
    latestWhole,
    /** Results that have no accuracy series or rounds. */
    otherResults: (of: Reported) => [
      ...of.use.flatMap(communication),
      ...probes(of),
      ...groups(of),
    ],
    provenance: those(
      report.simulated && t("simulated"),
      pilot > 0 && t("pilot", { count: pilot, total: playSessions }),
      report.uncertainStarts.length > 0 &&
        t("dateUncertain", { count: report.uncertainStarts.length }),
    ),
    incidents: report.incidents.map(({ startedAt, what, counted }) =>
      t("incident", { day: names.day(startedAt), what, counted: `${counted}` }),
    ),
    leftOut: those(
      ...excluded.map(({ startedAt, reason }) =>
        t("leftOut.excluded", { day: names.day(startedAt), reason: isolate(reason) }),
      ),
      justTrying > 0 && t("leftOut.justTrying", { count: justTrying }),
    ),
    /** What a reader would get wrong without being told. */
    cautions: those(
      accuracy.some(isMatching) && t("caveats.matching"),
      accuracy.some(isErrorless) && t("caveats.errorless"),
      usesCamera(report) && t("caveats.inferred"),
      report.activities.some(({ rounds }) => rounds.some(isByKeys)) && t("caveats.keys"),
    ),
    method: those(
      accuracy.length > 0 && t("caveats.independent"),
      t("caveats.conditions"),
      t("caveats.zone", { timeZone: timeZoneLabel(report.learner.timeZone) }),
      t("caveats.judgement"),
    ),
  };
}
