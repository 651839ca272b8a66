import { Cell, Disclosure, HeaderCell, Table } from "@playpath/ui";
import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { Coverage } from "./figures";

/** Node keys come from content and have no strings of their own. */
const nodeName = (key: string) => key.replaceAll("_", " ");

export function LearningNodes({ concepts }: { concepts: readonly Coverage[] }) {
  const t = useTranslations("results.nodes");
  const keys = [...new Set(concepts.flatMap(({ nodes }) => nodes.map((node) => node.key)))];
  if (keys.length === 0) return null;
  return (
    <Disclosure title={t("title")} className="text-sm">
      <p className="mb-3 max-w-3xl text-muted">{t("meaning")}</p>
      <Table label={t("title")} className="rounded-base border">
        <thead>
          <tr>
            <HeaderCell>{t("node")}</HeaderCell>
            {concepts.map(({ key, label }) => (
              <HeaderCell key={key}>{label}</HeaderCell>
            ))}
          </tr>
        </thead>
        <tbody>
          {keys.map((key) => (
            <tr key={key}>
              <HeaderCell scope="row" className="first-letter:uppercase">
                {nodeName(key)}
              </HeaderCell>
              {concepts.map((concept) => {
                const node = concept.nodes.find((one) => one.key === key);
                return (
                  <Cell key={concept.key} className="whitespace-nowrap text-muted">
                    {node?.shown ? (
                      <span className="flex items-center gap-1 font-semibold text-primary">
                        <Check size={16} />
                        {t("shown")}
                      </span>
                    ) : (
                      t(node ? (node.assessable ? "notShown" : "notAssessed") : "notApplicable")
                    )}
                  </Cell>
                );
              })}
            </tr>
          ))}
        </tbody>
      </Table>
    </Disclosure>
  );
}
