import type { BrowserContext } from "@playwright/test";

const MARK = "Policy violation:";

/** Reports whatever the content security policy refuses, in any page or frame of the context. */
export async function watchPolicy(context: BrowserContext, report: (violation: string) => void) {
  context.on("console", (message) => {
    if (message.text().startsWith(MARK)) report(message.text());
  });
  // The browser's own console line is missing when a script catches the refusal, as of `eval`.
  await context.addInitScript((mark) => {
    document.addEventListener("securitypolicyviolation", (event) => {
      const { effectiveDirective, blockedURI, sourceFile, lineNumber, documentURI } = event;
      console.debug(
        mark,
        effectiveDirective,
        blockedURI,
        `${sourceFile}:${lineNumber}`,
        documentURI,
      );
    });
  }, MARK);
}
