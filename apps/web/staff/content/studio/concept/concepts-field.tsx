import { Button } from "@playpath/ui";
import { Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Picture } from "@/shared/content/picture";
import { useOpenDraft } from "../draft/context";
import { ConceptsDialog } from "./concepts-dialog";

interface ConceptsFieldProps {
  id?: string;
  label: string;
  hint: string;
  value: string[];
  onChange: (keys: string[]) => void;
}

export function ConceptsField({ id, label, hint, value, onChange }: ConceptsFieldProps) {
  const t = useTranslations("studio");
  const { concepts } = useOpenDraft().draft;
  const [choosing, setChoosing] = useState(false);
  return (
    <div id={id} className="min-w-0">
      <p className="font-semibold text-sm">{label}</p>
      <p className="text-muted text-sm">{hint}</p>
      <ul className="mt-2 flex flex-wrap items-center gap-2">
        {value.map((key) => {
          const concept = concepts.find((one) => one.key === key);
          return (
            <li
              key={key}
              className="flex items-center gap-1 rounded-base border py-0.5 ps-1 pe-2.5 text-sm"
            >
              <Picture sha256={concept?.picture} className="size-8" />
              {concept?.label ?? key}
            </li>
          );
        })}
        <li>
          <Button size="small" variant="quiet" icon={Pencil} onPress={() => setChoosing(true)}>
            {t(value.length > 0 ? "change" : "choose")}
            <span className="sr-only">: {label}</span>
          </Button>
        </li>
      </ul>
      {choosing && (
        <ConceptsDialog
          title={label}
          description={hint}
          {...{ value, onChange }}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
