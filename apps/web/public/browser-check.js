// biome-ignore-all lint/complexity/useArrowFunction: this runs where nothing newer than ES5 parses
// biome-ignore-all lint/complexity/useOptionalChain: likewise
// biome-ignore-all lint/style/useTemplate: likewise
// biome-ignore-all lint/suspicious/noVar: likewise

// Shows the notice of shared/browser-check in a browser older than those that it names.
(function () {
  // The first came with Safari 16.4 and Firefox 128, and the second with Chrome 111.
  var isRecent =
    window.CSS && CSS.registerProperty && CSS.supports("color", "color-mix(in srgb, red, red)");
  if (isRecent) return;

  function show() {
    var notices = document.querySelectorAll("[data-too-old]");
    var wanted = (navigator.languages || [navigator.language]).map(function (tag) {
      return document.querySelector('[data-too-old][lang="' + tag.split("-")[0] + '"]');
    });
    var notice = wanted.filter(Boolean)[0] || notices[0];
    notice.removeAttribute("hidden");
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", show);
  else show();
})();
