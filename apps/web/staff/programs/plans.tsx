import { ACTIVITY_KEYS, type ActivityKey } from "@playpath/game-core/schemas";
import { LinkButton, PageHeader } from "@playpath/ui";
import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ACTIVITIES } from "@/activities/registry";
import type { EditorProps, SavedPlan } from "@/shared/plans/plan-form";

interface ActivityLinksProps {
  /** Which of each activity's words labels its link. */
  verb: "assign" | "add";
  pathOf(activity: ActivityKey): string;
  variant: "primary" | "secondary";
}

/** A link to each activity's editor. */
export function ActivityLinks({ verb, pathOf, variant }: ActivityLinksProps) {
  const t = useTranslations();
  return ACTIVITY_KEYS.map((activity) => (
    <LinkButton key={activity} href={pathOf(activity)} variant={variant} icon={Plus}>
      {t(`${activity}.${verb}`)}
    </LinkButton>
  ));
}

/** A plan in words, as a program or a template lists it. */
export function usePlanWords(activity: ActivityKey, plan: SavedPlan) {
  const t = useTranslations("programs");
  const { title, subject, facts, levels } = ACTIVITIES[activity].useDescription(plan.settings);
  const dose = t("dose", { times: plan.timesPerDay, days: plan.daysPerWeek });
  return { name: t("name", { title, subject }), summary: [dose, ...facts].join(" · "), levels };
}

interface EditorPageProps extends EditorProps {
  activity: ActivityKey;
  title: string;
  /** The learner or the template that the plan is for. */
  ownerName: string;
}

export function EditorPage({ activity, title, ownerName, ...props }: EditorPageProps) {
  const { Editor } = ACTIVITIES[activity];
  return (
    <>
      <PageHeader title={title} back={{ href: props.destination.back, label: ownerName }} />
      <Editor {...props} />
    </>
  );
}

/** What an editor was opened on. It outlasts a colleague's removal of it, and keeps what was typed. */
export function useOpened<Edited>(current: Edited | undefined) {
  const [opened, setOpened] = useState(current);
  if (current && !opened) setOpened(current);
  return opened;
}
