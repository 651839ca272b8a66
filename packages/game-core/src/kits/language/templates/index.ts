import { guaranteed } from "../../../engine/result";
import type { Scoring, Template } from "../template";
import { TEMPLATES } from "./list";

export type TemplateName = (typeof TEMPLATES)[number]["name"];

export const TEMPLATE_NAMES = TEMPLATES.map(({ name }) => name);

/** The plainest game of all, which stands for the rest wherever one must be tried or shown. */
export const [FIRST_TEMPLATE] = TEMPLATES;

/** Settings, a view, a trial's detail or a brief's game. */
interface OfTemplate {
  readonly template: string;
}

export const templateOf = ({ template }: OfTemplate): Template<TemplateName> =>
  guaranteed(
    TEMPLATES.find(({ name }) => name === template),
    `the template ${template}`,
  );

export const scoringOf = (of: OfTemplate): Scoring => templateOf(of).scoring;

export const teaches = (of: OfTemplate) => scoringOf(of) === "teaching";

/** The names of the templates that are scored in one way, as a query needs them. */
export const templatesScored = (scoring: Scoring) =>
  TEMPLATES.filter((template) => template.scoring === scoring).map(({ name }) => name);
