import { Select, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { categoryName } from "@/shared/content/library";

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
