import { Card } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Segmented } from "./segmented";

const VIEWS = ["chart", "table"] as const;

export interface PanelProps {
  title: string;
  /** What the figures say, in a sentence. */
  reading: string;
  /** How they are worked out, and what they cannot show. */
  method: ReactNode;
  controls?: ReactNode;
  /** Null when there is nothing to draw. */
  views: Record<(typeof VIEWS)[number], ReactNode> | null;
}

/** Whether figures are shown as a chart or as a table, and the switch between the two. */
export function useView() {
  const t = useTranslations("results.view");
  const [view, setView] = useState<(typeof VIEWS)[number]>("chart");
  const options = VIEWS.map((value) => ({ value, label: t(value) }));
  return {
    view,
    viewSwitch: <Segmented label={t("label")} options={options} value={view} onChange={setView} />,
  };
}

export function Panel({ title, reading, method, controls, views }: PanelProps) {
  const { view, viewSwitch } = useView();
  return (
    <Card title={title} actions={views && viewSwitch}>
      <div className="@container space-y-4">
        {controls}
        <p className="max-w-3xl">{reading}</p>
        {views?.[view]}
        <p className="max-w-3xl text-muted text-xs">{method}</p>
      </div>
    </Card>
  );
}
