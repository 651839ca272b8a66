import { Button, LinkButton } from "@playpath/ui";
import { ListChecks, QrCode } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { linkCardsPath } from "@/shared/staff-pages/learner-paths";
import { ExportButton } from "@/staff/outcomes/exports/export-dialog";
import { AssignTemplateDialog } from "@/staff/programs/templates/assign-dialog";

/** What is done alike for a group and for a selection. */
export function ClassActions({ learnerIds }: { learnerIds: string[] }) {
  const t = useTranslations();
  const [assigning, setAssigning] = useState(false);
  return (
    <>
      <Button size="small" icon={ListChecks} onPress={() => setAssigning(true)}>
        {t("templates.assign.open")}
      </Button>
      <LinkButton size="small" icon={QrCode} href={linkCardsPath(learnerIds)}>
        {t("caseload.cards.open")}
      </LinkButton>
      <ExportButton size="small" learnerIds={learnerIds} />
      {assigning && (
        <AssignTemplateDialog learnerIds={learnerIds} onClose={() => setAssigning(false)} />
      )}
    </>
  );
}
