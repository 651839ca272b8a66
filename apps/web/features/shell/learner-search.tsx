import { SearchBox } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { useTRPC } from "@/features/api/trpc";
import { Avatar } from "@/features/avatars/avatar";
import { findLearners } from "@/features/learners/find-learners";
import { learnerPath } from "@/features/learners/paths";

const MAX_RESULTS = 8;

export function LearnerSearch({ className }: { className?: string }) {
  const t = useTranslations("shell.search");
  const router = useRouter();
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState("");
  // Reading the caseload is audited, so it waits until somebody searches.
  const caseload = useQuery(
    useTRPC().learners.list.queryOptions(undefined, { enabled: query !== "", staleTime: 60_000 }),
  );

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
      results={findLearners(caseload.data ?? [], query)
        .slice(0, MAX_RESULTS)
        .map(({ id, name, reference, avatar }) => ({
          value: id,
          label: name,
          hint: reference,
          adornment: <Avatar name={avatar} size={28} />,
        }))}
      emptyMessage={t(caseload.data ? "none" : caseload.isError ? "failed" : "searching")}
      onPick={(learnerId) => {
        setQuery("");
        router.push(learnerPath(learnerId));
        document.querySelector("main")?.focus();
      }}
    />
  );
}
