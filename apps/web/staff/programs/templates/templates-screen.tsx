"use client";

import { Button, EmptyCard, PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { ListChecks, Plus } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ACTIVITIES, ActivityTitle } from "@/activities/registry";
import { useTRPC } from "@/shared/api/trpc";
import { Loaded } from "@/shared/staff-pages/load-states";
import { FoldedList } from "@/shared/staff-pages/show-more";
import type { Template } from "./template";
import { templatePath } from "./template";
import { NewTemplateDialog, TemplateActions } from "./template-actions";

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
        <Link
          href={templatePath(id)}
          prefetch={false}
          className="rounded-sm after:absolute after:inset-0"
        >
          <bdi>{name}</bdi>
        </Link>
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
