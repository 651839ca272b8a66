// What callers may send. Forms use these schemas too, so this file must not import the database.

export * from "./caseload/inputs";
export * from "./caseload/roster/inputs";
export * from "./caseload/view";
export * from "./club/inputs";
export * from "./content/disciplines";
export * from "./content/drafts/inputs";
export * from "./content/media/inputs";
export * from "./content/packs/inputs";
export * from "./content/reviews/checklists";
export * from "./content/reviews/inputs";
export * from "./files/inputs";
export * from "./learners/inputs";
export * from "./outcomes/goals/inputs";
export * from "./outcomes/inputs";
export * from "./outcomes/results/inputs";
export * from "./privacy/inputs";
export * from "./programs/inputs";
export * from "./recording/inputs";
export * from "./rooms/inputs";
export * from "./staff/inputs";
