import type { ReviewSubject } from "@playpath/clinic/inputs";
import { Card, Tabs } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import type { Outputs } from "@/shared/api/trpc";
import { shortChecksum } from "@/shared/plans/use-review-words";
import { DifferencesView } from "../../releases/differences-view";
import { SignOffList } from "../../releases/sign-off-list";
import { Pictures, Settings, Words } from "./contents";
import { Player } from "./player";

interface MaterialProps {
  subject: ReviewSubject;
  reviewed: Outputs["reviews"]["subject"];
}

/** The chosen tab stays from one subject to the next, since a reviewer looks for the same thing. */
export function Material({ subject, reviewed }: MaterialProps) {
  const t = useTranslations("reviews.material");
  const [chosen, setChosen] = useState("play");
  const { release, earlier, english, languages, signOffs } = reviewed;
  const concept = release?.kind === "concept" && release;

  const tabs = Object.entries({
    play: <Player subject={subject} release={release} languages={languages} />,
    pictures: concept && <Pictures release={concept} />,
    words: release && <Words release={release} english={english} />,
    settings: concept && <Settings release={concept} />,
    changes: release && earlier && (
      <>
        <p className="mb-4 text-muted text-sm">
          {t("since", { checksum: shortChecksum(earlier.checksum) })}
        </p>
        <DifferencesView before={earlier} after={release} />
      </>
    ),
    signOffs: <SignOffList signOffs={signOffs} />,
  }).flatMap(([id, content]) => (content ? { id, content, label: t(`tabs.${id as "play"}`) } : []));

  return (
    <Card className="pt-2!">
      <Tabs
        label={t("label")}
        tabs={tabs}
        selectedKey={tabs.some(({ id }) => id === chosen) ? chosen : "play"}
        onSelectionChange={(key) => setChosen(String(key))}
      />
    </Card>
  );
}
