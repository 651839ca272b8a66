import type { Locator } from "@playwright/test";

const MOST_TABS = 150;

/** Presses Tab, or Shift+Tab if the control comes before the focus, until it has the focus. */
export async function tabTo(control: Locator): Promise<void> {
  // Finding a control by its role and name costs far more than a press.
  let found = await control.evaluateHandle((element) => element);
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    const key = await found.evaluate((element) => {
      if (!element.isConnected) return "replaced";
      const focused = document.activeElement ?? document.body;
      if (element === focused) return null;
      const isAhead = focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
      return isAhead ? "Tab" : "Shift+Tab";
    });
    if (!key) return;
    if (key === "replaced") found = await control.evaluateHandle((element) => element);
    else await control.page().keyboard.press(key);
  }
  throw new Error(`Tab never reaches ${control}`);
}

export async function pressOn(control: Locator, key = "Enter"): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

export async function typeIn(field: Locator, text: string): Promise<void> {
  await tabTo(field);
  await field.page().keyboard.insertText(text);
}
