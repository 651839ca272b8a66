/** The one page that the service worker keeps, and its scope. */
export const SHELL_PATH = "/play";

/** What a page tells a waiting worker, at a moment when it can be reloaded. */
export const TAKE_OVER = "take over";
