"use client";

import { PageHeader } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Review } from "./review";
import { SourcePicker } from "./source-picker";
import type { Source } from "./use-roster";

export function RosterImportScreen() {
  const t = useTranslations();
  const [source, setSource] = useState<Source | null>(null);
  const [pasted, setPasted] = useState("");
  return (
    <>
      <PageHeader
        title={t("roster.title")}
        description={t("roster.description")}
        back={{ href: "/learners", label: t("learners.title") }}
      />
      {source ? (
        <Review source={source} onBack={() => setSource(null)} />
      ) : (
        <SourcePicker pasted={pasted} onPaste={setPasted} onRead={setSource} />
      )}
    </>
  );
}
