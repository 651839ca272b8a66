"use client";

import { rarestAvatar } from "@playpath/game-core";
import { Button, Card, EmptyState, LinkButton, PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { FileUp, Plus, Users } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/features/api/trpc";
import { CaseloadList } from "@/features/caseload/caseload-list";
import { ExportButton } from "@/features/exports/export-dialog";
import { Loaded } from "@/features/shell/loaded";
import { AddLearnerDialog } from "./add-learner-dialog";

export function LearnersScreen() {
  const t = useTranslations("learners");
  const caseload = useQuery(useTRPC().caseload.get.queryOptions());
  const [adding, setAdding] = useState(false);
  const all = caseload.data?.learners ?? [];
  const current = all.filter(({ archived }) => !archived);
  const addButtons = (
    <>
      <LinkButton icon={FileUp} href="/learners/import">
        {t("import")}
      </LinkButton>
      <Button variant="primary" icon={Plus} onPress={() => setAdding(true)}>
        {t("add")}
      </Button>
    </>
  );

  return (
    <>
      <PageHeader
        title={t("title")}
        description={t("count", { count: current.length })}
        actions={
          all.length > 0 && (
            <>
              <ExportButton />
              {addButtons}
            </>
          )
        }
      />
      <Loaded query={caseload}>
        {(loaded) =>
          all.length > 0 ? (
            <CaseloadList caseload={loaded} />
          ) : (
            <Card>
              <EmptyState icon={Users} title={t("empty.title")} action={addButtons}>
                {t("empty.body")}
              </EmptyState>
            </Card>
          )
        }
      </Loaded>
      {adding && (
        <AddLearnerDialog
          avatar={rarestAvatar((name) => current.filter(({ avatar }) => avatar === name).length)}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
