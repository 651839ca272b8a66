import { actOf, aidsOf, outcomeOf, type TrialEvent, teaches } from "@playpath/game-core/language";
import { type ClaimEvent, outcomeOfClaim } from "@playpath/game-core/set";
import type { GroupEvent } from "@playpath/game-core/set/online";
import type { WalkEvent } from "@playpath/game-core/space-walking";
import { useFormatter, useTranslations } from "next-intl";
import { useWording } from "@/activities/concepts/results/use-wording";
import { useNumbers } from "@/shared/charts/use-numbers";
import type { Answer, Replay } from "./replay";

type Move = Extract<WalkEvent, { kind: "step" | "head_turn" }>;
type GroupClaim = Extract<GroupEvent, { kind: "claim" }>;
type Name = keyof typeof import("@/messages/en/replay.json")["facts"]["names"];

export interface Facts {
  readonly title: string;
  readonly outcome: string;
  /** Those that do not apply are false. */
  readonly rows: Partial<Record<Name, string | false | undefined>>;
}

/** Puts a stored answer into words. */
export function useFacts({ playSession: { activity }, labels }: Replay) {
  const t = useTranslations();
  const format = useFormatter();
  const { aids } = useWording();
  const { percent } = useNumbers();
  const seconds = (ms: number | null) =>
    ms === null ? t("trials.notMeasured") : t("trials.seconds", { seconds: ms / 1000 });
  const labelOf = (key: string) => labels[key] ?? key;
  const attributes = ({ broken }: Pick<GroupClaim["payload"], "broken">) =>
    broken.length > 0 && format.list(broken.map((name) => t(`setResults.attribute.${name}`)));

  function ofTrial(event: TrialEvent): Facts {
    const { payload, detail } = event;
    const { choice_asset_keys: cards, attempt } = payload;
    const use = detail.template === "natural_routine";
    const chosen = detail.choiceConcepts[cards.indexOf(payload.raw_response)];
    return {
      title: t("replay.facts.trial", { number: detail.trial, attempt }),
      outcome: t(`results.outcome.${use ? actOf(event) : outcomeOf(event)}`),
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
  }

  function ofClaim(event: ClaimEvent): Facts {
    const { board, attempt, rung, hints, prompt, latencyMs, mode, chance } = event.payload;
    return {
      title: t("replay.facts.board", { number: board, attempt }),
      outcome: t(`setClaims.outcome.${outcomeOfClaim(event)}`),
      rows: {
        broke: attributes(event.payload),
        hints: `${hints}`,
        prompt: prompt !== undefined && t(`results.promptLevel.${prompt}`),
        latency: seconds(latencyMs),
        mode: t(`results.mode.${mode}`),
        rung: `${rung}`,
        chance: percent(chance),
      },
    };
  }

  const ofGroupClaim = ({ payload }: GroupClaim): Facts => ({
    title: t("replay.facts.claim"),
    outcome: t(payload.correct ? "groups.record.right" : "setClaims.outcome.wrong"),
    rows: { broke: attributes(payload), sinceChange: seconds(payload.latencyMs) },
  });

  const ofMove = ({ kind, payload }: Move): Facts => ({
    title: t(`movement.name.${kind}`, { direction: payload.direction }),
    outcome: t(payload.unbroken ? "replay.facts.complete" : "replay.facts.broken"),
    rows: {
      out: seconds(payload.outMs),
      back: seconds(payload.totalMs),
      input: t(`movement.input.${payload.input}`),
    },
  });

  const describe = {
    concepts: ofTrial,
    set: ofClaim,
    set_group: ofGroupClaim,
    space_walking: ofMove,
  }[activity];
  // The activity's own schema accepted the event.
  return (answer: Answer) => describe(answer as never);
}
