import { Button, Dialog, DialogActions, Select, TextField, Tile, TileGroup } from "@playpath/ui";
import { Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { categoryName, Picture } from "@/shared/content/library";
import { DialogButton } from "@/shared/forms/dialogs";
import { useOpenDraft } from "../draft/open-draft";

interface ConceptsDialogProps {
  title: string;
  description: string;
  value: string[];
  onChange: (keys: string[]) => void;
  /** Called before `onClose`, unless the dialog was dismissed. */
  onDone?: () => void;
  onClose: () => void;
  children?: ReactNode;
}

/** Any of the other concepts. One that has been withdrawn stays listed until it is unticked. */
export function ConceptsDialog(props: ConceptsDialogProps) {
  const { value, onChange, onDone, children, ...dialog } = props;
  const t = useTranslations();
  const { draft } = useOpenDraft();
  const others = draft.concepts.filter(({ key }) => key !== draft.key);
  const lost = value
    .filter((key) => others.every((one) => one.key !== key))
    .map((key) => ({ key, label: key, picture: undefined }));
  return (
    <Dialog {...dialog} size="large" isDismissable>
      <TileGroup
        aria-label={dialog.title}
        {...{ value, onChange }}
        className="grid-cols-3 pt-2 sm:grid-cols-6"
      >
        {[...lost, ...others].map(({ key, label, picture }) => (
          <Tile key={key} value={key} look="picture" className="flex-col items-center p-1.5">
            <Picture sha256={picture} className="w-full" />
            <span className="wrap-anywhere text-center font-semibold text-sm">{label}</span>
          </Tile>
        ))}
      </TileGroup>
      {children}
      <DialogActions>
        <Button
          variant="primary"
          onPress={() => {
            onDone?.();
            dialog.onClose();
          }}
        >
          {t("studio.done")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

interface ConceptsFieldProps {
  label: string;
  hint: string;
  value: string[];
  onChange: (keys: string[]) => void;
}

export function ConceptsField({ label, hint, value, onChange }: ConceptsFieldProps) {
  const t = useTranslations("studio");
  const { concepts } = useOpenDraft().draft;
  const dialog = (onClose: () => void) => (
    <ConceptsDialog title={label} description={hint} {...{ value, onChange, onClose }} />
  );
  return (
    <div className="min-w-0">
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
          <DialogButton size="small" variant="quiet" icon={Pencil} dialog={dialog}>
            {t(value.length > 0 ? "change" : "choose")}
            <span className="sr-only">: {label}</span>
          </DialogButton>
        </li>
      </ul>
    </div>
  );
}

const NEW = "+";

interface CategoryFieldProps {
  /** The concepts whose categories are offered. */
  concepts: readonly { category: string }[];
  value: string;
  /** Gives a category, or the name of a new one as it was typed. */
  onChange: (category: string) => void;
  error?: string;
}

export function CategoryField({ concepts, value, onChange, error }: CategoryFieldProps) {
  const t = useTranslations("studio.category");
  const [typed, setTyped] = useState<string | null>(null);
  const known = concepts.map(({ category }) => category);
  const categories = new Set(typed === null && value ? [...known, value] : known);
  return (
    <>
      <Select
        label={t("label")}
        hint={t("hint")}
        placeholder={t("placeholder")}
        error={typed === null ? error : undefined}
        value={typed === null ? value || null : NEW}
        options={[
          ...[...categories].sort().map((one) => ({ value: one, label: categoryName(one) })),
          { value: NEW, label: t("new") },
        ]}
        onChange={(chosen) => {
          setTyped(chosen === NEW ? "" : null);
          onChange(chosen === NEW ? "" : chosen);
        }}
      />
      {typed !== null && (
        <TextField
          label={t("newName")}
          hint={t("newHint")}
          error={error}
          maxLength={100}
          value={typed}
          onChange={(name) => {
            setTyped(name);
            onChange(name);
          }}
        />
      )}
    </>
  );
}
