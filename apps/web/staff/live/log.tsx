import type { Choice, LogEntry, LogLine, Order } from "@playpath/game-core";
import { Badge, type Tone } from "@playpath/ui";
import { Radio } from "lucide-react";
import { useTranslations } from "next-intl";
import { memo, useId } from "react";

type Group = "orders" | "given" | "choices" | "lines";

/** Words for the keys that an activity's rules use. A key that has none is shown as it is. */
export function useLiveWording() {
  const t = useTranslations("live");
  const results = useTranslations("results");

  function word(group: Group, name: string, values: Record<string, Choice> = {}): string {
    const key = `${group}.${name}` as "orders.stop";
    return t.has(key) ? t(key, values) : name.replaceAll("_", " ");
  }
  function choice(one: Choice): string {
    const prompt = `promptLevel.${one}` as "promptLevel.gesture";
    if (typeof one === "number") return `${one}`;
    return results.has(prompt) ? results(prompt) : word("choices", one);
  }
  /** Cards are counted from 0 in the record. */
  function order({ name, chosen }: Order): string {
    const card = (one: Choice) =>
      name === "observe" && typeof one === "number" ? t("card", { number: one + 1 }) : choice(one);
    return word("given", name, { chosen: chosen.map(card).join(", ") });
  }
  return { word, choice, order };
}

const TONES: Partial<Record<string, Tone>> = {
  independent: "success",
  asked_for_target: "success",
  step: "success",
  head_turn: "success",
  prompted: "info",
  hinted: "info",
  right_on_retry: "info",
  observed_step: "info",
  observed_head_turn: "info",
  wrong: "attention",
  gap: "attention",
};

const ROW = "flex items-center gap-2 border-t px-4 py-2 text-sm";

/** Newest first, so that the latest entry needs no scrolling. */
export const Log = memo(function Log({ log }: { log: readonly LogEntry[] }) {
  const t = useTranslations("live.log");
  const { order } = useLiveWording();
  const title = useId();
  return (
    <section
      aria-labelledby={title}
      className="overflow-clip rounded-base border bg-card shadow-soft"
    >
      <h2 id={title} className="px-4 py-3 font-bold">
        {t("title")}
      </h2>
      {log.length === 0 ? (
        <p className={`${ROW} text-muted`}>{t("empty")}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
        <ol tabIndex={0} className="max-h-96 overflow-y-auto -outline-offset-2">
          {log.toReversed().map((entry) =>
            "order" in entry ? (
              <li key={entry.seq} className={`${ROW} bg-primary-soft font-semibold text-primary`}>
                <Radio size={16} className="shrink-0" />
                {t("override", { order: order(entry.order) })}
              </li>
            ) : (
              <li key={entry.seq} className={ROW}>
                <LineWords {...entry} />
              </li>
            ),
          )}
        </ol>
      )}
    </section>
  );
});

/** The parts of one row. */
export function LineWords({ what, trial, subject, prompt, ms }: LogLine) {
  const t = useTranslations("live.log");
  const { word, choice } = useLiveWording();
  const facts = [subject, prompt === "independent" ? undefined : prompt];
  return (
    <>
      {trial !== undefined && <span className="min-w-4 font-semibold tabular-nums">{trial}</span>}
      <Badge tone={TONES[what] ?? "neutral"}>{word("lines", what)}</Badge>
      <span className="min-w-0 flex-1">
        {facts.flatMap((fact) => (fact === undefined ? [] : choice(fact))).join(" · ")}
      </span>
      {typeof ms === "number" && (
        <span className="shrink-0 text-muted tabular-nums">
          {t("seconds", { seconds: ms / 1000 })}
        </span>
      )}
    </>
  );
}
