export const TEMPLATES_PATH = "/programs";

export const templatePath = (templateId: string) => `${TEMPLATES_PATH}/${templateId}`;

export const newItemPath = (templateId: string, activity: string) =>
  `${templatePath(templateId)}/add/${activity}`;

export const itemPath = (templateId: string, itemId: string) =>
  `${templatePath(templateId)}/items/${itemId}`;
