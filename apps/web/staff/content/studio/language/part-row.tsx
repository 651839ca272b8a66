import type { DraftDocument } from "@playpath/clinic/inputs";
import { Badge } from "@playpath/ui";
import { Check, ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Picture } from "@/shared/content/picture";
import { useDraftState, useOpenDraft } from "../draft/context";
import { fieldId } from "../draft/fields";
import { useNames } from "../draft/use-names";
import { LineField } from "../words/line-field";
import type { followingTwins, Part } from "./twins";

export const missingIn = ({ words }: DraftDocument, { group, english }: Part) =>
  Object.keys(english).filter((key) => !words[group]?.[key]?.text.trim());

/** Of the pages' own strings, only a concept game's feedback is played from a recording. */
const isSpoken = (part: Part, key: string) =>
  part.kind === "concept" || key.startsWith("game.feedback.");

export interface LinesProps {
  part: Part;
  onlyMissing: boolean;
  recording: boolean;
  /** The key of a line to show whatever the filter. */
  sought: string | undefined;
  onType: ReturnType<typeof followingTwins>;
}

function Lines({ part, onlyMissing, recording, sought, onType }: LinesProps) {
  const t = useTranslations("studio.translate");
  const { draft, autosave } = useOpenDraft();
  const direction = useDraftState(({ document }) =>
    document.kind === "locale" ? document.direction : "ltr",
  );
  // Taken once, so that a line does not vanish at its first letter.
  const [missing] = useState(() => missingIn(autosave.state().document, part));
  const shown = Object.entries(part.english).filter(
    ([key]) => !onlyMissing || missing.includes(key) || key === sought,
  );
  return (
    <div className="flex flex-col gap-3 px-4 pt-1 pb-5 sm:px-6">
      {shown.length === 0 && <p className="text-muted">{t("nothingMissing")}</p>}
      {shown.map(([key, english]) => (
        <LineField
          key={key}
          sideBySide
          group={part.group}
          stringKey={key}
          label={english}
          language={draft.key}
          recordable={recording && isSpoken(part, key)}
          {...{ english, direction, onType }}
        />
      ))}
    </div>
  );
}

export function PartRow({
  isOpen,
  onToggle,
  ...lines
}: LinesProps & { isOpen: boolean; onToggle: () => void }) {
  const t = useTranslations("studio");
  const names = useNames();
  const { concepts } = useOpenDraft().draft;
  const { part } = lines;
  const missing = useDraftState(({ document }) => missingIn(document, part).length);
  if (lines.onlyMissing && missing === 0 && !isOpen) return null;
  return (
    <li id={fieldId({ section: "words", group: part.group })} className="border-t">
      <h3>
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={onToggle}
          className="group focus-visible:focus-ring-inset flex min-h-14 w-full cursor-pointer items-center gap-3 px-4 py-2 text-start transition-colors hover:bg-paper sm:px-6"
        >
          {part.kind === "concept" && (
            <Picture
              sha256={concepts.find(({ key }) => key === part.group)?.picture}
              className="size-10"
            />
          )}
          <span className="min-w-0 flex-1 font-semibold">{names.group(part.group)}</span>
          {missing === 0 ? (
            <Badge tone="success" icon={Check}>
              {t("translate.complete")}
            </Badge>
          ) : (
            <Badge tone={part.required ? "attention" : "neutral"}>
              {t("words.missing", { count: missing })}
            </Badge>
          )}
          <ChevronDown
            size={18}
            className="shrink-0 text-muted transition-transform group-aria-expanded:rotate-180"
          />
        </button>
      </h3>
      {isOpen && <Lines key={String(lines.onlyMissing)} {...lines} />}
    </li>
  );
}
