import { SearchBox } from "@playpath/ui";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { Avatar } from "@/shared/avatars/avatar";
import { useLearnerSearch } from "@/shared/learners/search";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { focusPage } from "@/shared/staff-pages/use-arrival";

const MAX_RESULTS = 8;

export function LearnerSearch({ className }: { className?: string }) {
  const t = useTranslations("shell.search");
  const router = useRouter();
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState("");
  // Reading the caseload is audited, so it waits until somebody searches.
  const { found, isAnswered, error } = useLearnerSearch(query);

  useEffect(() => {
    function focusOnShortcut(event: KeyboardEvent) {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      input.current?.focus();
    }
    window.addEventListener("keydown", focusOnShortcut);
    return () => window.removeEventListener("keydown", focusOnShortcut);
  }, []);

  return (
    <SearchBox
      label={t("label")}
      className={className}
      inputRef={input}
      query={query}
      onQueryChange={setQuery}
      results={found.slice(0, MAX_RESULTS).map(({ id, name, reference, avatar }) => ({
        value: id,
        label: name,
        hint: reference,
        adornment: <Avatar name={avatar} size={28} />,
      }))}
      emptyMessage={t(isAnswered ? "none" : error ? "failed" : "searching")}
      onPick={(learnerId) => {
        setQuery("");
        router.push(learnerPath(learnerId));
        focusPage();
      }}
    />
  );
}
