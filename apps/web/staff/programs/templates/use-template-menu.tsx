import { Button, Menu, MenuItem } from "@playpath/ui";
import { BookmarkPlus, ListChecks } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { AssignTemplateDialog } from "./assign-dialog";
import { NewTemplateDialog } from "./name-dialogs";

/**
 * Templates, from one learner's program. The dialog is given apart from its button, because
 * assigning a first program replaces the card that the button is in.
 */
export function useTemplateMenu(learnerId: string) {
  const t = useTranslations("templates");
  const [open, setOpen] = useState<"assign" | "copy">();
  const close = () => setOpen(undefined);
  return {
    button: (
      <Button icon={ListChecks} onPress={() => setOpen("assign")}>
        {t("assign.open")}
      </Button>
    ),
    menu: (
      <Menu trigger={<Button icon={ListChecks}>{t("templates")}</Button>}>
        <MenuItem icon={ListChecks} onAction={() => setOpen("assign")}>
          {t("assign.open")}
        </MenuItem>
        <MenuItem icon={BookmarkPlus} onAction={() => setOpen("copy")}>
          {t("copy.open")}
        </MenuItem>
      </Menu>
    ),
    dialog: (
      <>
        {open === "assign" && <AssignTemplateDialog learnerIds={[learnerId]} onClose={close} />}
        {open === "copy" && <NewTemplateDialog fromLearnerId={learnerId} onClose={close} />}
      </>
    ),
  };
}
