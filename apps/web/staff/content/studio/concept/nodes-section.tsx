import { type ConceptDocument, keyFrom } from "@playpath/clinic/inputs";
import { canShowNode, templateOf } from "@playpath/game-core/language";
import { Button, Card, Checkbox, Disclosure, Form, Select, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { categoryName as nodeName } from "@/shared/content/library";
import { tickFor } from "@/shared/forms/form";
import { useConceptDraft } from "../draft/open-draft";

/** Whatever declares the node that it exercises. */
const exercisesIn = ({ games, routine }: ConceptDocument) => [...games, ...routine.steps];

export function NodesSection() {
  const t = useTranslations("studio.nodes");
  const games = useTranslations("gameTemplates");
  const { draft, document, change } = useConceptDraft();
  const [typed, setTyped] = useState("");
  const [isRefused, setRefused] = useState(false);
  const chosen = document.learning_nodes;
  const known = new Set([
    ...draft.concepts.flatMap(({ learningNodes }) => learningNodes),
    ...chosen,
  ]);
  const exercises = exercisesIn(document);
  const ticks = {
    value: chosen,
    onChange: (learning_nodes: string[]) => change((one) => Object.assign(one, { learning_nodes })),
  };

  return (
    <Card title={t("title")} description={t("lead")}>
      <Disclosure title={t("chosen", { count: chosen.length })}>
        <div className="grid gap-x-4 sm:grid-cols-2">
          {[...known].map((node) => (
            <Checkbox
              key={node}
              label={nodeName(node)}
              {...tickFor(ticks, node)}
              isDisabled={
                chosen.includes(node) && exercises.some(({ node_key }) => node_key === node)
              }
            />
          ))}
        </div>
        <Form
          className="mt-3 flex items-start gap-2"
          onSubmit={() => {
            const node = keyFrom(typed);
            setRefused(!node);
            if (!node) return;
            tickFor(ticks, node).onChange(true);
            setTyped("");
          }}
        >
          <TextField
            label={t("another")}
            value={typed}
            onChange={setTyped}
            error={isRefused && !keyFrom(typed) ? t("needsName") : undefined}
            className="flex-1"
          />
          <Button type="submit" className="mt-6.5">
            {t("add")}
          </Button>
        </Form>
        <div className="mt-5 grid gap-3 border-t pt-4 sm:grid-cols-2">
          {exercises.map((exercise, at) => (
            <Select
              key={"template" in exercise ? exercise.game_key : exercise.key}
              label={
                "template" in exercise
                  ? t("game", { game: games(`${templateOf(exercise).name}.name`) })
                  : t("step", { number: at + 1 - document.games.length })
              }
              value={exercise.node_key}
              options={chosen
                .filter((node) => node === exercise.node_key || canShowNode(exercise, node))
                .map((value) => ({ value, label: nodeName(value) }))}
              onChange={(node_key) =>
                change((one) => Object.assign(exercisesIn(one)[at] ?? {}, { node_key }))
              }
            />
          ))}
        </div>
      </Disclosure>
    </Card>
  );
}
