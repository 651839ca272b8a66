"use client";

import type { ActivityKey } from "@playpath/game-core/schemas";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useSave } from "@/shared/forms/form";
import type { PlanDestination } from "@/shared/plans/plan-form";
import { NotFoundScreen } from "@/shared/staff-pages/load-states";
import { EditorPage, useOpened } from "../plans";
import {
  type Template,
  TemplateGate,
  type TemplateItem,
  templatePath,
  useTemplateEdit,
} from "./template";

type TemplateParams = { templateId: string };

export function NewItemScreen({
  templateId,
  activity,
}: TemplateParams & { activity: ActivityKey }) {
  return (
    <TemplateGate templateId={templateId}>
      {(template) => <ItemEditor template={template} activity={activity} />}
    </TemplateGate>
  );
}

export function ItemScreen({ templateId, itemId }: TemplateParams & { itemId: string }) {
  return (
    <TemplateGate templateId={templateId}>
      {(template) => <SavedItem template={template} itemId={itemId} />}
    </TemplateGate>
  );
}

function SavedItem({ template, itemId }: { template: Template; itemId: string }) {
  const item = useOpened(template.items.find(({ id }) => id === itemId));
  if (!item) return <NotFoundScreen />;
  return <ItemEditor template={template} activity={item.activity} item={item} />;
}

interface ItemEditorProps {
  template: Template;
  activity: ActivityKey;
  /** Absent when adding. */
  item?: TemplateItem;
}

function ItemEditor({ template, activity, item }: ItemEditorProps) {
  const t = useTranslations();
  const router = useRouter();
  const back = templatePath(template.id);
  const isEdited = ({ id }: TemplateItem) => id === item?.id;
  const edit = useTemplateEdit(template, ({ items }) => items.find(isEdited)?.plan);
  const revise = useSave(useTRPC().templates.revise, {
    done: t("templates.saved"),
    onSuccess: () => router.replace(back),
    edit,
    staysPending: true,
  });

  const destination: PlanDestination = {
    save(plans) {
      const { items, revision } = edit.prepare({}).version;
      const made = plans.map((plan) => ({
        id: item?.id,
        activity,
        plan: edit.prepare(plan).values,
      }));
      const place = items.findIndex(isEdited);
      revise.mutate({
        templateId: template.id,
        revision,
        items:
          place < 0
            ? [...items, ...made]
            : [...items.slice(0, place), ...made, ...items.slice(place + 1)],
      });
    },
    submitLabel: () => t(item ? "common.save" : "templates.addSubmit"),
    saving: revise,
    back,
    edit,
  };
  const title = t(item ? "templates.editItem" : `${activity}.add`);
  return (
    <EditorPage
      ownerName={template.name}
      saved={item?.plan}
      {...{ activity, title, destination }}
    />
  );
}
