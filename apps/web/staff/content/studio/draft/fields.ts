import type { Finding } from "./autosave";

export type DraftField = NonNullable<Finding["field"]>;

/** The id of the element that holds a field, or a whole section. */
export const fieldId = (field: DraftField) =>
  ["field", field.section, "group" in field && field.group, field.key].filter(Boolean).join("/");

/** Falls back on the field's section, for a field that is not on the screen. */
export function focusField(field: DraftField): void {
  const place =
    document.getElementById(fieldId(field)) ??
    document.getElementById(fieldId({ ...field, key: undefined }));
  const control = place?.querySelector<HTMLElement>("textarea, input:not([hidden]), button");
  control?.focus({ preventScroll: true });
  (control ?? place)?.scrollIntoView({ block: "center" });
}
