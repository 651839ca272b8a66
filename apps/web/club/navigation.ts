// Next's own router asks the server for each page, and leaves for the browser's error page if it
// gets no answer. It follows the history by itself, so these need no network.

export function openPage(path: string): void {
  if (path !== location.pathname) history.pushState(null, "", path);
}

export const replacePage = (path: string): void => history.replaceState(null, "", path);
