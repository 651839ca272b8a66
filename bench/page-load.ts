import { expect, type Page } from "@playwright/test";
import { BACKGROUND_HEADER } from "@/shared/api/request-keys";

export const cookieOf = async (page: Page) => ({
  cookie: (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; "),
});

/** Opens a page once to learn its requests. Gives a way to time them: the document, then all its data. */
export async function learnPage(page: Page, path: string, shows: string) {
  const data = new Set<string>();
  page.on("request", (request) => {
    if (request.method() === "GET" && request.url().includes("/api/trpc/")) data.add(request.url());
  });
  await page.goto(path);
  await expect(page.getByText(shows).first()).toBeVisible();
  await page.waitForLoadState("networkidle");
  const [document, urls] = [page.url(), [...data]];
  const headers = { ...(await cookieOf(page)), [BACKGROUND_HEADER]: "1" };
  await page.goto("about:blank");

  async function get(url: string) {
    const response = await fetch(url, { headers });
    expect(response.status, url).toBe(200);
    await response.arrayBuffer();
  }
  return async function load(): Promise<number> {
    const start = performance.now();
    await get(document);
    await Promise.all(urls.map(get));
    return performance.now() - start;
  };
}
