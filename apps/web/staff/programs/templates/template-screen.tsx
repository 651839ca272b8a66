"use client";

import { Card, EmptyCard, PageHeader } from "@playpath/ui";
import { LayoutList } from "lucide-react";
import { useTranslations } from "next-intl";
import { useChangeWording } from "@/shared/conflicts/use-wording";
import { ActivityLinks } from "../plans";
import { ItemRow } from "./item-row";
import { newItemPath, TEMPLATES_PATH } from "./paths";
import { TemplateActions } from "./template-actions";
import { TemplateGate } from "./template-gate";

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
