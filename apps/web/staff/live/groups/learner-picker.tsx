import { isolate } from "@playpath/game-core";
import { IconButton, SearchBox } from "@playpath/ui";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import type { Outputs } from "@/shared/api/trpc";
import { Avatar } from "@/shared/avatars/avatar";
import { searchResults } from "@/shared/learners/learner";
import { useLearnerSearch } from "@/shared/learners/search";
import { FailureNotice } from "@/shared/staff-pages/failure";

export type Picked = Outputs["learners"]["list"][number];

interface LearnerPickerProps {
  chosen: readonly Picked[];
  onChange(learners: Picked[]): void;
}

export function LearnerPicker({ chosen, onChange }: LearnerPickerProps) {
  const t = useTranslations("groups.form");
  const [query, setQuery] = useState("");
  // The box starts afresh after a pick: its list would stay open, over those who were chosen.
  const [picks, setPicks] = useState(0);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (picks > 0) input.current?.focus();
  }, [picks]);
  const { found, isAnswered, error } = useLearnerSearch(query, { eagerly: true });
  const others = found.filter(({ id }) => chosen.every((one) => one.id !== id));
  return (
    <>
      <SearchBox
        key={picks}
        inputRef={input}
        label={t("search")}
        query={query}
        onQueryChange={setQuery}
        results={searchResults(others)}
        emptyMessage={t(isAnswered ? "none" : "searching")}
        onPick={(learnerId) => {
          setQuery("");
          setPicks(picks + 1);
          onChange([...chosen, ...others.filter(({ id }) => id === learnerId)]);
        }}
      />
      <FailureNotice error={error} />
      <ul aria-label={t("chosen")} className="flex flex-wrap gap-2 empty:hidden">
        {chosen.map(({ id, name, avatar }) => (
          <li key={id} className="flex min-w-0 items-center gap-2 rounded-base border ps-2">
            <Avatar name={avatar} size={28} />
            <span className="truncate font-semibold">{name}</span>
            <IconButton
              icon={X}
              label={t("remove", { name: isolate(name) })}
              onPress={() => onChange(chosen.filter((other) => other.id !== id))}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
