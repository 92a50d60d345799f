// Keeps in `window.read` every text with an ASCII letter that the page has held, however briefly, and where it was.
(() => {
  const ATTRIBUTES = ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"];
  const NOT_READ = 'script, style, noscript, [translate="no"]';
  window.read = {};

  function note(text, element, how) {
    if (!/[a-z]/i.test(text ?? "") || !element || element.closest(NOT_READ)) return;
    window.read[text.trim()] ??= `${how} of <${element.localName} class="${element.classList[0] ?? ""}">`;
  }

  function look(node) {
    if (node instanceof Text) note(node.data, node.parentElement, "text");
    if (node instanceof Element) for (const name of ATTRIBUTES) note(node.getAttribute(name), node, name);
  }

  function lookWithin(node) {
    look(node);
    node.childNodes.forEach(lookWithin);
  }

  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      look(target);
      addedNodes.forEach(lookWithin);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });

  addEventListener("load", () => {
    for (const rule of [...document.styleSheets].flatMap((styles) => [...styles.cssRules])) {
      for (const [, text] of rule.cssText.matchAll(/\bcontent: "(.*?)"/g)) note(text, document.body, "CSS");
    }
  });

  // The browser has no list words for the pseudo-language, and would give English ones.
  const { format } = Intl.ListFormat.prototype;
  Intl.ListFormat = class extends Intl.ListFormat {
    constructor(language, options) {
      super(language, options);
      if (language === "en-XA") this.format = (items) => format.call(this, items).replace(/ and /, " & ");
    }
  };
})();
