import type { ExportInput } from "@playpath/clinic/inputs";

/** A form's answer goes straight to disk. One that was fetched would have to fit in memory. */
export function startDownload({ learnerIds, ...rest }: ExportInput): void {
  const form = Object.assign(document.createElement("form"), {
    method: "post",
    action: "/api/exports",
    hidden: true,
  });
  for (const [name, value] of Object.entries({ ...rest, learners: learnerIds?.join(",") })) {
    if (value === undefined) continue;
    form.append(Object.assign(document.createElement("input"), { name, value: String(value) }));
  }
  document.body.append(form);
  form.submit();
  form.remove();
}
