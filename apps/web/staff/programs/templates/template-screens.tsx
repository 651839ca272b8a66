"use client";

import { ActionsMenu, Button, Card, EmptyCard, MenuItem, PageHeader } from "@playpath/ui";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { ArrowDown, ArrowUp, LayoutList, ListChecks, Pencil, Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ACTIVITIES, ActivityTitle } from "@/activities/registry";
import { useTRPC } from "@/shared/api/trpc";
import { useChangeWording } from "@/shared/conflicts/conflict-notice";
import { useSave, useToastAndRefetch, useUndoToast } from "@/shared/forms/form";
import { focusPage } from "@/shared/staff-pages/arrival";
import { Loaded } from "@/shared/staff-pages/load-states";
import { RecordLink } from "@/shared/staff-pages/record-link";
import { FoldedList } from "@/shared/staff-pages/show-more";
import { ActivityLinks, usePlanWords } from "../plans";
import {
  itemPath,
  newItemPath,
  TEMPLATES_PATH,
  type Template,
  TemplateGate,
  type TemplateItem,
  templatePath,
} from "./template";
import { NewTemplateDialog, TemplateActions } from "./template-actions";

export function TemplateScreen({ templateId }: { templateId: string }) {
  const t = useTranslations("templates");
  const wordChange = useChangeWording();
  const addButtons = (variant: "primary" | "secondary") => (
    <ActivityLinks verb="add" pathOf={(key) => newItemPath(templateId, key)} variant={variant} />
  );

  return (
    <TemplateGate templateId={templateId}>
      {(template) => (
        <>
          <PageHeader
            title={<bdi>{template.name}</bdi>}
            description={template.changes.map((change) => wordChange({ ...change, byYou: false }))}
            back={{ href: TEMPLATES_PATH, label: t("title") }}
            actions={<TemplateActions template={template} />}
          />
          {template.items.length > 0 ? (
            <Card
              flush
              title={t("items")}
              description={t("itemsLead")}
              actions={addButtons("secondary")}
            >
              <ol>
                {template.items.map((item) => (
                  <ItemRow key={item.id} template={template} item={item} />
                ))}
              </ol>
            </Card>
          ) : (
            <EmptyCard icon={LayoutList} title={t("noItems.title")} action={addButtons("primary")}>
              {t("noItems.body")}
            </EmptyCard>
          )}
        </>
      )}
    </TemplateGate>
  );
}

function ItemRow({ template, item }: { template: Template; item: TemplateItem }) {
  const t = useTranslations();
  const toast = useUndoToast();
  const queries = useQueryClient();
  const { templates } = useTRPC();
  const { Thumbnail } = ACTIVITIES[item.activity];
  const { settings, instructions } = item.plan;
  const { name, summary } = usePlanWords(item.activity, item.plan);

  const { id: templateId, revision, items } = template;
  const place = items.indexOf(item);
  const others = items.toSpliced(place, 1);
  const onError = useToastAndRefetch(templates.get.queryFilter());
  const arrange = useMutation(templates.revise.mutationOptions({ onError }));
  const remove = useSave(templates.revise, {
    onError,
    onSuccess() {
      // Into the template as it stands by then, which may have lost other items too.
      async function run() {
        const latest = await queries.fetchQuery(templates.get.queryOptions({ templateId }));
        const restored = latest.items.toSpliced(place, 0, item);
        await arrange.mutateAsync({ templateId, revision: latest.revision, items: restored });
      }
      focusPage();
      toast(t("templates.removed", { name }), run);
    },
  });
  const move = (by: number) =>
    arrange.mutate({ templateId, revision, items: others.toSpliced(place + by, 0, item) });

  return (
    <li className="grid grid-cols-[auto_1fr_auto] items-center gap-x-3 border-t p-4 sm:gap-x-4 sm:px-6">
      <Thumbnail settings={settings} />
      <div className="wrap-anywhere min-w-0">
        <h3 className="font-bold">{name}</h3>
        <p className="text-muted text-sm">{summary}</p>
        {instructions && (
          <p dir="auto" className="mt-1 text-sm">
            {instructions}
          </p>
        )}
      </div>
      <ActionsMenu
        label={t("programs.actions.menu", { name })}
        isPending={arrange.isPending || remove.isPending}
      >
        <MenuItem icon={Pencil} href={itemPath(templateId, item.id)}>
          {t("programs.actions.edit")}
        </MenuItem>
        <MenuItem icon={ArrowUp} isDisabled={place === 0} onAction={() => move(-1)}>
          {t("templates.up")}
        </MenuItem>
        <MenuItem icon={ArrowDown} isDisabled={place === others.length} onAction={() => move(1)}>
          {t("templates.down")}
        </MenuItem>
        <MenuItem
          icon={Trash2}
          danger
          onAction={() => remove.mutate({ templateId, revision, items: others })}
        >
          {t("programs.actions.remove")}
        </MenuItem>
      </ActionsMenu>
    </li>
  );
}

const ITEMS_SHOWN = 3;

export function TemplatesScreen() {
  const t = useTranslations("templates");
  const templates = useQuery(useTRPC().templates.list.queryOptions());
  const [creating, setCreating] = useState(false);
  const newButton = (
    <Button variant="primary" icon={Plus} onPress={() => setCreating(true)}>
      {t("new")}
    </Button>
  );
  return (
    <>
      <PageHeader
        title={t("title")}
        description={t("lead")}
        actions={Boolean(templates.data?.length) && newButton}
      />
      <Loaded query={templates}>
        {(list) =>
          list.length > 0 ? (
            <FoldedList items={list} step={50} className="grid grid-cols-1 gap-4 md:grid-cols-2">
              {(template) => <TemplateCard key={template.id} template={template} />}
            </FoldedList>
          ) : (
            <EmptyCard icon={ListChecks} title={t("empty.title")} action={newButton}>
              {t("empty.body")}
            </EmptyCard>
          )
        }
      </Loaded>
      {creating && <NewTemplateDialog onClose={() => setCreating(false)} />}
    </>
  );
}

function TemplateCard({ template }: { template: Template }) {
  const t = useTranslations("templates");
  const { id, name, items } = template;
  return (
    <li className="wrap-anywhere relative flex flex-col gap-3 rounded-base border bg-card p-4 shadow-soft transition-colors hover:border-line-strong sm:p-6">
      <h2 className="font-bold text-lg">
        <RecordLink href={templatePath(id)} className="after:absolute after:inset-0">
          <bdi>{name}</bdi>
        </RecordLink>
      </h2>
      <ol className="flex flex-1 flex-col gap-2">
        {items.slice(0, ITEMS_SHOWN).map(({ id, activity, plan: { settings } }) => {
          const { Thumbnail } = ACTIVITIES[activity];
          return (
            <li key={id} className="grid grid-cols-[auto_1fr] items-center gap-3">
              <Thumbnail settings={settings} />
              <span>
                <ActivityTitle of={{ activity, settings }} />
              </span>
            </li>
          );
        })}
      </ol>
      <div className="relative flex items-center gap-2 border-t pt-3">
        <p className="me-auto text-muted text-sm">{t("count", { count: items.length })}</p>
        <TemplateActions template={template} size="small" />
      </div>
    </li>
  );
}
