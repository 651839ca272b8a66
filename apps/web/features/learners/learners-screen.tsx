"use client";

import { Button, Card, EmptyState, PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { Plus, Users } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/features/api/trpc";
import { Loaded } from "@/features/shell/loaded";
import { AddLearnerDialog } from "./add-learner-dialog";
import { Caseload } from "./caseload";
import { freshAvatar } from "./fresh-avatar";

export function LearnersScreen() {
  const t = useTranslations("learners");
  const caseload = useQuery(useTRPC().learners.list.queryOptions());
  const [adding, setAdding] = useState(false);
  const count = caseload.data?.length ?? 0;
  const addButton = (
    <Button variant="primary" icon={Plus} onPress={() => setAdding(true)}>
      {t("add")}
    </Button>
  );

  return (
    <>
      <PageHeader
        title={t("title")}
        description={t("count", { count })}
        actions={count > 0 && addButton}
      />
      <Loaded query={caseload}>
        {(learners) =>
          learners.length > 0 ? (
            <Caseload learners={learners} />
          ) : (
            <Card>
              <EmptyState icon={Users} title={t("empty.title")} action={addButton}>
                {t("empty.body")}
              </EmptyState>
            </Card>
          )
        }
      </Loaded>
      {adding && (
        <AddLearnerDialog
          avatar={freshAvatar(caseload.data ?? [])}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
