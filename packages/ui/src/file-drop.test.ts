import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { FileDrop } from "./file-drop";

function chooserOf(isPending) {
  const props = { label: "Drop", hint: "Any", chooseLabel: "Choose", accept: [], onFile() {} };
  const page = renderToStaticMarkup(createElement(FileDrop, { ...props, isPending }));
  return page.match(/<input[^>]*type="file"[^>]*>/)[0];
}

it("opens no chooser while a file is being read", () => {
  expect(chooserOf(true)).toContain(' disabled=""');
  expect(chooserOf(false)).not.toContain("disabled");
});
