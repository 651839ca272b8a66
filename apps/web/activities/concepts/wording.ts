import { guaranteed, isErrorless, sumOf } from "@playpath/game-core";
import {
  AIDS,
  type Aid,
  type Aids,
  aidsOf,
  type Communication,
  type Condition,
  resultOfTrial,
  scoringOf,
  type TemplateName,
  type TrialEvent,
  teaches,
} from "@playpath/game-core/language";
import { useTranslations } from "next-intl";
import {
  type ActivityWording,
  type Facts,
  inOneLine,
  type Series,
  those,
  useOutcomeWords,
} from "@/shared/outcomes/wording";

/** The conditions of a trial with picture cards, in words. */
export function useConceptWords() {
  const t = useTranslations("results");
  /** The lack of an aid goes without saying, unless that is what has just changed. */
  const aid = (name: Aid, aids: Aids, changes: readonly string[]) =>
    aids[name] || changes.includes(name) ? t(`aid.${name}`, { given: `${aids[name]}` }) : null;
  const facets = (condition: Omit<Condition, "level">, changes: readonly string[] = []) => ({
    task: t(`task.${condition.task}`),
    fieldSize: t("cards", { count: condition.fieldSize }),
    instructionForm: t(`instructionForm.${condition.instructionForm}`),
    inputMethod: t(`inputMethod.${condition.inputMethod}`),
    namedAloud: aid("namedAloud", condition, changes),
    ownBoard: aid("ownBoard", condition, changes),
    ownPhoto: aid("ownPhoto", condition, changes),
  });
  return {
    ...useOutcomeWords(),
    facets,
    condition: (condition: Omit<Condition, "level">) => inOneLine(facets(condition)),
    aids: (aids: Aids) => AIDS.flatMap((name) => aid(name, aids, []) ?? []),
  };
}

type Use = Series<object, Communication>;

const isMatching = ({ measure }: Series) => measure === "matching";

/** In the order in which each was last played. */
const routinesIn = (series: readonly Series[]) =>
  (series.filter(({ measure }) => measure === "communicative_acts") as Use[]).sort(
    (a, b) => lastOf(a).position - lastOf(b).position,
  );

const lastOf = ({ points }: Series) => guaranteed(points.at(-1), "a point");

/** Only a first exposure that was answered is evidence of generalisation. */
function probesIn(series: readonly Series[]) {
  const all = series.filter(({ measure }) => measure === "first_exposure") as Series<Condition>[];
  return {
    played: all.length > 0,
    answered: all.filter(({ base }) => base > 0),
    leftOut: sumOf(all, ({ trials, base }) => trials - base),
  };
}

export function useConceptWording(): ActivityWording {
  const t = useTranslations("conceptReports");
  const all = useTranslations();
  const words = useConceptWords();

  function communication(series: Use, day: (startedAt: string) => string): string[] {
    const { byModeAndPrompt, ...counts } = series.totals;
    const from = day(guaranteed(series.points[0], "a point").startedAt);
    const to = day(lastOf(series).startedAt);
    const days = from === to ? from : all("reports.period.between", { from, to });
    const ways = byModeAndPrompt.map(({ mode, promptLevel, aids, acts }) =>
      t("use.way", {
        mode: [all(`results.mode.${mode}`), ...words.aids(aids)].join(" · "),
        prompt: all(`results.promptLevel.${promptLevel}`).toLowerCase(),
        acts,
      }),
    );
    return those(
      t("use.acts", { ...counts, days, assessment: `${series.assessment}` }),
      ways.length > 0 && t("use.ways", { list: ways.join("; ") }),
    );
  }

  return {
    facets: (condition: Condition, changes) => ({
      level: all("results.level", { level: condition.level }),
      ...words.facets(condition, changes),
    }),
    game: (template: TemplateName) => ({
      name: all(`gameTemplates.${template}.name`),
      about: all(`gameTemplates.${template}.forFamily`),
    }),
    statements(series, day) {
      const { answered, leftOut } = probesIn(series);
      return those(
        ...routinesIn(series).flatMap((one) => communication(one, day)),
        ...answered.map(({ condition, score, base, chance }) =>
          t("probes.first", {
            condition: words.condition(condition),
            independent: words.outOf(score, base),
            chance: words.percent(chance ?? 0),
          }),
        ),
        leftOut > 0 && t("probes.leftOut", { count: leftOut }),
      );
    },
    forFamily(series, name) {
      const { played, answered } = probesIn(series);
      const use = routinesIn(series);
      const total = (key: "acts" | "unprompted" | "opportunities") =>
        sumOf(use, ({ totals }) => totals[key]);
      const hasChoices = series.some((one) => one.form === "accuracy" && !isErrorless(one));
      return those(
        hasChoices && series.some(isMatching) && t("family.matching"),
        ...answered.map(({ score: independent, base: shown, chance }) =>
          t("family.probes", { name, shown, independent, chance: words.percent(chance ?? 0) }),
        ),
        played && answered.length === 0 && t("family.noProbes"),
        use.length > 0 &&
          t("family.use", {
            name,
            acts: total("acts"),
            unprompted: total("unprompted"),
            opportunities: total("opportunities"),
          }),
      );
    },
    cautions: (series) => ({
      clinical: those(
        series.some(isMatching) && t("caveats.matching"),
        series.some((one) => one.form === "accuracy" && isErrorless(one)) && t("caveats.errorless"),
      ),
    }),
  };
}

export function useTrialFacts() {
  const t = useTranslations();
  const { aids } = useConceptWords();
  const { percent, seconds } = useOutcomeWords();
  return (event: TrialEvent, labelOf: (key: string) => string): Facts => {
    const { payload, detail } = event;
    const { choice_asset_keys: cards, attempt } = payload;
    const use = scoringOf(detail) === "use";
    const chosen = detail.choiceConcepts[cards.indexOf(payload.raw_response)];
    return {
      title: t("replay.facts.trial", { number: detail.trial, attempt }),
      outcome: t(`results.outcome.${resultOfTrial(event)}`),
      rows: {
        target: labelOf(payload.concept_key),
        chosen: chosen && labelOf(chosen),
        prompt: t(`results.promptLevel.${payload.prompt_level}`),
        latency: seconds(payload.latency_ms),
        mode: t(`results.mode.${payload.response_mode}`),
        instruction: t(`results.instructionForm.${detail.instructionForm}`),
        aids: aids(aidsOf(event)).join(" · ") || false,
        level: teaches(detail) && `${payload.difficulty}`,
        chance: !use && percent(1 / cards.length),
      },
    };
  };
}
