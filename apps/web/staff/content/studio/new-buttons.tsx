import { Button } from "@playpath/ui";
import { Languages, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useProfile } from "@/shared/staff-pages/profile";
import { PacksButton } from "../packs/pack-buttons";
import { NewConceptDialog } from "./concept/new-concept-dialog";
import { NewLanguageDialog } from "./language/new-language-dialog";

export function NewButtons() {
  const t = useTranslations("studio");
  const { isAdmin } = useProfile();
  const [adding, setAdding] = useState<"concept" | "language">();
  const close = () => setAdding(undefined);
  if (!isAdmin) return null;
  return (
    <>
      <PacksButton />
      <Button icon={Languages} onPress={() => setAdding("language")}>
        {t("newLanguage.title")}
      </Button>
      <Button variant="primary" icon={Plus} onPress={() => setAdding("concept")}>
        {t("newConcept.title")}
      </Button>
      {adding === "concept" && <NewConceptDialog onClose={close} />}
      {adding === "language" && <NewLanguageDialog onClose={close} />}
    </>
  );
}
